"""Changes of life stage that an entry tells of: "came off the pill", "gave birth on Monday"."""

from collections.abc import Iterator
from datetime import date

from cyclecore.diary.circumstances import Circumstances
from cyclecore.diary.findings import StageFinding
from cyclecore.diary.grammar.amounts import setting
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.scope import Stance, is_in_doubt, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest
from cyclecore.diary.timing.dates import Clock, When, day_of
from cyclecore.diary.timing.due_dates import due_findings
from cyclecore.diary.timing.losses import with_losses
from cyclecore.diary.timing.methods import is_another, is_not_theirs, named_method
from cyclecore.diary.timing.trying import trying_since
from cyclecore.log import STAGES
from cyclecore.log.regimens import METHOD_STAGES
from cyclecore.log.stages import Stage
from cyclecore.state.spans import EXPECTING


def stage_findings(
    chart: Chart, clock: Clock, circumstances: Circumstances
) -> tuple[StageFinding, ...]:
    found: dict[tuple[Stage, bool], StageFinding] = {}
    stated = list(_stated(chart))
    for stage, ends, match in stated:
        if any(is_end and not ends and match.used < end.used for _, is_end, end in stated):
            continue  # "got my coil out" is no fitting
        is_trying = (stage, ends) == ("trying_to_conceive", False)
        since = trying_since(chart, match, clock.today) if is_trying else None
        when = When(since) if since else day_of(chart, match, clock)
        method = named_method(chart, match) if stage in METHOD_STAGES else None
        if ends and is_not_theirs(method, circumstances):
            continue
        is_switch = method and not ends and is_another(chart, method, circumstances)
        if when and (is_switch or not _is_known(stage, ends, when.day, clock.today, circumstances)):
            finding = StageFinding(stage, when.day, ends, chart.span(match), method=method)
            found.setdefault((stage, ends), finding)
    if ("copper_iud", False) in found:  # "coil fitted" alone may be either
        found.pop(("hormonal_contraception", False), None)
    is_expecting = circumstances.status in EXPECTING or ("pregnancy", False) in found
    if dated := next(due_findings(chart, clock, is_expecting=is_expecting), None):
        found["pregnancy", False] = dated
    found = {(f.stage, f.ends): f for f in with_losses(found.values(), chart, clock, circumstances)}
    # "Was 9 weeks pregnant, miscarried"
    if any(STAGES[stage].outcome or STAGES[stage].is_event for stage, _ in found):
        found.pop(("pregnancy", False), None)
    return tuple(sorted(found.values(), key=lambda finding: finding.span))


def tells_of_a_stage(chart: Chart) -> bool:
    return any(_stated(chart))


def _stated(chart: Chart) -> Iterator[tuple[Stage, bool, Match]]:
    for stage in STAGES:
        for ends in (False, True):
            name = f"@stage:{stage}{':ends' * ends}"
            # "Started trying" says it only where no "yoga" follows.
            if_last = (it for it in chart.all(f"{name}:last") if it.end >= clause(chart, it).stop)
            for match in fullest([*chart.all(name), *if_last]):
                is_excepted = chart.within(match.start, match.end, f"@except:{name}")
                is_in_earnest = not (is_excepted or is_in_doubt(chart, match))
                if is_in_earnest and stance(chart, match) is Stance.AFFIRMED:
                    yield stage, ends, match


def _is_known(stage: Stage, ends: bool, day: date, today: date, known: Circumstances) -> bool:
    row = STAGES[stage]
    if stage == "trying_to_conceive":
        return known.is_trying and not ends
    if row.status:
        return not ends and known.status == row.status
    if (
        row.ends_a_pregnancy
        and known.days_since_pregnancy is not None
        and known.status != "pregnant"
    ):
        after_the_last = known.days_since_pregnancy - (today - day).days
        return bool(after_the_last <= setting("same_outcome_days"))
    return False
