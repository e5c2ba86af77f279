"""Give each claim its days, which may hang on another claim or on the last logged period."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from cyclecore.diary.circumstances import Circumstances
from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.timing.background import in_the_background
from cyclecore.diary.timing.breaks import around_a_break, missed_days
from cyclecore.diary.timing.dates import Clock, When, day_of, is_dated
from cyclecore.diary.timing.lost_days import LOST_DAY, lost_day
from cyclecore.diary.timing.missed_pills import WENT_WITHOUT, beside_the_marks
from cyclecore.diary.timing.period_days import days_from, ends_by_length, first_days, start_before
from cyclecore.diary.timing.runs import days_of_run, days_with_it, listed_days
from cyclecore.diary.timing.sex import days_of_sex
from cyclecore.diary.timing.spells import spell
from cyclecore.resources import param

_LAPSES = ("came_off", "forgot", "left_in", "not_started", "ran_out", "went_without")
SLIPS = ("pill:missed", *(f"contraception:{value}" for value in _LAPSES))
_RECENT = timedelta(14)


def in_period(day: date, start: date | None) -> bool:
    if start is None:
        return False
    return bool(0 <= (day - start).days <= param("periods", "resumes_within_days"))


def place_claims(
    chart: Chart,
    claims: Sequence[Claim],
    clock: Clock,
    last_period_start: date | None,
    circumstances: Circumstances,
) -> Iterator[tuple[Claim, When]]:
    """A claim comes once for each of its days, and not at all if it has none."""
    today = clock.today
    is_current = last_period_start and in_period(today, last_period_start)
    current_start = When(last_period_start) if last_period_start and is_current else None
    starts = [
        (claim.match, when)
        for claim in claims
        if claim.label == "period_start" and (when := day_of(chart, claim.match, clock))
    ]
    retractions = [claim for claim in claims if claim.label == "not_period"]
    dated = (day_of(chart, r.match, clock) for r in retractions if is_dated(chart, r.match))
    retracted = next(dated, current_start) if retractions else None

    for claim in claims:
        label, match = claim.label, claim.match
        if (placed := in_the_background(chart, claim, claims, clock)) is not None:
            yield from placed
            continue
        if (placed := around_a_break(chart, claim, clock, circumstances)) is not None:
            kept = [when for each, when in placed if each.label == "pill:missed"]
            yield from (
                beside_the_marks(chart, claim, kept, clock, circumstances) if kept else placed
            )
            continue
        days, is_flow = [day_of(chart, match, clock)], label.startswith("flow:")
        if label == LOST_DAY:
            days = [lost_day(chart, claim, claims, clock)]
        if label.startswith("urgent:"):
            days = [When(today)]
        elif label.startswith("sex:"):
            days = days_of_sex(chart, claim, claims, clock, circumstances.sex_just_told)
        elif label == "not_period":
            days = [retracted] if retracted and in_period(retracted.day, last_period_start) else []
        elif label == "flow:spotting" and retracted and not is_dated(chart, match):
            days = [retracted]
        elif label == "period_start" and any(match.used & r.match.used for r in retractions):
            days = []
        elif count := first_days(chart, match):
            start = start_before(match, starts) or current_start
            if label == "period_day":  # "heavy the first day" does not make today the first
                days = [] if count > 1 or start_before(match, starts) else days
            elif label.startswith(("flow:", "symptom:", "no_symptom:", "medicine:")):
                if start:
                    days = [*days_from(start, count, today)]
                elif count > 1 and is_flow:
                    days = []
        elif days[0] and (lasted := spell(chart, claim, days[0], clock)):
            days = [*lasted]
        elif label.startswith(("symptom:", "no_symptom:")):
            days = [*days_with_it(chart, match, days[0], clock)] if days[0] else []
        elif label == "pill:taken" and len(listed := set(listed_days(chart, match, clock))) > 1:
            days = [*map(When, sorted(listed))]
        elif label == "pill:missed":
            days = [*missed_days(chart, match, days[0], clock, circumstances)] if days[0] else []
        elif label == "contraception:came_off" or (circumstances.hrt_allows and is_flow):
            days = [*days_of_run(chart, match, days[0], clock)] if days[0] else []
        has_a_method = circumstances.status == "hormonal_contraception"
        is_uncounted = has_a_method and _is_an_uncounted_gap(chart, claim, days)
        if label == "pill:missed":
            if is_uncounted and not is_dated(chart, match):
                days = []  # today may be no day of it
            yield from beside_the_marks(chart, claim, [*filter(None, days)], clock, circumstances)
        else:
            yield from ((claim, when) for when in days if when)
        if is_uncounted or (has_a_method and _is_an_undated_slip(claim, days, today)):
            yield claim._replace(label=WENT_WITHOUT), When(today)

    if not any(claim.label == "period_end" for claim in claims):
        yield from ends_by_length(chart, starts, today)


def _is_an_uncounted_gap(chart: Chart, claim: Claim, days: Sequence[When | None]) -> bool:
    """A gap "since my holiday", or of "both days", is more than the one day that can be marked."""
    own = clause(chart, claim.match)
    is_open = bool(chart.within(own.start, own.stop, "@open_span") or chart.all("@further_pills"))
    return claim.is_sure and claim.label == "pill:missed" and len(days) == 1 and is_open


def _is_an_undated_slip(claim: Claim, days: Sequence[When | None], today: date) -> bool:
    """Its days are only suggested, but the advice must not wait for a tap."""
    is_recent = any(when and not when.is_fixed and today - when.day <= _RECENT for when in days)
    return claim.is_sure and claim.label in SLIPS and is_recent
