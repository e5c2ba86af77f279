"""A line that doubts, asks about or half tells of a slip marks nothing, but still gets an answer.

The lexicons cannot list every way to say it, so this needs only a subject and a sign of trouble.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from cyclecore.diary.circumstances import Circumstances, known_classes
from cyclecore.diary.findings import Finding
from cyclecore.diary.grammar.acts import is_undone
from cyclecore.diary.grammar.cues import clause, is_reached
from cyclecore.diary.grammar.ownership import Owner, owner
from cyclecore.diary.grammar.scope import NEGATORS
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest
from cyclecore.diary.timing.date_phrases import date_phrases
from cyclecore.diary.timing.dates import Clock, when_named
from cyclecore.diary.timing.timeline import SLIPS
from cyclecore.log import Observation

# The words for a method, and the circumstance in which they mean the writer's own.
_METHODS = {
    "@any_pill": "@uses_pill",
    "@patch": "@uses_patch",
    "@ring": "@uses_ring",
    "@uses_injection": "@uses_injection",
}
_ANSWERED = (
    *SLIPS, "pill:late", "contraception:sick", "sex:unprotected",
    "medicine:emergency_contraception",
)  # fmt: skip
_REACH = 5  # tokens
_RECENT = timedelta(14)


def doubt_findings(
    chart: Chart, findings: Sequence[Finding], clock: Clock, known: Circumstances
) -> Iterator[Finding]:
    """One at most, and none where what the line records brings advice of its own."""
    recorded = [found for found in findings if found.standing == "recorded"]
    if known.needs_no_method or known.is_trying or not known.expects_a_period:
        return
    if any(":".join(found.observation[1:3]) in _ANSWERED for found in recorded):
        return
    for subject in _doubted(chart, known):
        start, end = span = chart.span(subject)
        is_read = any(found.span[0] <= start and end <= found.span[1] for found in recorded)
        if not is_read and _is_theirs_and_recent(chart, subject, clock):
            seen = Observation(clock.today, "contraception", "unsure", recorded_on=clock.today)
            yield Finding(seen, span, 1.0)
            return


def _doubted(chart: Chart, known: Circumstances) -> Iterator[Match]:
    in_use = known_classes(known)
    names = [name for name, use in _METHODS.items() if in_use.get(use)]
    for name in names or ([] if known.method else ["@the_pill"]):
        for method in fullest(chart.all(name)):
            is_unsure = _signs(chart, method, "@unsure") and _signs(chart, method, "@handled")
            if is_unsure or _went_wrong(chart, method):
                yield method
    for condom in chart.all("@any_condom"):
        if _signs(chart, condom, "@unsure") or _went_wrong(chart, condom):
            yield condom
    yield from (pill for pill in chart.all("@emergency_pill") if _signs(chart, pill, "@sought"))
    yield from (act for act in chart.all("@finding") if is_undone(chart, act))


def _went_wrong(chart: Chart, subject: Match) -> bool:
    own = clause(chart, subject)
    signs = (sign for sign in _signs(chart, subject, "@mishap") if sign.start in own)
    return any(not any(is_reached(chart, sign, cue) for cue in NEGATORS) for sign in signs)


def _signs(chart: Chart, subject: Match, name: str) -> list[Match]:
    """Those near it in its sentence, unless the words of either mean something else."""
    sentence = clause(chart, subject, edges=("@stop",))
    return [
        sign
        for sign in chart.within(sentence.start, sentence.stop, name)
        if subject.distance(sign) <= _REACH
        if not any(chart.at(index, "@no_doubt") for index in subject.used | sign.used)
    ]


def _is_theirs_and_recent(chart: Chart, subject: Match, clock: Clock) -> bool:
    own = clause(chart, subject)
    is_hearsay = any(is_reached(chart, subject, cue) for cue in ("@hearsay", "@hearsay_after"))
    if is_hearsay or chart.within(own.start, own.stop, "@long_ago"):
        return False
    named = filter(None, (when_named(p, clock) for p in date_phrases(chart, own.start, own.stop)))
    is_recent = all(clock.today - when.day <= _RECENT for when in named)
    is_shared = chart.at(subject.start, "@any_condom") and chart.within(own.start, own.stop, "@he")
    return is_recent and bool(is_shared or owner(chart, subject) is not Owner.ANOTHER)
