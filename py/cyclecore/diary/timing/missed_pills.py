"""Which days' pills were missed, so that taking today's cannot make the slip smaller."""

from collections.abc import Iterator, Sequence
from datetime import date

from cyclecore.diary.circumstances import Circumstances
from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.scope import Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match
from cyclecore.diary.timing.dates import Clock, When, day_of, is_dated
from cyclecore.diary.timing.runs import listed_days
from cyclecore.log import Observation
from cyclecore.log.days import ONE_DAY

WENT_WITHOUT = "contraception:went_without"


def beside_the_marks(
    chart: Chart, claim: Claim, days: Sequence[When], clock: Clock, known: Circumstances
) -> Iterator[tuple[Claim, When]]:
    """A day that is only counted to never overrules a pill that is marked as taken.

    Where that leaves fewer than two firm days of several, the rest stand as a gap.
    """
    today, own = clock.today, clause(chart, claim.match)
    is_since = bool(chart.within(own.start, own.stop, "@since"))
    named = set() if is_since else set(listed_days(chart, claim.match, clock))
    is_several = len(days) > 1
    is_put_right = len(days) == 1 and chart.within(own.start, own.stop, "@correction")
    is_fixed = is_since or is_put_right or chart.within(own.start, own.stop, "@weekend")
    if days and not (is_fixed or is_dated(chart, claim.match)):
        days = _before_today(days, today, known)
    if is_several:
        days = [when for when in days if when.day in named or when.day not in known.taken_days]
    if list(days) == [When(today)] and _was_taken_in_the_end(chart, claim.match, clock):
        claim = claim._replace(label="pill:late")
    yield from ((claim, when) for when in days)
    if is_several and claim.is_sure and sum(when.day < today for when in days) <= 1:
        yield claim._replace(label=WENT_WITHOUT), When(today)


def undoing_no_slip(pill: Observation, today: date, known: Circumstances) -> Observation:
    """To take a forgotten pill is what the steps say, and it must not make them go away."""
    if pill.day in known.missed_days and pill.day < today:
        return pill._replace(value="missed")
    is_overdue = pill.day in known.missed_days | known.late_days
    return pill._replace(value="late") if is_overdue and pill.value == "taken" else pill


def _was_taken_in_the_end(chart: Chart, missed: Match, clock: Clock) -> bool:
    """On its own day: "forgot my pill this morning but took it at lunch"."""
    later = chart.within(missed.end, clause(chart, missed, ("@stop",)).stop, "@taken_in_the_end")
    return any(
        stance(chart, each) is Stance.AFFIRMED and day_of(chart, each, clock) == When(clock.today)
        for each in later
        if not chart.at(each.start, "@next_morning")
    )


def _before_today(days: Sequence[When], today: date, known: Circumstances) -> Sequence[When]:
    """Today's pill may yet be taken, so a count ends yesterday where there is room for it."""
    first, last = min(days), max(days)
    earlier = first.day - ONE_DAY
    has_room = earlier not in known.taken_days | known.break_days
    if last.day == today and has_room and (len(days) > 1 or today in known.taken_days):
        return [first._replace(day=earlier), *sorted(days)[:-1]]
    return days
