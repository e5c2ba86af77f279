"""The part of the log that the rules read, with what life stages rule out already removed."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from cyclecore.analysis import Analysis
from cyclecore.analysis.standing import Standing
from cyclecore.health.views import MessageView, When
from cyclecore.log import Log, Stage
from cyclecore.model.fitted import FittedModel
from cyclecore.resources import param
from cyclecore.state import Bleed, Interval, State

DayRange = tuple[date, date]


class Concern(NamedTuple):
    id: str
    when: When
    lines: list[MessageView]
    seen: list[DayRange]
    sources: list[str]
    first_line_seen: date | None = None  # when last, if its lines tell of different signs
    title: str = "title"  # the end of its key


def rule(name: str) -> Any:
    return param("health/patterns", name)


def day_ranges(intervals: Iterable[Interval]) -> list[DayRange]:
    return [(interval.start, interval.end) for interval in intervals]


def dates_of(intervals: Collection[Interval]) -> dict[str, date]:
    """For a line that counts among them: a report may list many more."""
    return {"start": min(i.start for i in intervals), "end": max(i.end for i in intervals)}


def single_days(days: Iterable[date]) -> list[DayRange]:
    return [(day, day) for day in days]


@dataclass(frozen=True)
class Review:
    analysis: Analysis
    earliest: date = date.min  # nothing that ended before it is looked at
    latest: date | None = None  # for looking back as from an earlier day than the analysis's
    is_whole: bool = False  # every look back reaches `earliest`, not just six months or a year
    trusting: bool = False  # as if every doubtful interval had been confirmed
    says_bleeds: bool = False  # of periods too

    @property
    def model(self) -> FittedModel:
        return self.analysis.model

    @property
    def state(self) -> State:
        return self.analysis.state

    @property
    def log(self) -> Log:
        return self.analysis.log

    @property
    def today(self) -> date:
        return self.latest or self.analysis.today

    def days_ago(self, days: int) -> date:
        return max(self.today - timedelta(days), self.earliest)

    @property
    def half_year(self) -> date:
        return self.earliest if self.is_whole else self.days_ago(rule("windows")["recent_days"])

    @property
    def year(self) -> date:
        return self.earliest if self.is_whole else max(self.year_ago, self.earliest)

    @property
    def year_ago(self) -> date:
        """Even if that is before `earliest`. Today is one of the year's days, as in a report."""
        return self.today - timedelta(rule("windows")["year_days"] - 1)

    # The person

    @property
    def age(self) -> int | None:
        return self.log.profile.age(self.today)

    @cached_property
    def stages(self) -> frozenset[Stage]:
        return self.state.stages_on(self.today)

    @property
    def adolescent(self) -> bool:
        return "adolescence" in self.stages

    @property
    def midlife(self) -> bool:
        return self.state.in_midlife(self.today)

    @property
    def limits(self) -> Any:
        return rule("adolescent" if self.adolescent else "adult")

    @cached_property
    def resumed(self) -> date | None:
        """When natural cycles could last start again; `date.max` while they still cannot."""
        today = self.today
        ends = [
            stage.end if stage.end and stage.end <= today else date.max
            for stage in self.state.nursing
            if stage.start <= today
        ]
        ends += (
            date.max if span.holds(today) else span.cycles_resume
            for span in self.state.spans
            if span.holds(today) or (span.start <= today and span in self.state.pauses)
        )
        return max(ends, default=None)

    # Cycles

    def standing(self, *wanted: Standing) -> list[Interval]:
        """The last year's intervals that stand so, oldest first."""
        return [interval for interval, standing in self._standings if standing in wanted]

    @cached_property
    def _standings(self) -> list[tuple[Interval, Standing]]:
        year, today, resumed = self.year, self.today, self.resumed or date.min
        return [
            (interval, "confirmed" if self.trusting and standing == "doubtful" else standing)
            for interval, standing, _ in self.analysis.standings
            if interval.start >= resumed and year <= interval.end <= today
        ]

    def is_running(self, interval: Interval) -> bool:
        return interval.start == self.model.intervals[-1].start

    @cached_property
    def cycles(self) -> list[Interval]:
        """The last year's. The running one is among them once it is confirmed and already long."""
        return [
            cycle
            for cycle in self.standing("cycle", "confirmed")
            if not self.is_running(cycle) or cycle.length > self.limits["longest_cycle"]
        ]

    def counted(self, cycles: Iterable[Interval]) -> list[Interval]:
        """Those whose period has a day from `earliest` on, as in the report's figures.

        One that began before is told of only if it is an absence, and then with its dates.
        """
        periods = self.state.periods
        index = bisect_left(periods, self.earliest, key=attrgetter("last_day"))
        first = periods[index].start if index < len(periods) else date.max
        return [cycle for cycle in cycles if cycle.start >= first]

    def spanning(self, cycles: Collection[Interval]) -> list[Interval]:
        """Those, and every other that lies between them."""
        start, end = dates_of(cycles).values()
        return [cycle for cycle in self.cycles if start <= cycle.start < end]

    def settled(self, cycles: Iterable[Interval]) -> list[Interval]:
        """The counted ones of the last six months, less the first ones after a pause."""
        settling = timedelta(rule("settling_days"))
        return [
            cycle
            for cycle in self.counted(cycles)
            if cycle.end >= self.half_year
            and (not self.resumed or cycle.start - self.resumed >= settling)
        ]

    # Days and periods

    def days_with(self, since: date, *signs: str) -> list[date]:
        """Less those of a pregnancy and of the bleeding after it."""
        days = self.log.days_with(since, self.today, *signs)
        return [day for day in days if not self.state.belongs_to_pregnancy(day)]

    def bleeding_is_expected(self, day: date) -> bool:
        """Around a pregnancy, and on starting or stopping hormonal contraception."""
        if self.state.hrt_behind(day):  # it has rules of its own
            return True
        settling = timedelta(rule("settling_days"))
        return self.state.belongs_to_pregnancy(day) or any(
            span.start <= day < span.cycles_resume and not span.start + settling <= day < span.until
            for span in self.state.spans
            if span.status == "hormonal_contraception"
        )

    def periods(self, since: date) -> Sequence[Bleed]:
        recent = (period for period in self.state.periods if period.last_day >= since)
        return [period for period in recent if not self.bleeding_is_expected(period.start)]

    def worded_for(self, key: str, bleeds: Iterable[Bleed]) -> str:
        """Or its twin that says "bleeds", if they are not all to be called periods."""
        return key if not self.says_bleeds and self.state.are_periods(bleeds) else f"{key}_bleeds"

    def period_around(self, day: date) -> Bleed | None:
        """The period that `day` falls in, or just before or after."""
        margins = rule("around_period")
        latest_start = day + timedelta(margins["days_before"])
        index = bisect_right(self.state.periods, latest_start, key=attrgetter("start"))
        if not index:
            return None
        period = self.state.periods[index - 1]
        reach = max(period.days, margins["days_if_unknown"]) + margins["days_after"]
        return period if (day - period.start).days < reach else None

    def by_period(self, days: Iterable[date]) -> dict[Bleed, list[date]]:
        """Those of `days` that are around a period."""
        around: dict[Bleed, list[date]] = {}
        for day in days:
            if (period := self.period_around(day)) and period.last_day >= self.earliest:
                around.setdefault(period, []).append(day)
        return around
