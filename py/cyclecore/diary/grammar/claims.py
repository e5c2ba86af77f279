"""Settle which of the lexicon's matches an entry really states."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from cyclecore.diary.grammar.acts import act_stance, is_only_mentioned
from cyclecore.diary.grammar.cues import clause, may_deny_something_else
from cyclecore.diary.grammar.scope import Stance, is_about, is_in_doubt, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.lexicon import Rule
from cyclecore.diary.phrases.matching import Match
from cyclecore.log import KINDS

# What a denial tells us. "Not stressed" is not "calm", so most denials tell nothing.
_WHEN_DENIED = {
    "sleep:good": "sleep:poor",
    "lh:positive": "lh:negative",
    "pill:taken": "pill:missed",
    "contraception:new_pack": "contraception:not_started",
    "contraception:new_patch": "contraception:forgot",
    "contraception:new_ring": "contraception:forgot",
    "contraception:put_back": "contraception:forgot",
    "pregnancy_test:positive": "pregnancy_test:negative",
}
# A label, and the broader one that it makes needless.
BROADER = {
    "symptom:migraine": "symptom:headache",
    "symptom:anxiety": "stress:high",
    "symptom:night_sweats": "symptom:hot_flashes",
}
_INFERRED_CONFIDENCE = 0.78


class Claim(NamedTuple):
    """Something that the entry states, before it is given a day and an amount."""

    label: str
    match: Match
    confidence: float
    is_inferred: bool = False  # it follows from a phrase, but is not that phrase's own label
    is_sure: bool = True  # if not, it is only suggested


def inferred(label: str, match: Match) -> Claim:
    return Claim(label, match._replace(rule=Rule(label)), _INFERRED_CONFIDENCE, is_inferred=True)


def read_claims(chart: Chart, known: Mapping[str, bool]) -> Iterator[Claim]:
    """`known` settles some of the rules' conditions, whatever the entry says."""

    def any_affirmed(matches: Iterable[Match]) -> bool:
        return any(stance(chart, match) is Stance.AFFIRMED for match in matches)

    @cache
    def is_affirmed(name: str) -> bool:
        return known[name] if name in known else any_affirmed(chart.all(name))

    def is_explained(match: Match, name: str) -> bool:
        if name in known:
            return known[name]
        sentence = clause(chart, match, edges=("@stop",))
        return any_affirmed(chart.within(sentence.start, sentence.stop, name))

    @cache
    def holds(match: Match) -> bool:
        rule = match.rule
        if any(chart.at(index, f"@except:{rule.label}") for index in match.used):
            return False
        if rule.about and not is_about(chart, match, rule.about, rule.among):
            return False
        is_met = all(map(is_affirmed, rule.alongside))
        return is_met and not any(is_explained(match, name) for name in rule.unless)

    for match in filter(holds, chart.all("@finding")):
        rivals = chart.within(match.start, match.end, "@finding")
        if any(_outranks(rival, match) and holds(rival) for rival in rivals):
            continue
        label = _label(match, act_stance(chart, match, stance(chart, match)))
        if label == f"no_{match.label}" and may_deny_something_else(chart, match):
            yield Claim(match.label, match, _confidence(chart, match), is_sure=False)
        elif label:
            # A missed emergency costs more than a message that was not needed.
            is_doubted = not label.startswith("urgent:") and is_in_doubt(chart, match)
            is_sure = match.rule.is_sure and not (is_doubted or is_only_mentioned(chart, match))
            yield Claim(label, match, _confidence(chart, match), is_sure=is_sure)


def excludes(label: str, other: str) -> bool:
    """Whether two labels answer the same question, as "sleep:good" and "sleep:poor" do."""
    family = _family(label)
    is_list = family in KINDS and (KINDS[family].is_list or family == "dose")
    return label == other or (family == _family(other) and not is_list)


def _outranks(rival: Match, match: Match) -> bool:
    """The fuller reading wins: "slept well" loses to "have not slept well in days"."""
    if BROADER.get(rival.label) == match.label:
        return True
    return match.used < rival.used and excludes(rival.label, match.label)


def _family(label: str) -> str:
    return "period" if label.startswith("period_") else label.partition(":")[0]


def _label(match: Match, found: Stance) -> str | None:
    if found is Stance.AFFIRMED:
        return match.label
    if found is Stance.UNREAL:
        return None
    if match.label.startswith("symptom:"):
        return f"no_{match.label}"
    return _WHEN_DENIED.get(match.label)


def _confidence(chart: Chart, match: Match) -> float:
    """A rank, not a probability: the person's own words, then whole phrases, then inferences."""
    if match.used <= chart.own:
        return 1.0
    return 0.8 if match.rule.is_conditional else 0.95
