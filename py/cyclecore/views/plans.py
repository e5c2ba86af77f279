"""Dates that the person has named: the chance of a period in them, and then the count."""

from datetime import date, timedelta
from typing import Literal, TypedDict

from cyclecore.analysis import Analysis, analyse
from cyclecore.errors import InputError
from cyclecore.log import Log
from cyclecore.log.context import Plan
from cyclecore.log.days import ONE_DAY, days_from
from cyclecore.log.notebook import Notebook
from cyclecore.model.lengths.schedule import DAYS_AHEAD
from cyclecore.model.pmf import quantile
from cyclecore.model.prediction import Prediction
from cyclecore.model.withdrawal import Withdrawal
from cyclecore.state import Bleed, State

SWELL_MARGIN = 14  # days on each side of a plan, which brings the nearest period into the picture
LONG_PERIOD = 0.99  # the quantile of its length up to which a period with no end may have gone on

NoChance = Literal[
    "too_far",
    "no_history",
    "no_recent_period",
    "hormonal_contraception",
    "positive_test",
    "pregnant",
    "after_pregnancy",
    "postmenopausal",
    "hrt",
]


class PlanCount(TypedDict):
    """Of the days that have come. Only what the log holds is counted."""

    period_days: int
    other_days: int  # of bleeding that is no period, without spotting
    is_on_hormones: bool  # and without a period, so `other_days` is the count to give
    may_be_short: bool  # for any of the reasons below
    unended: list[str]  # the last logged day of each period that has no end, and may have gone on
    may_miss_a_period: bool
    precedes_diary: bool


class PlanAhead(TypedDict):
    """Of the days that are left."""

    chance: float  # of a period on any of them
    is_withdrawal: bool  # so the chance is of a withdrawal bleed
    is_population_guess: bool
    swell: list[float]  # the chance of bleeding on each day from `swell_from`
    swell_from: str
    first: int  # where they lie in `swell`
    last: int


class PlanOutlook(TypedDict):
    is_past: bool
    count: PlanCount | None  # None until it begins
    ahead: PlanAhead | None
    no_chance: NoChance | None  # why there is no `ahead`, though days are left


class PlanView(TypedDict):
    id: str
    name: str
    start: str
    end: str
    outlook: PlanOutlook


def plans_view(notebook: Notebook, today: date) -> list[PlanView]:
    """Those under way or to come, soonest first, and then the past ones, latest first."""

    def nearness(plan: Plan) -> tuple[bool, timedelta]:
        return (True, today - plan.end) if plan.end < today else (False, plan.start - today)

    return [
        {
            "id": key,
            "name": plan.name,
            "start": plan.start.isoformat(),
            "end": plan.end.isoformat(),
            "outlook": plan_outlook(notebook.log, plan.start, plan.end, today),
        }
        for key, plan in sorted(notebook.plans.items(), key=lambda pair: nearness(pair[1]))
    ]


def plan_outlook(log: Log, start: date, end: date, today: date) -> PlanOutlook:
    if end < start:
        raise InputError.because("ends_first")
    analysis = analyse(log, today)
    is_today_known = analysis.state.bleed_on(today) or log.days_with(today, today, "flow:none")
    first_left = max(start, today + ONE_DAY if is_today_known else today)
    outlook: PlanOutlook = {
        "is_past": end < today,
        "count": _count(analysis, start, min(end, today)) if start <= today else None,
        "ahead": None,
        "no_chance": _no_chance(analysis, end) if first_left <= end else None,
    }
    prediction = analysis.prediction or analysis.withdrawal
    if first_left <= end and prediction and not outlook["no_chance"]:
        outlook["ahead"] = _ahead(analysis, prediction, first_left, end)
    return outlook


def _no_chance(analysis: Analysis, end: date) -> NoChance | None:
    if not (analysis.prediction or analysis.withdrawal):
        status = analysis.state.status
        if analysis.state.hrt:
            return "hrt"
        return "no_history" if status == "cycling" else status
    if analysis.prediction and not analysis.is_in_a_cycle:
        return "no_recent_period"
    return "too_far" if (end - analysis.today).days >= DAYS_AHEAD else None


def _ahead(
    analysis: Analysis, prediction: Prediction | Withdrawal, start: date, end: date
) -> PlanAhead:
    first, last = ((day - analysis.today).days for day in (start, end))
    left = max(first - SWELL_MARGIN, 0)
    swell = prediction.year_of_bleeding.chances[left : last + SWELL_MARGIN + 1]
    return {
        "chance": round(prediction.bleeding_chance(first, last), 3),
        "is_withdrawal": bool(analysis.withdrawal),
        "is_population_guess": not (analysis.withdrawal or analysis.model.weighted_intervals),
        "swell": swell.round(3).tolist(),
        "swell_from": (analysis.today + timedelta(left)).isoformat(),
        "first": first - left,
        "last": last - left,
    }


def _count(analysis: Analysis, first: date, last: date) -> PlanCount:
    state = analysis.state
    kinds = [k for day, k in state.bleeding_between(first, last).items() if state.bleed_on(day)]
    longest = timedelta(quantile(analysis.model.bleeding, LONG_PERIOD))
    near = (p for p in state.periods if p.start <= last and first - p.last_day <= longest)
    unended = [
        period.last_day.isoformat()
        for period in near
        if any(first <= day <= last for day in _days_in_doubt(state, period, longest))
    ]
    missed = (day for gap in analysis.gaps if gap.is_probably_missed for day in gap.open_starts)
    may_miss_a_period = any(max(first - day, day - last) <= longest for day in missed)
    precedes_diary = first < (state.log.first_day or analysis.today)
    takes_hormones = bool(state.hrt_on(last)) or state.status_on(last) == "hormonal_contraception"
    return {
        "period_days": kinds.count("period"),
        "other_days": len(kinds) - kinds.count("period"),
        "is_on_hormones": "period" not in kinds and (takes_hormones or "withdrawal" in kinds),
        "may_be_short": bool(unended) or may_miss_a_period or precedes_diary,
        "unended": unended,
        "may_miss_a_period": may_miss_a_period,
        "precedes_diary": precedes_diary,
    }


def _days_in_doubt(state: State, period: Bleed, longest: timedelta) -> list[date]:
    """Those after its last logged day on which, for all that the log says, it went on."""
    if period.has_ended:
        return []
    first = period.last_day + ONE_DAY
    last = max(first, period.start + longest - ONE_DAY)
    over = state.log.days_with(first, last, "flow", "period_start")
    return days_from(first, over[0] - ONE_DAY if over else last)
