"""What the preview tells the person was kept out. None of it reaches the report."""

from collections.abc import Iterator
from datetime import date

from cyclecore.health.report import changes, history
from cyclecore.health.report.asked import left_out_in
from cyclecore.health.report.excerpt import Excerpt
from cyclecore.health.report.notes import Shared
from cyclecore.health.report.topics import medicines_in, own_names
from cyclecore.health.report.withholding import Withholding
from cyclecore.health.views import (
    TOPICS,
    OwnWordsView,
    Topic,
    WithheldTopicView,
    WithheldView,
    WordsSort,
)
from cyclecore.log import KINDS, Log, Treatment
from cyclecore.log.kinds import DAY_LOST

# The other kinds repeat one of these, or are in no report.
NAMED_KINDS = ("symptom", "medicine", "pregnancy_test", "sex", "pill", "rating", "stress")
UNPLACED = ("pain_score", DAY_LOST)


def withheld_view(
    withholding: Withholding, excerpt: Excerpt, shared: Shared, first: date
) -> WithheldView:
    """`first` is before the excerpt's if the log begins with something that is left out."""
    log = withholding.state.log
    compared = min(first, changes.first_compared(excerpt))
    return {
        "topics": _topics(withholding, first, compared),
        "with_unticked": _with_unticked(withholding, first),
        "days": sum(day >= first for day in withholding.days),
        "uncounted": _uncounted(excerpt),
        "on_hormones": len(excerpt.unnatural),
        "findings": [finding["title"] for finding in excerpt.checked.lost],
        "misleading": [finding["title"] for finding in excerpt.checked.overstated],
        "hides_overlap": changes.hides_overlap(excerpt),
        "notes": shared.left_out,
        "warned": [day.isoformat() for day in log.days_with(first, excerpt.last, "urgent")],
        "in_question": left_out_in(excerpt.question, withholding),
        "words": _words(withholding, first, compared, shared),
    }


def _uncounted(excerpt: Excerpt) -> int:
    """Less those that the person left out of their figures themselves."""
    own = {each.start for each in excerpt.unabridged.state.intervals if each.flag == "excluded"}
    listed = (judged.interval for _, judged in excerpt.rows)
    return sum(each.flag == "excluded" and each.start not in own for each in listed)


def _topics(withholding: Withholding, first: date, compared: date) -> list[WithheldTopicView]:
    """Each thing once, by the person's own name for it if they have one."""
    things = dict.fromkeys(_things(withholding, first, compared))
    views: list[WithheldTopicView] = []
    for topic in TOPICS:
        own = {name.casefold(): name for of, is_own, name in things if of == topic and is_own}
        told = {f"medicine.{medicine}" for name in own for medicine in medicines_in(name)}
        keys = [key for of, is_own, key in things if of == topic and not (is_own or key in told)]
        if keys or own:
            views.append({"topic": topic, "keys": keys, "names": [*own.values()]})
    return views


def _with_unticked(withholding: Withholding, first: date) -> list[str]:
    medicines = [f"medicine.{medicine}" for medicine in _unticked_medicines(withholding, first)]
    unplaced = (key for topic, key in _unplaced(withholding, first) if not topic)
    return [*medicines, *dict.fromkeys(unplaced)]


def _unticked_medicines(withholding: Withholding, first: date) -> list[str]:
    taken = {seen.value for seen in withholding.state.log.observations("medicine", first)}
    return sorted(taken & withholding.unticked_medicines)


def _unplaced(withholding: Withholding, first: date) -> Iterator[tuple[Topic | None, str]]:
    """The key of each thing that went with a symptom, and that symptom's topic."""
    for seen, symptom in withholding.giveaways.items():
        if seen.day >= first:
            topic = withholding.fact_topic("symptom", symptom)
            name = seen.value if seen.kind == "symptom" else seen.kind
            yield topic, f"health.withheld.{name if name in UNPLACED else 'second_name'}"


def _things(
    withholding: Withholding, first: date, compared: date
) -> Iterator[tuple[Topic, bool, str]]:
    """Each with whether it goes by the person's own name, and then that name or else a key."""
    state, log = withholding.state, withholding.state.log
    for stage in (*log.stages, *state.answered):
        settled = state.settled(stage)
        is_within = settled and (settled.end or first) >= history.told_from(state, first)
        if is_within and (topic := withholding.stage_topic(stage)):
            yield topic, False, f"stage.{stage.stage}"
    for treatment in _treatments_since(log, first):
        if topic := withholding.treatment_topic(treatment):
            yield topic, True, treatment.name
    for kind in log.in_sight(NAMED_KINDS):
        row = KINDS[kind]
        since = compared if kind == "symptom" else first
        for value in sorted({seen.value for seen in log.observations(kind, since)}):
            if not (topic := withholding.fact_topic(kind, value)):
                continue
            if kind in ("symptom", "medicine", "pregnancy_test"):
                yield (
                    (topic, False, f"{kind}.{value}")
                    if value in row.values
                    else (topic, True, value)
                )
            else:
                yield topic, False, f"kind.{kind}"
    yield from ((topic, False, key) for topic, key in _unplaced(withholding, first) if topic)


def _words(
    withholding: Withholding, first: date, compared: date, shared: Shared
) -> list[OwnWordsView]:
    """All of the person's own that the report could print, each text once."""
    log, words = withholding.state.log, dict[str, OwnWordsView]()

    def offer(text: str, sort: WordsSort) -> OwnWordsView:
        is_shown = (withholding.keeps_note if sort == "note" else withholding.keeps)(text)
        return words.setdefault(
            text.casefold(), {"text": text, "sort": sort, "doses": [], "is_shown": is_shown}
        )

    for treatment in _treatments_since(log, first):
        if not withholding.treatment_topic(treatment):
            doses = offer(treatment.name, "treatment")["doses"]
            doses += {treatment.dose} - {"", *doses}
    for (kind, name), days in own_names(log).items():
        since = compared if kind == "symptom" else first
        is_within = any(day >= since and day not in withholding.days for day in days)
        if is_within and not withholding.fact_topic(kind, name):
            offer(name, kind)
    # A name from before the dates still decides whether its medicine is shown within them.
    taken = {seen.value for seen in log.observations("medicine", first)}
    for name, medicines in withholding.medicines_by_name.items():
        if medicines & taken:
            offer(name, "medicine")
    for note in shared.offered:
        offer(note.text, "note")
    return list(words.values())


def _treatments_since(log: Log, first: date) -> Iterator[Treatment]:
    for treatment in log.treatments:
        if (treatment.start if treatment.form == "event" else treatment.end or first) >= first:
            yield treatment
