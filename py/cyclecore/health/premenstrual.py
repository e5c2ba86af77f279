"""Daily ratings before and after each period, compared by the rules of C-PASS.

Eisenlohr-Moul and others, American Journal of Psychiatry 2017, as their package `cpass` has them.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain
from typing import Any, Literal, NamedTuple

from cyclecore.log.ratings import ALL_ITEMS, ITEMS, SCORES, Domain, Scores, scores_in
from cyclecore.resources import param
from cyclecore.state import CYCLICAL, Bleed, State

# In C-PASS's terms these are no diagnosis, menstrually related mood disorder, and PMDD.
Pattern = Literal["not_shown", "mood", "mood_and_more"]


class RatedPeriod(NamedTuple):
    bleed: Bleed
    before: list[Scores]  # one for each rated day
    after: list[Scores]

    @property
    def is_scored(self) -> bool:
        return bool(min(len(self.before), len(self.after)) >= _rule("fewest_rated_days"))

    def scores(self, item: str) -> tuple[list[int], list[int]]:
        before, after = ([d[item] for d in week if item in d] for week in (self.before, self.after))
        return before, after

    def rises_and_clears(self, item: str, highest: int) -> bool:
        """High on enough days before, on none after, and by enough of the person's own range."""
        high, (before, after) = _rule("high_score"), self.scores(item)
        if min(len(before), len(after)) < _rule("fewest_rated_days"):
            return False
        rise = round(100 * (_mean(before) - _mean(after)), 6)
        return bool(
            sum(score >= high for score in before) >= _rule("fewest_high_days")
            and max(after) < high
            and rise >= _rule("rise_percent") * (highest - SCORES[0])
        )

    def domains(self, highest: int) -> list[Domain]:
        scored = (domain for domain in ITEMS if domain != "interference")
        return [d for d in scored if any(self.rises_and_clears(i, highest) for i in ITEMS[d])]


class RatingComparison(NamedTuple):
    """The periods with enough rated days on both sides, oldest first."""

    domains: dict[date, list[Domain]]  # those that rose and cleared, by the period's start
    periods: list[RatedPeriod]
    rated: list[RatedPeriod]  # also those with too few days, or whose week after is not over

    @property
    def is_hormonal(self) -> bool:
        """Some were withdrawal bleeds, which the rules were not made for."""
        return any(period.bleed.kind != "period" for period in self.periods)

    @property
    def with_mood(self) -> list[date]:
        core = set(_rule("mood_domains"))
        return [start for start, domains in self.domains.items() if core & set(domains)]

    @property
    def with_more(self) -> list[date]:
        fewest = _rule("fewest_domains")
        return [start for start in self.with_mood if len(self.domains[start]) >= fewest]

    @property
    def pattern(self) -> Pattern | None:
        """None until enough periods have been rated."""
        if len(self.periods) < _rule("fewest_periods"):
            return None
        enough = max(_rule("fewest_periods"), len(self.periods) / 2)
        if len(self.with_more) >= enough:
            return "mood_and_more"
        return "mood" if len(self.with_mood) >= enough else "not_shown"

    @property
    def shows_pattern(self) -> bool:
        return self.pattern in ("mood", "mood_and_more")

    @property
    def showing(self) -> list[date]:
        """The periods that the pattern rests on."""
        return self.with_more if self.pattern == "mood_and_more" else self.with_mood

    def among(self, bleeds: Sequence[Bleed]) -> "RatingComparison":
        """A part of it, in which each period has the verdict that it has in the whole."""
        periods = [period for period in self.periods if period.bleed in bleeds]
        domains = {period.bleed.start: self.domains[period.bleed.start] for period in periods}
        return RatingComparison(domains, periods, [p for p in self.rated if p.bleed in bleeds])

    def changes(self) -> list[tuple[str, float, float]]:
        """Each item with its mean before and after, the largest rise first."""
        rows = []
        for item in ALL_ITEMS:
            weeks = [period.scores(item) for period in self.periods]
            before, after = ([score for pair in weeks for score in pair[side]] for side in (0, 1))
            if before and after:
                rows.append((item, _mean(before), _mean(after)))
        return sorted(rows, key=lambda row: row[2] - row[1])


def compare(state: State, first: date = date.min, last: date = date.max) -> RatingComparison:
    """Of the latest periods, so that the answer follows the present."""
    return _compare(state, _bleeds(state, first, last)[-_rule("periods_looked_at") :])


def compare_all(state: State, first: date, last: date) -> RatingComparison:
    return _compare(state, _bleeds(state, first, last))


def widest_pattern(state: State, first: date, last: date) -> RatingComparison:
    """Of all the periods, unless only a run of them shows a pattern: then of the latest such."""
    bleeds, size = _bleeds(state, first, last), _rule("periods_looked_at")
    whole = _compare(state, bleeds)
    runs = (whole.among(bleeds[end - size : end]) for end in range(len(bleeds), size - 1, -1))
    return next((part for part in chain([whole], runs) if part.shows_pattern), whole)


def _bleeds(state: State, first: date, last: date) -> list[Bleed]:
    """Those whose week before lies within the dates, less those before any rating."""
    ratings = state.log.observations("rating")
    first -= timedelta(_rule("before")[0])
    since = max(first, ratings[0].day - timedelta(_rule("after")[1])) if ratings else date.max
    return [b for b in state.bleeds if b.kind in CYCLICAL and since <= b.start <= last]


def _compare(state: State, bleeds: Sequence[Bleed]) -> RatingComparison:
    every = (
        RatedPeriod(b, _scores(state, b, "before"), _scores(state, b, "after")) for b in bleeds
    )
    rated = [period for period in every if period.before or period.after]
    days = (day for period in rated for day in (*period.before, *period.after))
    highest = max((max(day.values()) for day in days), default=SCORES[0])
    # Until the week after is over, one more bad day could still undo "cleared".
    scored = [p for p in rated if p.is_scored and week(p.bleed, "after")[1] <= state.today]
    domains = {period.bleed.start: period.domains(highest) for period in scored}
    return RatingComparison(domains, scored, rated)


def week(bleed: Bleed, side: Literal["before", "after"]) -> tuple[date, date]:
    first, last = _rule(side)
    return bleed.start + timedelta(first), bleed.start + timedelta(last)


def _scores(state: State, bleed: Bleed, side: Literal["before", "after"]) -> list[Scores]:
    ratings = state.log.observations("rating", *week(bleed, side))
    return [scores for seen in ratings if (scores := scores_in(seen.value))]


def _mean(scores: Sequence[float]) -> float:
    return sum(scores) / len(scores)


def _rule(name: str) -> Any:
    return param("health/premenstrual", name)
