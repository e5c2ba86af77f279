"""The page of daily ratings: the week before each period beside the week after."""

from datetime import date, timedelta
from typing import TypedDict

from cyclecore.analysis import analyse
from cyclecore.health.messages import source
from cyclecore.health.patterns.review import Review
from cyclecore.health.premenstrual import Pattern, RatingComparison, compare, week, widest_pattern
from cyclecore.health.views import SourceView
from cyclecore.log import Log
from cyclecore.log.ratings import ITEMS, Domain, RatingItem, Scores, rating_on
from cyclecore.resources import param


class RatedPeriodView(TypedDict):
    start: str
    days_before: int  # that were rated
    days_after: int
    over_on: str | None  # the last day of the week after, while that lies ahead
    domains: list[Domain] | None  # those that rose and cleared; None if it is not scored


class RatingItemView(TypedDict):
    item: RatingItem
    before: float  # the mean score
    after: float


class MoodDayView(TypedDict):
    day: int  # 1 is the period's first, and -1 the day before
    score: float | None  # the mean of each day's highest score for mood


class EarlierPatternView(TypedDict):
    showing: int
    scored: int
    since: str


class PremenstrualView(TypedDict):
    pattern: Pattern | None
    scored: int
    showing: int  # of the scored periods, those with the pattern
    earlier: EarlierPatternView | None  # that a year's report has, and the latest periods lack
    fewest_periods: int
    fewest_days: int
    is_hormonal: bool
    periods: list[RatedPeriodView]  # newest first
    items: list[RatingItemView]  # the largest rise first
    by_day: list[MoodDayView]
    sources: list[SourceView]


def premenstrual_view(log: Log, today: date) -> PremenstrualView:
    review = Review(analyse(log, today))
    state, comparison = review.state, compare(review.state)
    return {
        "pattern": comparison.pattern,
        "scored": len(comparison.periods),
        "showing": len(comparison.showing),
        "earlier": None if comparison.shows_pattern else _earlier(review),
        "fewest_periods": param("health/premenstrual", "fewest_periods"),
        "fewest_days": param("health/premenstrual", "fewest_rated_days"),
        "is_hormonal": comparison.is_hormonal,
        "periods": [
            {
                "start": period.bleed.start.isoformat(),
                "days_before": len(period.before),
                "days_after": len(period.after),
                "over_on": str(last) if (last := week(period.bleed, "after")[1]) > today else None,
                "domains": comparison.domains.get(period.bleed.start),
            }
            for period in reversed(comparison.rated)
        ],
        "items": [
            {"item": item, "before": round(before, 1), "after": round(after, 1)}
            for item, before, after in comparison.changes()
        ],
        "by_day": _by_day(state.log, comparison) if comparison.periods else [],
        "sources": [source("cpass"), source("cpass_rules")],
    }


def _earlier(review: Review) -> EarlierPatternView | None:
    widest = widest_pattern(review.state, review.year, review.today)
    if not widest.shows_pattern:
        return None
    since = widest.periods[0].bleed.start.isoformat()
    return {"showing": len(widest.showing), "scored": len(widest.periods), "since": since}


def _by_day(log: Log, comparison: RatingComparison) -> list[MoodDayView]:
    first, last = (
        param("health/premenstrual", "before")[0],
        param("health/premenstrual", "after")[1],
    )
    days: list[MoodDayView] = []
    for offset in range(first, last + 1):
        rated = (rating_on(log, start + timedelta(offset)) for start in comparison.domains)
        worst = [score for scores in rated if scores and (score := _worst_mood(scores))]
        mean = round(sum(worst) / len(worst), 1) if worst else None
        days.append({"day": offset + (offset >= 0), "score": mean})
    return days


def _worst_mood(scores: Scores) -> int:
    domains = param("health/premenstrual", "mood_domains")
    return max(scores.get(item, 0) for domain in domains for item in ITEMS[domain])
