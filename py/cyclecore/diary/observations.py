"""Claims to findings: each with its day, its amount and its standing, and one for each fact."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from math import prod

from cyclecore.diary import graded
from cyclecore.diary.circumstances import Circumstances
from cyclecore.diary.findings import PERIOD_EVENTS, Finding, Standing
from cyclecore.diary.grammar.amounts import (
    grade,
    measurement,
    setting,
    sleep_quality,
)
from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.dosage import milligrams
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.timing.dates import Clock
from cyclecore.diary.timing.denied_days import without_denied_days
from cyclecore.diary.timing.missed_pills import undoing_no_slip
from cyclecore.diary.timing.runs import days_before_a_late_pill, days_late
from cyclecore.diary.timing.timeline import in_period, place_claims
from cyclecore.log import KINDS, VALUES, Observation, counts
from cyclecore.log.kinds import FRESH_STARTS, REAL_FLOWS
from cyclecore.resources import param

FindingKey = tuple[date, str, str]  # the day, kind and value of an observation

_EARLIEST_YEAR = 1900


def to_findings(
    chart: Chart,
    claims: Sequence[Claim],
    clock: Clock,
    last_period_start: date | None,
    circumstances: Circumstances,
) -> tuple[Finding, ...]:
    findings: dict[FindingKey, Finding] = {}
    claims = [c for c in claims if not (_is_a_severity(c, claims) or _is_counted_before(c, claims))]
    ranked = sorted(claims, key=lambda c: (not c.is_sure, -c.confidence, c.match.start))
    placed = list(place_claims(chart, ranked, clock, last_period_start, circumstances))
    if chart.all("@denied_date"):
        placed = list(without_denied_days(chart, placed, clock))
    days_told = Counter(claim for claim, _ in placed)
    for claim, (day, is_fixed) in sorted(placed, key=lambda pair: not pair[1].is_fixed):
        for observation in filter(_is_sound, _observations(chart, claim, day, clock)):
            is_in_period = in_period(observation.day, last_period_start)
            awaits_a_period = circumstances.expects_a_period and not is_in_period
            if observation.kind == "no_period_yet" and not awaits_a_period:
                continue
            if _opens_only_a_strip(observation, circumstances):
                observation = observation._replace(kind="pill", value="taken")
            if observation.kind == "pill":
                observation = undoing_no_slip(observation, clock.today, circumstances)
            if observation.kind == "period_start":
                if observation.day == last_period_start:
                    continue  # already in the log
                if not circumstances.has_periods or _repeats(observation.day, last_period_start):
                    observation = observation._replace(kind="flow", value="unspecified")
            # On HRT, days of bleeding are no period to confirm one by one.
            is_a_spell = circumstances.hrt_allows and days_told[claim] > 1
            standing = _standing(claim, observation, is_fixed, awaits_a_period and not is_a_spell)
            needs_date = not is_fixed and observation.kind in PERIOD_EVENTS
            span = chart.span(claim.match)
            finding = Finding(observation, span, claim.confidence, standing, needs_date)
            held = findings.setdefault(observation[:3], finding)
            if held is not finding and held.standing == standing:
                findings[observation[:3]] = _joined(held, finding)
    if circumstances.hrt_allows and any(_is_logged_bleeding(found) for found in findings.values()):
        # The log then raises this itself, and so follows a correction of the HRT's dates.
        findings.pop((clock.today, "urgent", "bleeding_on_hrt"), None)
    # A guess overrules only other guesses.
    sure = [key for key, finding in findings.items() if finding.standing != "suggested"]
    kept = (
        finding
        for key, finding in findings.items()
        if not _is_overruled(key, findings if finding.standing == "suggested" else sure)
    )
    return tuple(sorted(kept, key=lambda finding: finding.span))


def _joined(held: Finding, again: Finding) -> Finding:
    """What a line says twice of a day has its worst grade, and further counts add up."""
    both = held.observation, again.observation
    if counts.is_further(held.observation):
        return held._replace(observation=counts.added(both))
    if held.observation.kind not in ("symptom", "pain_score", "hot_flash_count"):
        return held
    return held._replace(observation=max(both, key=lambda seen: seen.amount or 0))


def _standing(
    claim: Claim, observation: Observation, is_fixed: bool, awaits_a_period: bool
) -> Standing:
    kind = observation.kind
    if not claim.is_sure or not (is_fixed or kind in PERIOD_EVENTS or _is_a_positive(observation)):
        return "suggested"
    would_open_a_period = awaits_a_period and _is_real_flow(observation[:3])
    # An end that is counted from a start is no surer than that start.
    is_counted = kind == "period_end" and claim.is_inferred
    asks = KINDS[kind].confirmed or would_open_a_period or is_counted or not is_fixed
    return "proposed" if asks else "recorded"


def _opens_only_a_strip(observation: Observation, known: Circumstances) -> bool:
    """A long run takes several packs, and counting afresh from each would put off its break."""
    return observation.value == "new_pack" and observation.day in known.mid_run_days


def _is_logged_bleeding(found: Finding) -> bool:
    return found.standing == "recorded" and found.observation.kind == "flow"


def _is_a_positive(observation: Observation) -> bool:
    """It is asked about on its likeliest day, since the warnings of a pregnancy rest on it."""
    return observation[1:3] == ("pregnancy_test", "positive")


def _is_a_severity(claim: Claim, claims: Sequence[Claim]) -> bool:
    """Whether a score grades a symptom, as in "back pain 6/10", and so is not kept apart."""
    symptoms = (other for other in claims if other.is_sure and other.label.startswith("symptom:"))
    return claim.label == "pain_score" and any(s.match.used & claim.match.used for s in symptoms)


def _is_counted_before(claim: Claim, claims: Sequence[Claim]) -> bool:
    """Of two counts that share their words, the first goes on to read the second."""
    return claim.label == "hot_flash_count" and any(
        other.label == claim.label and other.match.start < claim.match.start < other.match.end
        for other in claims
    )


def _observations(chart: Chart, claim: Claim, day: date, clock: Clock) -> Iterator[Observation]:
    label, match, written_on = claim.label, claim.match, clock.today
    kind, _, value = label.partition(":")
    is_measured = kind in KINDS and KINDS[kind].units
    if is_measured and not match.numbers:  # the person's own word for it, which has no reading
        return
    if kind in ("symptom", "no_symptom"):
        yield from graded.symptom(chart, claim, day, clock)
    elif kind == "pain_score":
        yield from graded.pain_scores(chart, claim, day, clock)
    elif kind == "hot_flash_count":
        yield from graded.hot_flash_counts(chart, claim, day, clock)
    elif kind == "period_day":
        if 1 <= match.numbers[0] <= min(setting("last_period_day"), day.toordinal()):
            start = day - timedelta(int(match.numbers[0]) - 1)
            yield Observation(start, "period_start", recorded_on=written_on)
    elif label == "pill:late":
        yield Observation(day, kind, value, recorded_on=written_on)
        for without in days_before_a_late_pill(chart, match, day):
            yield Observation(without, kind, "missed", recorded_on=written_on)
    elif kind == "contraception" and value in FRESH_STARTS:
        yield Observation(day, kind, value, recorded_on=written_on)
        if late := min(days_late(chart, match), day.toordinal() - 1):
            yield Observation(day - timedelta(late), kind, "was_due", recorded_on=written_on)
    elif kind == "dose" and value not in VALUES[kind]:  # its unit was written, so any size will do
        if amount := KINDS[kind].amount_of(milligrams(match)):
            yield Observation(day, kind, value, amount, written_on)
    elif is_measured:
        reading = prod(match.numbers if kind == "dose" else match.numbers[:1])  # "2 x 200 mg"
        if (amount := measurement(kind, reading)) is not None:
            yield Observation(day, kind, value, amount, written_on)
            if kind == "sleep_hours" and (quality := sleep_quality(amount)):
                score = grade(chart, match, f"sleep:{quality}")
                yield Observation(day, "sleep", quality, score, written_on)
    elif kind in KINDS:
        yield Observation(day, kind, value, grade(chart, match, label), written_on)


def _is_sound(observation: Observation) -> bool:
    """Whether the log can hold it."""
    day, kind, value, *_ = observation
    return day.year >= _EARLIEST_YEAR and KINDS[kind].allows(value)


def _repeats(start: date, last_period_start: date | None) -> bool:
    """Whether a start is too soon after the logged one to be worth a question."""
    if last_period_start is None:
        return False
    return bool(0 < (start - last_period_start).days <= setting("same_start_days"))


def _is_overruled(key: FindingKey, others: Collection[FindingKey]) -> bool:
    """Whether another finding says more, or says otherwise."""
    day, kind, value = key
    if kind == "no_period_yet":
        return any(in_period(day, other[0]) and _is_menstrual(other) for other in others)
    if kind == "no_symptom":
        return (day, "symptom", value) in others
    if kind == "urgent":  # one message is enough where it says all that another would
        flags = param("health/urgent", "flags")
        return any(value in flags[flag].get("covers", ()) for _, k, flag in others if k == kind)
    if (kind, value) == ("pill", "taken"):
        return (day, kind, "late") in others or (day, kind, "missed") in others
    if (kind, value) == ("sex", "protected"):
        return (day, kind, "unprotected") in others
    if value != "unspecified" or kind not in ("flow", "sex"):
        return False
    is_a_start = kind == "flow" and (day, "period_start", "") in others
    return is_a_start or any((day, kind, v) in others for v in VALUES[kind] if v != value)


def _is_menstrual(key: FindingKey) -> bool:
    return key[1] in PERIOD_EVENTS or _is_real_flow(key)


def _is_real_flow(key: FindingKey) -> bool:
    _, kind, value = key
    return kind == "flow" and value in REAL_FLOWS
