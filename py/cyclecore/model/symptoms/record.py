"""A symptom's daily record: the one rule for which days count, and as what.

A day is *logged* if the diary was kept by hand, or another day's line says whether it had this very
symptom. A logged day has the symptom or is free of it. Of any other day nothing is known, nor of
one that only *implies* it, by a daily rating or a short night's hours: these ask, and so find more
than gets written down. Such days are the bad ones, so no figure may pass over them in silence.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from cyclecore.log import Log, Observation
from cyclecore.log.kinds import (
    COUNTED,
    DAY_LOST,
    OTHER_PAIN,
    PAINS,
    SEVERITIES,
    SYMPTOMS,
    WORST,
)
from cyclecore.log.ratings import symptoms_rated
from cyclecore.log.sleep import is_short_night
from cyclecore.log.window import DayWindow
from cyclecore.model.pmf import Floats
from cyclecore.resources import param

Bools: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[np.bool_]]
Mention: TypeAlias = tuple[int, str, float | None]  # day, symptom and severity

# Pain of any kind, which is a symptom for those who score it without saying where it is.
ANY_PAIN = "pain_score"
# Kinds of their own in the log, and symptoms to whoever has them. Their scores are no severities.
POOR_SLEEP = "sleep:poor"
COMPLAINTS = (POOR_SLEEP, "stress:high")
OPPOSITES = {POOR_SLEEP: "good", "stress:high": "low"}
BRIEF_PAIN = "pain_with_sex"


class DailyRecord(NamedTuple):
    """Arrays are indexed by the days since `first`."""

    symptom: str
    first: date
    logged: Bools
    present: Bools
    severity: Floats  # the day's worst, out of ten; NaN unless it was present and graded
    counts: Floats  # times that day: 0 if free of it; NaN if unlogged, or present and uncounted
    implied: Bools  # not logged, since only a rating or a reading tells of it

    @property
    def days(self) -> int:
        return len(self.logged)

    @property
    def last(self) -> date:
        return self.day(self.days - 1)

    @property
    def logged_days(self) -> int:
        return int(self.logged.sum())

    @property
    def present_days(self) -> int:
        return int(self.present.sum())

    @property
    def implied_days(self) -> int:
        return int(self.implied.sum())

    @property
    def graded_days(self) -> int:
        return int((~np.isnan(self.severity)).sum())

    @property
    def counted_days(self) -> int:
        """Of those that had it."""
        return int((self.counts > 0).sum())

    @property
    def estimated_counts(self) -> Floats:
        """A day that had it and has no count is taken to be like those that had it and have one.

        Only bad days can lack a count, so leaving them out would lower every mean. For that reason
        nothing is known even of the free days if none of the bad ones was counted.
        """
        usual = known_mean(self.counts[self.present])
        if usual is None and self.present_days:
            return np.full(self.days, np.nan)
        return np.where(self.present & np.isnan(self.counts), usual or 0.0, self.counts)

    @property
    def mean_severity(self) -> float | None:
        return known_mean(self.severity)

    def day(self, index: int) -> date:
        return self.first + timedelta(index)

    def between(self, first: date, last: date) -> "DailyRecord":
        """Both ends included, as far as this record reaches."""
        start = max((first - self.first).days, 0)
        days = slice(start, max((last - self.first).days + 1, 0))
        arrays = self.logged[days], self.present[days], self.severity[days], self.counts[days]
        return DailyRecord(self.symptom, self.day(start), *arrays, self.implied[days])


def known_mean(values: Floats) -> float | None:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else None


def daily_record(log: Log, symptom: str, first: date, last: date) -> DailyRecord:
    """Of a listed symptom, one of the person's own, one of `COMPLAINTS`, or `ANY_PAIN`."""
    window = DayWindow(log, first, max((last - first).days + 1, 0))
    named, mentions = _namer(log)(symptom), list(_mentions(window))
    days = SymptomDays.of(window, mentions)
    logged, present, implied = np.zeros((3, window.days), dtype=bool)
    logged[days.logged(named)] = True
    present[list(days.had.get(named, ()))] = True
    implied[list(days.implied.get(named, ()))] = True
    severity = np.full(window.days, np.nan)
    is_it = is_pain if symptom == ANY_PAIN else named.__eq__
    for day, name, grade in mentions:
        if grade is not None and present[day] and is_it(name):
            severity[day] = np.fmax(severity[day], grade)
    counts = np.where(logged & ~present, 0.0, np.nan)
    if symptom == COUNTED:
        for day, times in daily_counts(window).items():
            counts[day] = times or counts[day]
    return DailyRecord(symptom, first, logged, present, severity, counts, implied)


