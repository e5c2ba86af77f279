"""What age and life stage mean for the model: its prior, and how far the history still applies."""

from datetime import date
from typing import NamedTuple

from cyclecore.log import Stage
from cyclecore.model.lengths.population import Params, population
from cyclecore.resources import param
from cyclecore.state import Span, State


class Situation(NamedTuple):
    stages: frozenset[Stage]  # those that hold today
    shares: Params  # of the population's groups, among people like this
    extra_days: float  # in the typical cycle at this age
    learns_from: date  # cycles from before a birth say little of those after it
    unsettled: float  # the chance that the history no longer applies
    start: date | None = None  # of the running cycle; None if there is none to forecast
    natural: bool = False  # it began with a period, not with the end of a pause
    settling_after: Span | None = None  # a pause too few cycles ago for them to have settled
    took_emergency_contraception: bool = False

    @property
    def rules_out_ovulation(self) -> bool:
        return not self.natural or self.took_emergency_contraception

    @property
    def needs_markers(self) -> bool:
        """Whether the calendar alone says too little about ovulation to be shown."""
        adolescent_or_nursing = not self.stages.isdisjoint(("adolescence", "breastfeeding"))
        return adolescent_or_nursing or bool(self.settling_after and self.settling_after.outcome)


def situation(state: State) -> Situation:
    stages, age = state.stages, state.log.profile.age(state.today)
    chances = param("stages", "unsettled")
    births = (span.until for span in state.pauses if span.outcome == "birth")
    now = Situation(
        stages,
        _shares(stages, age),
        _extra_days(age),
        learns_from=max(births, default=date.min),
        unsettled=max((chances.get(stage, 0.0) for stage in stages), default=0.0),
    )
    if state.span_on(state.today) or state.lingering_test:
        return now
    if state.pauses:
        now = _after_pause(now, state)
    elif state.periods:
        now = now._replace(start=state.periods[-1].start, natural=True)

    taken = "medicine:emergency_contraception"
    if now.start and state.log.days_with(now.start, state.today, taken):
        now = _unsettled(now, chances["emergency_contraception"])
        return now._replace(took_emergency_contraception=True)
    return now


def _shares(stages: frozenset[Stage], age: int | None) -> Params:
    mixes = param("stages", "group_shares")
    stated = [mixes[stage] for stage in sorted(stages) if stage in mixes]
    if stated:
        return {name: sum(mix[name] for mix in stated) / len(stated) for name in stated[0]}
    shares: Params = {name: group.share for name, group in population().groups.items()}
    for band in param("stages", "age_bands"):
        if age is not None and band["from"] <= age <= band["to"]:
            return _towards(shares, mixes[band["like"]], band["weight"])
    return shares


def _towards(shares: Params, mix: Params, weight: float) -> Params:
    return {name: share + weight * (mix[name] - share) for name, share in shares.items()}


def _extra_days(age: int | None) -> float:
    if age is None:
        return 0.0
    trend: Params = param("stages", "age_trend")
    return trend["days_a_year"] * (min(max(age, trend["from"]), trend["to"]) - trend["reference"])


def _unsettled(now: Situation, chance: float) -> Situation:
    shares = _towards(now.shares, param("stages", "group_shares")["unsettled"], chance)
    return now._replace(shares=shares, unsettled=max(now.unsettled, chance))


def _after_pause(now: Situation, state: State) -> Situation:
    pause, params = state.pauses[-1], param("stages", "settling")
    resumed = max(span.cycles_resume for span in state.pauses)
    starts = [period.start for period in state.periods if period.start >= resumed]
    if not starts:
        # After a birth the wait runs from weeks to years, and no range would mean anything.
        # After HRT there may be no period to wait for.
        pause = state.awaits_period_after(state.today) or pause
        start = None if pause.outcome == "birth" or pause.lapsed or pause.is_hrt else pause.end
        now = _unsettled(now, params["before_first_period"])
        return now._replace(start=start, settling_after=pause)

    # Cycles settle whether or not they are logged, but not while breastfeeding lasts.
    nursing = [stage.end or starts[-1] for stage in state.nursing]
    settling_days = (starts[-1] - max([resumed, *nursing])).days
    cycles = max(len(starts) - 1, settling_days // params["days_per_unlogged_cycle"])
    if cycles < params["cycles"]:
        now = _unsettled(now, params["first_cycle"] * params["fade"] ** cycles)
    is_settling = cycles < params["cycles_without_a_date"]
    return now._replace(
        start=starts[-1], natural=True, settling_after=pause if is_settling else None
    )
