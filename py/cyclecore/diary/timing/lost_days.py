"""A day of work or school that was lost to pain: whether it was, and which day."""

from collections.abc import Sequence

from cyclecore.diary.grammar.amounts import severity
from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import FURTHEST, clause
from cyclecore.diary.grammar.grades import grades_of
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match
from cyclecore.diary.timing.dates import Clock, When, day_of, is_dated
from cyclecore.log.kinds import DAY_LOST, PLACED_PAINS, SEVERITIES

LOST_DAY = f"symptom:{DAY_LOST}"
_CAUSES = ("pain_score", *(f"symptom:{pain}" for pain in PLACED_PAINS))


def lost_day(chart: Chart, lost: Claim, claims: Sequence[Claim], clock: Clock) -> When | None:
    """That of the nearest pain, unless it has a date of its own or is told in the present."""
    match, own = lost.match, clause(chart, lost.match)
    if not (is_dated(chart, match) or chart.within(own.start, own.stop, "@going_on")):
        match = min(_pains(claims), key=match.distance, default=match)
    return day_of(chart, match, clock)


def may_have_another_cause(chart: Chart, lost: Claim, claims: Sequence[Claim]) -> bool:
    """Unless the line blames the pain: if it gives another reason, or the pain was mild."""
    match = lost.match
    if lost.label != LOST_DAY or not chart.at(match.start, "@stopped_by_it"):
        return False
    if chart.at(match.start, "@for_a_reason"):
        return not chart.at(match.start, "@for_the_pain")
    ungraded = [SEVERITIES["moderate"][0]]
    near = (pain for pain in _pains(claims) if match.distance(pain) <= 2 * FURTHEST)
    grades = ([severity(chart, g) for g in grades_of(chart, pain)] for pain in near)
    worst = max((max(each or ungraded) for each in grades), default=ungraded[0])
    return worst < SEVERITIES["severe" if chart.all("@other_cause") else "moderate"][1]


def _pains(claims: Sequence[Claim]) -> list[Match]:
    return [claim.match for claim in claims if claim.label in _CAUSES]