def daily_counts(window: DayWindow) -> dict[int, float]:
    """Of hot flashes, on the days that they were counted. "None" is a count too."""
    counts = dict.fromkeys(window.days_with("no_symptom", COUNTED), 0.0)
    for day, seen in window.numbered("hot_flash_count"):
        counts[day] = max(counts.get(day, 0), seen.amount or 0)
    return counts


def implied_days(window: DayWindow) -> dict[str, set[int]]:
    """The kept days on which the daily rating, or the hours slept, tell of each symptom."""
    days: dict[str, set[int]] = {}
    for day, seen in window.numbered("rating"):
        for name in symptoms_rated(seen.value):
            days.setdefault(name, set()).add(day)
    for day, seen in window.numbered("sleep_hours"):
        if seen.amount is not None and is_short_night(seen.amount):
            days.setdefault(POOR_SLEEP, set()).add(day)
    if POOR_SLEEP in days:
        days[POOR_SLEEP].intersection_update(window.kept_days())
    return days


def denied_days(window: DayWindow, symptom: str) -> list[int]:
    named = _namer(window.log)(symptom)
    return [day for day, name in _denials(window) if name == named]


def _days_with_each(log: Log, mentions: Iterable[Mention]) -> dict[str, set[int]]:
    days: dict[str, set[int]] = {}
    for day, name, _ in mentions:
        days.setdefault(name, set()).add(day)
    if _scores_pain(log):
        days[ANY_PAIN] = set().union(*(held for name, held in days.items() if is_pain(name)))
    return {name: held for name, held in days.items() if held}


class SymptomDays(NamedTuple):
    """Which of a window's days are logged for each symptom, and which of them have it."""

    kept: list[int]
    had: dict[str, set[int]]
    in_passing: dict[str, set[int]]  # the further days that are logged for one symptom alone
    implied: dict[str, set[int]]  # the kept days that are not logged for it

    @staticmethod
    def of(window: DayWindow, mentions: Iterable[Mention] | None = None) -> "SymptomDays":
        """`mentions` are the window's, for a caller that has them already."""
        kept = window.kept_days()
        had = _days_with_each(window.log, _mentions(window) if mentions is None else mentions)
        told = {name: set(days) for name, days in had.items()}
        for day, name in _denials(window):
            told.setdefault(name, set()).add(day)
        further = {name: more for name, days in told.items() if (more := days.difference(kept))}
        implied = {name: on - told.get(name, set()) for name, on in implied_days(window).items()}
        return SymptomDays(kept, had, further, implied)

    def logged(self, symptom: str) -> list[int]:
        more, fewer = self.in_passing.get(symptom, ()), self.implied.get(symptom, ())
        return sorted({*self.kept, *more}.difference(fewer)) if more or fewer else self.kept

    def with_implied_as_had(self) -> "SymptomDays":
        """For a share of days, which would read low if it dropped only bad ones."""
        had = {name: self.had.get(name, set()) | on for name, on in self.implied.items()}
        return self._replace(had=self.had | had, implied={})


def logged_symptoms(log: Log, first: date, last: date) -> dict[str, int]:
    """How many days have each symptom, the most frequent first."""
    days = _days_with_each(log, _mentions(DayWindow(log, first, (last - first).days + 1)))
    return {name: len(days[name]) for name in sorted(days, key=lambda n: (-len(days[n]), n))}


