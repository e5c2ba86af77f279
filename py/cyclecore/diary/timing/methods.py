"""Which method of contraception a change of stage names, and whether it ends the one in use."""

from collections.abc import Iterator, Sequence

from cyclecore.diary.circumstances import Circumstances
from cyclecore.diary.findings import StageFinding
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.scope import Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match
from cyclecore.log.regimens import METHOD_STAGES, METHODS, Method, NamedMethod


def named_method(chart: Chart, change: Match) -> NamedMethod | None:
    """The most exact name within the words of the change."""
    for name in (*METHODS, "pill", "iud"):
        if any(match.used & change.used for match in chart.all(f"@method:{name}")):
            return name
    return None


def is_another(chart: Chart, named: NamedMethod, known: Circumstances) -> bool:
    """Whether it differs from the method in use. Any fitting is a new implant or IUD."""
    if named == "pill":
        is_new = chart.all("@another_pill")
        return known.method is not None and bool(is_new or METHODS[known.method].route != "pill")
    return named == "iud" or named != known.method or METHODS[named].route == "device"


def unsaved_changes(
    chart: Chart, stages: Sequence[StageFinding], known: Circumstances
) -> Iterator[tuple[str, StageFinding]]:
    """The method changes only with a tap, but advice after unprotected sex must not wait for one.

    Each comes with its value of the kind `contraception`.
    """
    is_in_use = known.method or known.status == "hormonal_contraception"
    if not is_in_use:
        return
    told = [said for said in stages if said.stage in METHOD_STAGES and _was_done(chart, said)]
    own = [said for said in told if _may_name(said.method, known.method)]
    own = [said for said in own if said.ends or not chart.all("@another_pill")]
    if own and all(said.ends for said in own) and not _was_replaced(chart):
        yield "stopped", own[0]
    elif new := [said for said in told if not (said.ends or said in own)]:
        yield from (("switched", said) for said in new[:1] if said.stage != "copper_iud")


def _was_done(chart: Chart, change: StageFinding) -> bool:
    """Unless its own words are only arranged, or were gone for in vain."""

    def is_part_of(name: str) -> bool:
        spans = map(chart.span, chart.all(name))
        return any(start < change.span[1] and change.span[0] < end for start, end in spans)

    if is_part_of("@went_for_removal") and chart.all("@in_vain"):
        return False
    return not is_part_of("@arranged") or bool(chart.all("@attended"))


def _was_replaced(chart: Chart) -> bool:
    stated = (new for new in chart.all("@replaced") if stance(chart, new) is Stance.AFFIRMED)
    clauses = (clause(chart, new) for new in stated)
    return any(not chart.within(own.start, own.stop, "@unreal") for own in clauses)


def is_not_theirs(named: NamedMethod | None, known: Circumstances) -> bool:
    """Someone with an implant who "stopped the pill" still has the implant."""
    return not (known.may_have_switched or _may_name(named, known.method))


def _may_name(named: NamedMethod | None, method: Method | None) -> bool:
    """A word for several kinds, "pill" or "iud", ends the name of each."""
    return not (named and method) or method.endswith(named)
