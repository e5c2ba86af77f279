"""A card of next steps, and when it stays put away."""

from collections.abc import Collection, Iterable
from datetime import date

from cyclecore.health.contraception.remedies import StepView
from cyclecore.health.contraception.rules import RulesView
from cyclecore.health.messages import source
from cyclecore.health.views import MessageView
from cyclecore.log.ids import content_id


class StepsView(RulesView):
    id: str  # among the dismissed, it puts these steps away: a word for each thing they rest on
    title: MessageView
    days: list[str]  # of the facts that they rest on
    is_pressing: bool
    choices: list[StepView]


def card_of(
    title: MessageView,
    lines: list[MessageView],
    sources: list[str],
    grounds: Iterable[tuple[date, str]],
    is_pressing: bool = False,
) -> StepsView:
    """Each ground is a day, and what about it calls for these steps."""
    named = sorted({(str(day), what) for day, what in grounds})
    return {
        "id": " ".join(content_id(title["key"], *ground) for ground in named),
        "title": title,
        "lines": lines,
        "sources": list(map(source, sources)),
        "days": sorted({day for day, _ in named}),
        "is_pressing": is_pressing,
        "choices": [],
    }


def together(first: StepsView, second: StepsView) -> StepsView:
    """One card shows at a time, and neither of these can wait behind the other."""
    more = [each for each in second["sources"] if each not in first["sources"]]
    return {
        **first,
        "id": f"{first['id']} {second['id']}",
        "lines": [*first["lines"], *second["lines"]],
        "sources": [*first["sources"], *more],
        "days": sorted({*first["days"], *second["days"]}),
        "is_pressing": first["is_pressing"] or second["is_pressing"],
        "choices": [*first["choices"], *second["choices"]],
    }


def is_put_away(card: StepsView, dismissed: Collection[str]) -> bool:
    """Any new ground brings it back, but not the passing of an old one."""
    return {word for each in dismissed for word in each.split()}.issuperset(card["id"].split())
