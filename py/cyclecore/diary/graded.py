"""The observations of a claim that may have several grades, on several days."""

from collections.abc import Iterator
from datetime import date

from cyclecore.diary.grammar.amounts import (
    measurement,
    says_which_pain,
    severity,
)
from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.grades import (
    further_counts,
    grades_of,
    is_further,
    is_score,
    is_timed,
    number_counted,
    scored_pain,
)
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.timing.dates import Clock, is_dated
from cyclecore.diary.timing.graded_days import graded_days, lasted_until
from cyclecore.log import Observation
from cyclecore.log.kinds import COUNTED, FURTHER, OTHER_PAIN


def symptom(chart: Chart, claim: Claim, day: date, clock: Clock) -> Iterator[Observation]:
    """Once for each of its grades. A score or a count of 0 says that it was absent."""
    kind, _, name = claim.label.partition(":")
    match = claim.match
    grades = grades_of(chart, match)
    if kind == "no_symptom":  # "none this morning, 8/10 by evening"
        grades = [
            each
            for each in grades
            if is_score(each) and (is_timed(chart, each) or is_dated(chart, each))
        ]
    counts = chart.within(match.start, match.end, "hot_flash_count") if name == COUNTED else ()
    if counts and not any(count.numbers[0] for count in counts):
        kind = "no_symptom"
    graded = list(graded_days(chart, match, grades, day, clock))
    # In "cramps, 0/10 now" and "cramps today, 8/10 yesterday", the mention stands for itself.
    if not any(
        each.start in clause(chart, match) or (graded_on == day and not is_timed(chart, each))
        for graded_on, each in graded
    ):
        yield Observation(day, kind, name, None, clock.today)
    if kind == "symptom" and (last := lasted_until(chart, match, clock)) and last > day:
        yield Observation(last, kind, name, None, clock.today)
    for graded_on, each in graded:
        amount = severity(chart, each) or None
        yield Observation(
            graded_on, "symptom" if amount else "no_symptom", name, amount, clock.today
        )


def pain_scores(chart: Chart, claim: Claim, day: date, clock: Clock) -> Iterator[Observation]:
    match, pain = claim.match, scored_pain(chart, claim.match)
    value = OTHER_PAIN if says_which_pain(chart, match) else ""
    scores = [each for each in grades_of(chart, pain) if is_score(each)]
    is_bare = pain == match and not scores  # "pain level 6"
    for scored_on, score in (
        [(day, match)] if is_bare else graded_days(chart, pain, scores, day, clock)
    ):
        if (amount := measurement(claim.label, score.numbers[0])) is not None:
            yield Observation(scored_on, "pain_score", value, amount, clock.today)


def hot_flash_counts(chart: Chart, claim: Claim, day: date, clock: Clock) -> Iterator[Observation]:
    counts = [claim.match, *further_counts(chart, claim.match)]
    counted: set[date] = set()
    for counted_on, count in graded_days(chart, claim.match, counts, day, clock):
        value = FURTHER if counted_on in counted or is_further(chart, count) else ""
        counted.add(counted_on)
        if (amount := measurement(claim.label, number_counted(chart, count))) is not None:
            yield Observation(counted_on, "hot_flash_count", value, amount, clock.today)
