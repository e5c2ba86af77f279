"""A pregnancy's due date, as a line gives it: "due 14 September", "I'm 12 weeks"."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from cyclecore.diary.findings import StageFinding
from cyclecore.diary.grammar.amounts import setting
from cyclecore.diary.grammar.cues import clause, is_reached
from cyclecore.diary.grammar.ownership import Owner, owner
from cyclecore.diary.grammar.scope import NEGATORS, Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest
from cyclecore.diary.timing.dates import Clock, day_of, days_named
from cyclecore.state.spans import pregnancy_days

REST_OF_A_WEEK = timedelta(6)


def due_findings(chart: Chart, clock: Clock, *, is_expecting: bool) -> Iterator[StageFinding]:
    """The more exact first. Unless a pregnancy is known of, the words must point to one."""
    far_off = timedelta(setting("unexplained_due_days"))
    bare = [match for match in chart.all("@due") if _opens_its_clause(chart, match)]
    for match in fullest([*chart.all("@baby_due"), *bare]):
        due = _named_day(chart, match, clock) if _is_own(chart, match) else None
        if due and (is_expecting or due - clock.today > far_off or match not in bare):
            yield StageFinding("pregnancy", clock.today, False, chart.span(match), due)

    ages = [
        *chart.all("@weeks_pregnant"),
        *(m for m in chart.all("@is_so_many_weeks") if clause(chart, m).stop == m.end),
        *(m for m in chart.all("@weeks_along") if is_expecting and _opens_its_clause(chart, m)),
    ]
    for match in fullest(ages):
        when = day_of(chart, match, clock)
        if when and when.is_fixed and stance(chart, match) is Stance.AFFIRMED:
            with suppress(OverflowError):
                weeks, *days = match.numbers
                due = when.day + pregnancy_days("term") - timedelta(int(7 * weeks + sum(days)))
                if _is_possible(due, clock.today) and sum(days) < 7:
                    leeway = timedelta() if days else REST_OF_A_WEEK
                    yield StageFinding("pregnancy", when.day, False, chart.span(match), due, leeway)


def _opens_its_clause(chart: Chart, match: Match) -> bool:
    before = range(clause(chart, match).start, match.start)
    return chart.only(before, "@filler", "@and")


def _is_own(chart: Chart, match: Match) -> bool:
    """What is due lies ahead, so `stance` would call it unreal."""
    is_denied = any(is_reached(chart, match, cue) for cue in NEGATORS)
    return not is_denied and owner(chart, match) not in (Owner.ANOTHER, Owner.UNCLEAR)


def _named_day(chart: Chart, match: Match, clock: Clock) -> date | None:
    """None if the words could mean either of two days."""
    days = {day for day in days_named(chart, match, clock) if _is_possible(day, clock.today)}
    return days.pop() if len(days) == 1 else None


def _is_possible(due: date, today: date) -> bool:
    age = pregnancy_days("term") - (due - today)
    return pregnancy_days("undetectable") <= age < pregnancy_days("longest")
