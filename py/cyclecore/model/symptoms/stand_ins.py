"""Whether a symptom came or went only in how it is logged, as when headaches become "migraine"."""

from collections.abc import Iterable
from datetime import date

import numpy as np

from cyclecore.log import Log
from cyclecore.log.kinds import DAY_LOST, OTHER_PAIN, PLACED_PAINS
from cyclecore.log.ratings import AKIN, OVERLAPS, items_felt
from cyclecore.log.window import DayWindow
from cyclecore.model.symptoms.record import (
    ANY_PAIN,
    Bools,
    DailyRecord,
    denied_days,
    implied_days,
    is_pain,
    may_be_own_pain,
)
from cyclecore.model.symptoms.sides import setting

# The signs of a row can be words for the same day.
KINDRED = (
    ("symptom:headache", "symptom:migraine", "medicine:triptan"),
    ("symptom:cramps", "symptom:pelvic_pain"),
    ("symptom:hot_flashes", "symptom:night_sweats"),
    ("symptom:anxiety", "stress:high"),
    ("symptom:low_mood", "symptom:mood_swings"),
    ("symptom:digestive", "symptom:bloating"),
    ("symptom:flooding", "symptom:clots", "flow:heavy"),
)
# These say how the day went. A rating, a flow or a reading answers only its own question.
TELLING_KINDS = ("note", "symptom", "no_symptom", "pain_score", "hot_flash_count", "mood", "energy")


def is_logged_otherwise(log: Log, record: DailyRecord, day: date) -> bool:
    """On the two sides of `day`, which is the first that counts as after."""
    window, turn = DayWindow(log, record.first, record.days), (day - record.first).days
    if not record.present_days:
        return False
    return _is_displaced(window, record, turn) or _is_no_longer_told(window, record, turn)


def _is_displaced(window: DayWindow, record: DailyRecord, turn: int) -> bool:
    """Whether much of it went as its stand-ins came, or came as they went."""
    others = _stand_ins(window, record)
    known = record.logged | others
    known[: (record.present | others).argmax()] = False  # neither may have been tracked yet
    before, after = (np.flatnonzero(known & side) for side in _sides(record, turn))
    if (days := min(len(before), len(after))) < setting("fewest_logged_days"):
        return False
    had = record.present[before].mean(), record.present[after].mean()
    fall, rise = had[0] - had[1], others[after].mean() - others[before].mean()
    least = max(setting("displaced_share") * max(had), setting("most_unmentioned_days") / days)
    return bool(fall * rise > 0 and min(abs(fall), abs(rise)) >= least)


def _is_no_longer_told(window: DayWindow, record: DailyRecord, turn: int) -> bool:
    """Whether most days after follow its last mention, and hold nothing that would have had it."""
    before, after = (record.logged & side for side in _sides(record, turn))
    last = max([*np.flatnonzero(record.present).tolist(), *denied_days(window, record.symptom)])
    kinds = (*TELLING_KINDS, "rating") if record.symptom in OVERLAPS else TELLING_KINDS
    silent = after & ~_marked(record, (day for kind in kinds for day in window.days_with(kind)))
    silent[: last + 1] = False
    expected = silent.sum() * record.present[before].sum() / max(before.sum(), 1)
    return bool(2 * silent.sum() > after.sum() and expected > setting("most_unmentioned_days"))


def _stand_ins(window: DayWindow, record: DailyRecord) -> Bools:
    """The days with a kindred sign, and those that lack its name but all but say that they had it.

    The first may come beside it all along, so only their own rise or fall tells anything.
    """
    symptom = record.symptom
    own = symptom if ":" in symptom else f"symptom:{symptom}"
    signs = [sign for row in KINDRED if own in row for sign in row if sign != own]
    kindred = [day for sign in signs for day in window.days_with(*sign.split(":"))]
    if akin := set(AKIN.get(symptom, ())):
        kindred += (day for day, seen in window.numbered("rating") if akin & items_felt(seen.value))
    implied = list(implied_days(window).get(symptom, ()))
    if symptom == "headache":
        implied += window.days_with("symptom", "migraine")
    if is_pain(symptom) and symptom not in (ANY_PAIN, DAY_LOST):
        named = [(day, seen.value) for day, seen in window.numbered("symptom")]
        placed = {day for day, name in named if name in PLACED_PAINS or may_be_own_pain(name)}
        scores = (pair for pair in window.numbered("pain_score") if pair[1].value != OTHER_PAIN)
        implied += (day for day, seen in scores if seen.amount and day not in placed)
        # The person's own name for a pain may be for any of them.
        is_kin = is_pain if may_be_own_pain(symptom) else may_be_own_pain
        kindred += (day for day, name in named if is_kin(name) and name.lower() != symptom.lower())
    return np.where(_marked(record, implied), ~record.present, _marked(record, kindred))


def _marked(record: DailyRecord, days: Iterable[int]) -> Bools:
    marks = np.zeros(record.days, dtype=bool)
    marks[list(days)] = True
    return marks


def _sides(record: DailyRecord, turn: int) -> tuple[Bools, Bools]:
    is_before = np.arange(record.days) < turn
    return is_before, ~is_before
