"""Which days stand for before a turning point, and which for after."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, Literal

import numpy as np

from cyclecore.log.days import ONE_DAY
from cyclecore.model.symptoms.record import Bools, DailyRecord, daily_record
from cyclecore.model.symptoms.turning_points import TurningPoint, turning_points
from cyclecore.resources import param
from cyclecore.state import State
from cyclecore.state.spans import EXPECTING

# Why there is no comparison. The last four are of its mentions, and the rest of its logged days.
Lack = Literal[
    "too_short_before", "too_little_before", "too_soon", "too_short_after", "too_little_after",
    "first_logged_late", "new_since", "logged_otherwise", "too_little_counted",
]  # fmt: skip

WEEK = 7


def setting(name: str) -> Any:
    return param("symptoms", "before_and_after")[name]


def record_across(state: State, symptom: str, point: TurningPoint) -> DailyRecord:
    return daily_record(state.log, symptom, *days_across(state, point))


def days_across(state: State, point: TurningPoint) -> tuple[date, date]:
    """They reach neither into or out of a pregnancy, nor past the same thing's other end.

    A start is of the medicine at any dose, and a stop of the dose that was stopped.
    """
    longest = timedelta(setting("longest_days"))
    pregnancies = [span for span in state.spans if span.status in EXPECTING]
    bounds = [day for span in pregnancies for day in (span.start, span.until)]
    others = (other for other in turning_points(state) if other.day != point.day)
    ends = (other for other in others if (point.turn, other.turn) != ("began", "changed"))
    bounds += (other.day for other in ends if other.name == point.name)
    earliest = point.day - longest - timedelta(setting("run_up_days")[-1])
    first = max([earliest, *(day for day in bounds if day <= point.day)])
    end = min([point.day + longest, state.today + ONE_DAY, *(d for d in bounds if d > point.day)])
    return first, end - ONE_DAY


def since_tracked(record: DailyRecord, day: date, denied: date) -> DailyRecord:
    """Less the entries before its first mention, if at its later rate they should have had it.

    They may be from before it was written down. Saying that it is absent is a mention too.
    """
    earlier = record.between(record.first, day - ONE_DAY)
    if not earlier.present_days:
        return record
    first = min(denied, earlier.day(int(earlier.present.argmax()) + 1))
    silent = earlier.between(earlier.first, first - ONE_DAY).logged_days
    sides = earlier.between(first, earlier.last), record.between(day, record.last)
    rate = max(side.present_days / max(side.logged_days, 1) for side in sides)
    is_too_quiet = silent * rate > setting("most_unmentioned_days")
    return record.between(first, record.last) if is_too_quiet else record


def sides_of(
    record: DailyRecord, day: date, period_starts: Sequence[date], began: date
) -> tuple[DailyRecord, DailyRecord, Lack | None]:
    """`day` is the first that counts as after.

    A whole cycle may reach a few days past where the diary `began`. Those did not go unlogged.
    """
    near = slice(bisect_left(period_starts, record.first), bisect_left(period_starts, record.last))
    starts = period_starts[near]
    earlier, since = record.between(record.first, day - ONE_DAY), record.between(day, record.last)
    cycle_before, cycle_after = _cycle_days(earlier, starts), _cycle_days(since, starts)
    before = _before(earlier, cycle_before)
    before = before.between(min(began, day), before.last)
    after = since.between(day, day + timedelta(_usable_days(since.logged, cycle_after) - 1))

    least = setting("fewest_logged_days")
    if before.logged_days < least:
        unkept = int(earlier.logged.argmax()) if earlier.logged_days else 0
        needed = setting("run_up_days")[0] + _whole_cycles(least, cycle_before)
        is_short = earlier.days - unkept < needed
        return before, after, "too_short_before" if is_short else "too_little_before"
    if after.logged_days < least:
        is_short = since.days < _whole_cycles(least, cycle_after)
        return before, after, "too_short_after" if is_short else "too_little_after"
    return before, after, None


def run_up(
    record: DailyRecord, before: DailyRecord, day: date, period_starts: Sequence[date]
) -> DailyRecord:
    """The weeks that were left out, and as many more as make a whole cycle."""
    days = max((day - before.last).days - 1, _cycle_days(before, period_starts))
    return record.between(day - timedelta(days), day - ONE_DAY)


def is_kept_up(since: DailyRecord) -> bool:
    """Whether it will be enough in time, if the diary goes on like this."""
    return bool(since.logged_days >= setting("least_logged_share") * (since.days - WEEK))


def _whole_cycles(days: int, cycle_days: int) -> int:
    return days + -days % cycle_days


def _before(record: DailyRecord, cycle_days: int) -> DailyRecord:
    """Less the run-up, which is longer where the diary can spare it."""
    short, long = setting("run_up_days")
    run_up = long if record.logged_days >= setting("ample_logged_days") else short
    earlier = record.between(record.first, record.last - timedelta(run_up))
    kept = _usable_days(earlier.logged[::-1], cycle_days)
    return earlier.between(earlier.last - timedelta(kept - 1), earlier.last)


def _usable_days(logged: Bools, cycle_days: int) -> int:
    """The longest spell, outwards from the turning point, that is whole cycles and well logged."""
    so_far = logged[: setting("longest_days")].cumsum()
    ends = np.arange(cycle_days, len(so_far) + 1, cycle_days)
    is_usable = so_far[ends - 1] >= setting("least_logged_share") * ends
    is_usable &= np.array([logged[end - min(cycle_days, WEEK) : end].any() for end in ends], bool)
    return int(ends[is_usable].max(initial=0))


def _cycle_days(side: DailyRecord, starts: Sequence[date]) -> int:
    """The side's median cycle, or else the whole record's. 1 if there is none to cut it to."""
    usual, longest = setting("cycle_days")
    own = [start for start in starts if side.first <= start <= side.last]
    if not starts or (not own and side.days > longest):
        return 1
    lengths = sorted((b - a).days for a, b in pairwise(own if len(own) > 1 else starts))
    median: int = lengths[len(lengths) // 2] if lengths else usual
    return median if median <= longest else usual
