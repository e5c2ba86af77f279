"""One symptom over time. Every share and mean is a plain count from its daily record."""

from datetime import date, timedelta
from typing import TypedDict

from cyclecore.analysis import Analysis, analyse
from cyclecore.log import Log
from cyclecore.log.days import ONE_DAY
from cyclecore.model.symptoms.change import Comparison, Measure, before_and_after
from cyclecore.model.symptoms.peaks import Anchor, Peak, Tally, offsets
from cyclecore.model.symptoms.record import DailyRecord, daily_record, known_mean
from cyclecore.model.symptoms.sides import WEEK
from cyclecore.model.symptoms.turning_points import TurningPoint, turning_points
from cyclecore.views.migraine import migraine_view
from cyclecore.views.symptoms.ahead import SymptomAheadView, ahead_view
from cyclecore.views.symptoms.comparison import (
    ComparisonView,
    LoggedSpanView,
    TurningPointView,
    comparison_view,
    first_shown,
    point_view,
    span_view,
)

LATELY_DAYS = 90
CHARTED_WEEKS, FEWEST_WEEKS = 26, 8
AHEAD_DAYS = 35
ENOUGH_OF_A_WEEK = 4  # logged days
OVERSTATED = 1.25  # times, by which a share must be too high for the page to say so


class MeansView(TypedDict):
    severity: float | None  # of the graded days
    count: float | None  # of the logged days: see `DailyRecord.estimated_counts`
    counted: int  # of the days that had it


class SymptomWeekView(LoggedSpanView, MeansView):
    thin: list[Measure]  # too little of it was logged, or counted, to read these bars as the week's
    is_after: bool  # it is not before the turning point, if there is one
    is_compared: bool  # before and after counts it, or there is no comparison


class TallyView(TypedDict):
    had: int
    logged: int


class PeakView(TallyView):
    """Days count from a start, which is day 1. The day before it is -1."""

    first: int
    last: int


class AroundStartView(TypedDict):
    anchor: Anchor
    cycles: int
    cycle_days: int  # in all of them
    logged: int  # of those, the days behind the shares
    implied: int  # of those, the days that have it only by a rating or a reading
    skips_good_days: bool  # so a share of the logged days is well above that of all days
    first: str
    last: str
    days: list[PeakView]  # each of one day
    has_timing: bool
    peaks: list[PeakView]  # none unless the timing beats chance
    outside: TallyView  # every other day of those cycles


class SymptomView(TypedDict):
    lately: LoggedSpanView
    lately_means: MeansView
    points: list[TurningPointView]  # latest first
    comparison: ComparisonView | None
    charted: LoggedSpanView
    weeks: list[SymptomWeekView]
    earlier: str | None  # the `until` of the page of weeks before this one
    later: str | None
    measures: list[Measure]  # that these weeks have anything of
    around_start: AroundStartView | None
    awaits_cycle: Anchor | None  # the kind that `around_start` lacks, for all the bleeds so far
    ahead: SymptomAheadView | None


def symptom_view(
    log: Log, symptom: str, today: date, since: TurningPointView | None, until: date | None
) -> SymptomView:
    """Across `since`, or else the weeks up to `until`. With neither, the engine chooses."""
    analysis = analyse(log, today)
    state, log = analysis.state, analysis.log
    points, began = turning_points(state), log.first_day or today
    shown = None if until else first_shown(state, symptom)
    if point := next((point for point in points if point_view(point) == since), None):
        shown = point, before_and_after(state, symptom, point)

    half_year = timedelta(weeks=CHARTED_WEEKS)
    first, last = _weeks_across(*shown, today) if shown else _weeks_until(until or today, began)
    record = daily_record(log, symptom, first, min(last, today))
    weeks = [_week_view(record, record.day(day), shown) for day in range(0, record.days, WEEK)]
    held: dict[Measure, bool] = {
        "days": True,
        "count": record.counted_days > 0,
        "severity": record.mean_severity is not None,
    }
    recent, around = lately(log, symptom, today), _around_start(analysis, symptom)
    awaits_cycle = not around and len(state.periods) > 1
    return {
        "lately": span_view(recent),
        "lately_means": _means_view(recent),
        "points": [point_view(point) for point in reversed(points)],
        "comparison": comparison_view(state, *shown) if shown else None,
        "charted": span_view(record.between(began, today)),
        "weeks": weeks,
        "earlier": (first - ONE_DAY).isoformat() if began < first and not shown else None,
        "later": min(last + half_year, today).isoformat() if last < today and not shown else None,
        "measures": [measure for measure, has_any in held.items() if has_any],
        "around_start": around,
        "awaits_cycle": analysis.symptom_cycles.anchor if awaits_cycle else None,
        "ahead": ahead_view(analysis, symptom, today, today + timedelta(AHEAD_DAYS)),
    }


