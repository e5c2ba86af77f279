"""How much of a medicine a line says was taken."""

from collections.abc import Iterator, Sequence
from math import prod

from cyclecore.diary.grammar.claims import Claim, inferred
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.lexicon import Rule
from cyclecore.diary.phrases.matching import Match
from cyclecore.log.kinds import MEDICINES, MOST_TAKEN
from cyclecore.resources import param


def count_of(chart: Chart, medicine: Match) -> float | None:
    """The 2 of "took 2 buscopan"."""
    counts = (found.numbers[0] for found in _around(chart, medicine, "@counted"))
    return next((count for count in counts if 0 < count <= MOST_TAKEN), None)


def dose_of(chart: Chart, medicine: Match) -> Match | None:
    """Its numbers multiply to milligrams."""
    doses = _around(chart, medicine, "@dosed")
    return max(doses, key=lambda dose: len(dose.used), default=None)


def milligrams(dose: Match) -> float:
    return round(prod(dose.numbers), 3)


def own_doses(chart: Chart, claims: Sequence[Claim]) -> Iterator[Claim]:
    """Of the person's own medicines. The lexicons read those of the others."""
    for claim in claims:
        kind, _, name = claim.label.partition(":")
        if kind == "medicine" and name not in MEDICINES and (dose := dose_of(chart, claim.match)):
            label = f"dose:{name}"
            yield claim._replace(label=label, match=dose._replace(rule=Rule(label)))


def overdoses(claims: Sequence[Claim]) -> Iterator[Claim]:
    """More paracetamol than a whole day allows, which does harm before it is felt."""
    most = param("health/urgent", "most_paracetamol_mg")
    for claim in claims:
        if claim.label == "dose:paracetamol" and claim.is_sure and milligrams(claim.match) > most:
            yield inferred("urgent:overdose", claim.match)


def _around(chart: Chart, medicine: Match, name: str) -> list[Match]:
    return [m for m in chart.within(medicine.start, medicine.end, name) if m.numbers]
