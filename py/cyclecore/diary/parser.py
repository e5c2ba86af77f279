"""The door to the diary: text in, dated findings out."""

from collections.abc import Sequence
from datetime import date

from cyclecore.diary.circumstances import ORDINARY, Circumstances, known_classes
from cyclecore.diary.doubts import doubt_findings
from cyclecore.diary.findings import ParsedEntry
from cyclecore.diary.grammar.absence import absence_claims
from cyclecore.diary.grammar.amounts import setting
from cyclecore.diary.grammar.blood_pressure import is_no_raised_reading
from cyclecore.diary.grammar.claims import Claim, read_claims
from cyclecore.diary.grammar.dosage import overdoses, own_doses
from cyclecore.diary.grammar.implicit_subject import implicit_subject_claims
from cyclecore.diary.grammar.injury_filter import is_from_an_injury, may_be_from_elsewhere
from cyclecore.diary.guesser.guesses import guess_claims
from cyclecore.diary.guesser.network import Network, load_network
from cyclecore.diary.observations import to_findings
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.lexicon import load_lexicon
from cyclecore.diary.timing.dates import Clock
from cyclecore.diary.timing.lost_days import may_have_another_cause
from cyclecore.diary.timing.stages import stage_findings, tells_of_a_stage
from cyclecore.diary.timing.treatments import is_of_a_stopped_course, treatment_findings
from cyclecore.diary.unsaved import unsaved_findings
from cyclecore.log import OwnWord


def parse_entry(
    text: str,
    written_on: date,
    *,
    own_words: Sequence[OwnWord] = (),
    last_period_start: date | None = None,
    circumstances: Circumstances = ORDINARY,
) -> ParsedEntry:
    """Read a diary entry in any mix of the lexicons' languages.

    `own_words` beat the lexicons. Bleeding soon after `last_period_start` starts no new period,
    and once the next is due, a start need not name it. `circumstances` decide which signs are
    urgent, and whether bleeding can be a period.
    Raises `InputError` for a text longer than `MAX_ENTRY_CHARS`.
    """
    return parse_with(load_network(), text, written_on, own_words, last_period_start, circumstances)


def parse_with(
    network: Network | None,
    text: str,
    written_on: date,
    own_words: Sequence[OwnWord] = (),
    last_period_start: date | None = None,
    circumstances: Circumstances = ORDINARY,
) -> ParsedEntry:
    """`parse_entry` with another learnt model, or with the grammar alone."""
    chart = Chart(text, load_lexicon(), own_words, circumstances.courses)
    claims = list(read_claims(chart, known_classes(circumstances)))
    if network:
        claims += guess_claims(chart, network, claims)
    claims = [
        claim._replace(is_sure=False) if _has_a_doubtful_source(chart, claim, claims) else claim
        for claim in claims
        if not (is_from_an_injury(chart, claim) or is_of_a_stopped_course(chart, claim))
        if not is_no_raised_reading(claim)
    ]
    if circumstances.has_other_pills:
        claims = [c._replace(is_sure=False) if c.label.startswith("pill:") else c for c in claims]
    claims += [*own_doses(chart, claims), *overdoses(claims)]
    is_due = circumstances.expects_a_period and _is_due(written_on, last_period_start)
    claims += implicit_subject_claims(chart, [c for c in claims if c.is_sure], is_due)
    claims += absence_claims(chart)
    clock = Clock(written_on, circumstances.date_order, last_period_start)
    stages = stage_findings(chart, clock, circumstances)
    findings = to_findings(chart, claims, clock, last_period_start, circumstances)
    findings += tuple(doubt_findings(chart, findings, clock, circumstances))
    return ParsedEntry(
        (*findings, *unsaved_findings(chart, stages, written_on, circumstances)),
        stages,
        treatment_findings(text, chart, claims, clock),
        tells_of_a_stage(chart),
    )


def _has_a_doubtful_source(chart: Chart, claim: Claim, claims: Sequence[Claim]) -> bool:
    return may_be_from_elsewhere(chart, claim) or may_have_another_cause(chart, claim, claims)


def _is_due(day: date, last_period_start: date | None) -> bool | None:
    if last_period_start is None:
        return None
    return bool((day - last_period_start).days >= setting("due_after_days"))