def lately(log: Log, symptom: str, today: date) -> DailyRecord:
    first = max(today - timedelta(LATELY_DAYS - 1), log.first_day or today)
    return daily_record(log, symptom, first, today)


def _weeks_until(last: date, began: date) -> tuple[date, date]:
    weeks = min(max((last - began).days // WEEK + 1, FEWEST_WEEKS), CHARTED_WEEKS)
    return last - timedelta(weeks=weeks) + ONE_DAY, last


def _weeks_across(point: TurningPoint, comparison: Comparison, today: date) -> tuple[date, date]:
    """One begins on the turning point, and together they hold all that was compared."""
    compared = -((comparison.before.first - point.day).days // WEEK)
    first = point.day - timedelta(weeks=max(compared, FEWEST_WEEKS))
    return first, min(point.day + timedelta(weeks=CHARTED_WEEKS) - ONE_DAY, today)


def _week_view(
    record: DailyRecord, first: date, shown: tuple[TurningPoint, Comparison] | None
) -> SymptomWeekView:
    week = record.between(first, first + timedelta(WEEK - 1))
    sides = shown[1][:2] if shown and shown[1].changes else (record,)
    return {
        **span_view(week),
        **_means_view(week),
        "thin": _thin(week),
        "is_after": not shown or first >= shown[0].day,
        "is_compared": any(side.between(week.first, week.last).days for side in sides),
    }


def _thin(week: DailyRecord) -> list[Measure]:
    is_thin: dict[Measure, bool] = {
        "days": week.logged_days + week.implied_days < ENOUGH_OF_A_WEEK,
        "count": week.logged_days < ENOUGH_OF_A_WEEK or 2 * week.counted_days < week.present_days,
        "severity": week.logged_days < ENOUGH_OF_A_WEEK or week.implied_days > week.present_days,
    }
    return [measure for measure in is_thin if is_thin[measure]]


def _means_view(record: DailyRecord) -> MeansView:
    severity, count = record.mean_severity, known_mean(record.estimated_counts)
    return {
        "severity": severity and round(severity, 1),
        "count": count and round(count, 1),
        "counted": record.counted_days,
    }


def _around_start(analysis: Analysis, symptom: str) -> AroundStartView | None:
    cycles = analysis.symptom_cycles
    _, logged, days = cycles.outside(symptom)
    if not logged:
        return None
    peaks = cycles.peaks(symptom)
    return {
        "anchor": cycles.anchor,
        "cycles": len(cycles.intervals),
        "cycle_days": sum(cycle.length for cycle in cycles.intervals),
        "logged": round(logged),
        "implied": cycles.implied_days(symptom),
        "skips_good_days": days > OVERSTATED * logged,
        "first": cycles.intervals[-1].start.isoformat(),
        "last": (cycles.intervals[0].end - ONE_DAY).isoformat(),
        "days": [peak_view(Peak(day, day, cycles.tally(symptom, day, day))) for day in offsets()],
        "has_timing": bool(peaks) or (symptom == "migraine" and _keeps_to_bleeds(analysis)),
        "peaks": list(map(peak_view, peaks)),
        "outside": _tally_view(cycles.outside(symptom, peaks)),
    }


def _keeps_to_bleeds(analysis: Analysis) -> bool:
    """Migraine has a test of its own, on the same page."""
    view = migraine_view(analysis.log, analysis.today)
    return bool(view and view["verdict"] == "beyond_chance")


def peak_view(peak: Peak) -> PeakView:
    first, last = (offset + (offset >= 0) for offset in (peak.first, peak.last))
    return {"first": first, "last": last, **_tally_view(peak.inside)}


def _tally_view(tally: Tally) -> TallyView:
    return {"had": round(tally.had), "logged": round(tally.logged)}
