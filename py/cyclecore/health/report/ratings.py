"""The daily ratings: the highest items, and then each period that could be compared."""

from typing import NamedTuple

from cyclecore.health.premenstrual import compare_all
from cyclecore.health.report.excerpt import NOTHING, Excerpt
from cyclecore.health.report.markup import Html, joined, small, table, tag
from cyclecore.log.ratings import ALL_ITEMS, SCORES, scores_in
from cyclecore.resources import param

MOST_IN_BRIEF = 2
MOST_ITEMS = 8


class RatedItem(NamedTuple):
    name: str
    high_days: int
    mean: float


def in_brief(excerpt: Excerpt) -> Html:
    """Whoever only rates their days would otherwise have no symptom on the first page."""
    high = [item for item in _highest(excerpt)[:MOST_IN_BRIEF] if item.high_days]
    if not high:
        return Html()
    items = "; ".join(f"{item.name} ({excerpt.number(item.high_days)})" for item in high)
    days = len(excerpt.days_with("rating"))
    return tag("p", excerpt.say("report.ratings.most", days=days, high=_high_score(), items=items))


def in_full(excerpt: Excerpt) -> Html | None:
    if not excerpt.days_with("rating"):
        return _by_period(excerpt) or None
    rows = [
        (item.name, excerpt.count(item.high_days), excerpt.number(item.mean))
        for item in _highest(excerpt)[:MOST_ITEMS]
    ]
    columns = "highest", "high_days", "mean"
    head = (excerpt.say(f"report.ratings.{key}", high=_high_score()) for key in columns)
    return joined(
        tag("p", _rated(excerpt), " ", excerpt.say("report.ratings.apart")),
        table(head, rows, "plain") if rows else Html(),
        _by_period(excerpt),
    )


def _high_score() -> int:
    return int(param("health/premenstrual", "high_score"))


def _rated(excerpt: Excerpt) -> str:
    days = excerpt.days_with("rating")
    dates = excerpt.span(days[0], days[-1])
    return excerpt.say("report.ratings.rated", count=len(days), dates=dates)


def _highest(excerpt: Excerpt) -> list[RatedItem]:
    """Those that were ever above "not at all", by their high days and then by their mean."""
    ratings = excerpt.log.observations("rating", excerpt.first, excerpt.last)
    days, high, items = [scores_in(seen.value) for seen in ratings], _high_score(), []
    for item in ALL_ITEMS:
        scores = [day[item] for day in days if item in day]
        if any(score > SCORES[0] for score in scores):
            name, mean = excerpt.say(f"rating.item.{item}"), sum(scores) / len(scores)
            items.append(RatedItem(name, sum(score >= high for score in scores), mean))
    return sorted(items, key=lambda item: (-item.high_days, -item.mean))


def _by_period(excerpt: Excerpt) -> Html:
    comparison, say = compare_all(excerpt.state, excerpt.first, excerpt.last), excerpt.say
    if not comparison.periods:
        return Html()
    periods = (
        (
            excerpt.day(bleed.start),
            f"{excerpt.number(len(before))}, {excerpt.number(len(after))}",
            ", ".join(say(f"rating.domain.{d}") for d in comparison.domains[bleed.start])
            or NOTHING,
        )
        for bleed, before, after in comparison.periods
    )
    items = [
        (say(f"rating.item.{item}"), excerpt.number(before), excerpt.number(after))
        for item, before, after in comparison.changes()[:MOST_ITEMS]
        if round(before, 1) > round(after, 1)  # as they are printed
    ]
    head = (say(f"report.ratings.{key}") for key in ("item", "before", "after"))
    return joined(
        table(
            (say(f"report.ratings.{key}") for key in ("period", "days", "rose")), periods, "plain"
        ),
        table(head, items, "plain") if items else Html(),
        small(say("premenstrual.method")),
        small(say("premenstrual.hormonal")) if comparison.is_hormonal else Html(),
    )