def ever_logged(log: Log) -> list[str]:
    """Every symptom that some day has, by name."""
    names = set(map(_namer(log), {seen.value for seen in log.observations("symptom")}))
    names.update(sign for sign in COMPLAINTS if log.days_with(date.min, date.max, sign))
    if any(seen.amount for seen in log.observations("hot_flash_count")):
        names.add(COUNTED)
    if _scores_pain(log):
        names.add(ANY_PAIN)
    return sorted(names)


def may_be_own_pain(symptom: str) -> bool:
    """Going by its name. A score or a lost day beside it is then no other pain's."""
    is_own = symptom != ANY_PAIN and symptom not in SYMPTOMS
    return is_own and any(part in symptom.casefold() for part in param("symptoms", "pain_words"))


def is_pain(symptom: str) -> bool:
    return symptom == ANY_PAIN or symptom in PAINS or may_be_own_pain(symptom)


def scored_pains(day: Iterable[Observation]) -> list[Observation]:
    """Those of a day's symptoms that its pain score may be of.

    Pain with sex does not speak for a day that had another pain, unless it was severe and worse.
    """
    pains = [seen for seen in day if seen.value != DAY_LOST and is_pain(seen.value)]
    lasting = [seen for seen in pains if seen.value != BRIEF_PAIN]
    worst = max(pains, key=lambda seen: (seen.amount or 0, seen in lasting), default=None)
    is_brief = worst and worst not in lasting and (worst.amount or 0) >= SEVERITIES["severe"][1]
    return pains if is_brief or not lasting else lasting


def disabling_pains(day: Iterable[Observation]) -> list[Observation]:
    """Those of a day's symptoms that its being lost may be of.

    A pain that lasts, unless it was mild, accounts for that better than a worse one with sex does.
    """
    pains, least = scored_pains(day), SEVERITIES["moderate"][1]
    lasting = [seen for seen in pains if seen.value != BRIEF_PAIN]
    return lasting if any((seen.amount or least) >= least for seen in lasting) else pains


def _namer(log: Log) -> Callable[[str], str]:
    """One name for a symptom however it is capitalised, as the person spells it if they do."""
    spelt = {word.value.lower(): word.value for word in log.words if word.kind == "symptom"}
    return lambda name: name if name in SYMPTOMS else spelt.get(name.lower(), name.lower())


def _scores_pain(log: Log) -> bool:
    return any(seen.amount for seen in log.by_kind.get("pain_score", ()))


def _denials(window: DayWindow) -> Iterator[tuple[int, str]]:
    """The day and symptom of each that was said to be absent."""
    named_as = _namer(window.log)
    yield from ((day, named_as(seen.value)) for day, seen in window.numbered("no_symptom"))
    for kind, symptom in (("pain_score", ANY_PAIN), ("hot_flash_count", COUNTED)):
        yield from ((day, symptom) for day, seen in window.numbered(kind) if not seen.amount)
    for sign, opposite in OPPOSITES.items():
        yield from ((day, sign) for day in window.days_with(sign.partition(":")[0], opposite))


def _mentions(window: DayWindow) -> Iterator[Mention]:
    """Having it outweighs "none" said on the same day."""
    by_day: dict[int, list[Observation]] = {}
    named_as = _namer(window.log)
    for day, seen in window.numbered("symptom"):
        yield (
            day,
            named_as(seen.value),
            None if seen.amount is None else round(seen.amount * WORST, 1),
        )
        by_day.setdefault(day, []).append(seen)
    for day, seen in window.numbered("pain_score"):
        if seen.amount:
            yield day, ANY_PAIN, seen.amount
            # The score can only be of the day's one pain.
            pains = [] if seen.value == OTHER_PAIN else scored_pains(by_day.get(day, ()))
            named = {named_as(pain.value) for pain in pains}
            if len(named) == 1:
                yield day, named.pop(), seen.amount
    for day, seen in window.numbered("hot_flash_count"):
        if seen.amount:
            yield day, COUNTED, None
    for sign in COMPLAINTS:
        yield from ((day, sign, None) for day in window.days_with(*sign.split(":")))
