"""What the learnt model suggests where the grammar found nothing. It never overrules it."""

import math
from collections.abc import Sequence

import numpy as np

from cyclecore.diary.grammar.amounts import setting
from cyclecore.diary.grammar.claims import BROADER, Claim, excludes
from cyclecore.diary.grammar.scope import NEGATORS, Stance, stance
from cyclecore.diary.guesser.features import entry_features, windows
from cyclecore.diary.guesser.network import Floats, Network
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, token_run

_HIGHEST_CONFIDENCE = 0.75  # below anything that the grammar states
_FINE_REACH = 3  # tokens, as in "my back is fine"
_TELLING_SHARE = 0.4  # of the most telling word's weight, for a word to be part of the span


def guess_claims(chart: Chart, network: Network, stated: Sequence[Claim]) -> list[Claim]:
    if not (features := entry_features(chart)):
        return []
    runs, vectors = windows(len(features)), network.embed(features)
    hidden = network.hidden(vectors, runs)
    log_odds = network.log_odds(hidden)

    # The grammar has had its say on whatever it affirmed, denied or saw to be unreal.
    judged = {match.label for match in chart.all("@finding") if not match.rule.is_conditional}
    judged |= {BROADER[label] for label in judged & BROADER.keys()}
    if chart.all("@sleep_hours"):
        judged |= {"sleep:good", "sleep:poor"}
    spoken_for = {index for claim in stated for index in claim.match.used}
    claims = list(stated)
    for column in np.argsort(-log_odds.max(axis=0)):
        label, best = network.labels[column], log_odds[:, column].argmax()
        probability = (1 + math.tanh(log_odds[best, column] / 2)) / 2
        if probability < setting("guess_threshold"):
            break
        if label in judged or any(excludes(claim.label, label) for claim in claims):
            continue
        start, first = runs.starts[best], chart.written[runs.starts[best]]
        direction = network.output[:, column] * (hidden[best] > 0)
        evidence = vectors[start : runs.ends[best]] @ direction  # each token's part in the odds
        match = _telling_words(label, first, evidence)
        key_word = first + int(evidence.argmax())
        if key_word not in spoken_for and _is_open(chart, match, key_word):
            confidence = round(probability * _HIGHEST_CONFIDENCE, 2)
            claims.append(Claim(label, match, confidence, is_sure=False))
    return claims[len(stated) :]


def _telling_words(label: str, first: int, evidence: Floats) -> Match:
    strongest = evidence.max()
    (telling,) = np.nonzero(evidence >= min(strongest, strongest * _TELLING_SHARE))
    return token_run(label, first + int(telling[0]), first + int(telling[-1]) + 1)


def _is_open(chart: Chart, match: Match, key_word: int) -> bool:
    """Whether these words are the writer's own, and not yet accounted for."""
    if match.label.startswith("flow:") and not (chart.all("@bleed") or chart.all("@pad")):
        return False  # bleeding can start a period, so it takes more than a likeness
    if match.label == "sleep:good" and not chart.all("@of_the_night"):
        return False  # a good day is not a good night
    is_masked = chart.at(key_word, "nothing") or chart.at(key_word, f"@except:{match.label}")
    if is_masked or not chart.own.isdisjoint(match.used):
        return False
    if chart.within(key_word, key_word + _FINE_REACH, "@fine") and "symptom:" in match.label:
        return False
    # The model is poor at negation, so a negator among its words is left to the grammar.
    words = match.used.difference(*(cue.used for name in NEGATORS for cue in chart.all(name)))
    return stance(chart, match._replace(used=words)) is Stance.AFFIRMED
