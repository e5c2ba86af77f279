"""Which symptoms the report compares across a turning point."""

from cyclecore.health.report.burden import MOST_IN_BRIEF, TOLD_ELSEWHERE
from cyclecore.health.report.excerpt import Excerpt
from cyclecore.model.symptoms.change import Comparison, before_and_after
from cyclecore.model.symptoms.record import ANY_PAIN
from cyclecore.model.symptoms.sides import days_across, record_across
from cyclecore.model.symptoms.stand_ins import is_logged_otherwise
from cyclecore.model.symptoms.turning_points import TurningPoint

MOST_GRAVE = 3


def comparisons_across(excerpt: Excerpt, point: TurningPoint) -> dict[str, Comparison]:
    """By printed name. One that neither side has is none: 0 against 0 is not "no change"."""
    if point not in excerpt.comparisons:
        names = _outcomes(excerpt, point)
        every = {name: _comparison(excerpt, name, point, len(names)) for name in names}
        excerpt.comparisons[point] = {
            excerpt.name("symptom", name): each
            for name, each in every.items()
            if each.lack or each.before.present_days or each.after.present_days
        }
    return excerpt.comparisons[point]


def _outcomes(excerpt: Excerpt, point: TurningPoint) -> list[str]:
    """By their burden over both sides together, since a search of the differences would find one.

    The gravest come first, since many mild days outweigh a few disabling ones. Pain of any kind
    tells less than one that has a place, and comes last. One that stopped before the report's
    dates counts too, or a treatment would lose its best result.
    """
    around = excerpt.burdens_between(*days_across(excerpt.state, point))
    had = {each.record.symptom: each for each in around}
    heaviest = [name for name in had if name not in TOLD_ELSEWHERE]
    gravest = sorted((n for n in heaviest if had[n].grave_days), key=lambda n: -had[n].gravity)
    chosen = *gravest[:MOST_GRAVE], *heaviest[:MOST_IN_BRIEF], *had.keys() & {"flooding"}
    return sorted(dict.fromkeys(chosen), key=lambda symptom: symptom == ANY_PAIN)


def _comparison(excerpt: Excerpt, symptom: str, point: TurningPoint, among: int) -> Comparison:
    """Leaving out the ratings that took a symptom's place must not make it a recovery."""
    comparison = before_and_after(excerpt.state, symptom, point, among)
    whole = excerpt.unabridged.state
    if comparison.changes and whole is not excerpt.state:
        record = record_across(whole, symptom, point)
        if is_logged_otherwise(whole.log, record, point.day):
            return comparison._replace(changes=(), lack="logged_otherwise")
    return comparison
