"""The one reading of the log: each day's status, and what a positive test still stands for."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter

from cyclecore.log import Log, Status
from cyclecore.log.days import ONE_DAY
from cyclecore.resources import param
from cyclecore.state.bleeding import CYCLICAL, Bleeding
from cyclecore.state.bleeds import Bleed
from cyclecore.state.contraception import Contraception, contraception_on
from cyclecore.state.signs import lingering_after
from cyclecore.state.spans import EXPECTING, Span, pregnancy_days


class State(Bleeding):
    """A span gives the status, and the first period after a pregnancy ends its aftermath."""

    @staticmethod
    def of(log: Log, today: date) -> "State":
        """The same one for every caller, until the log or the day changes."""
        return log.read_by(State, today)

    def status_on(self, day: date) -> Status:
        if span := self.span_on(day):
            return span.status
        return "after_pregnancy" if self.awaits_period_after(day) else "cycling"

    def awaits_period_after(self, day: date) -> Span | None:
        """The pregnancy with no period since. Hormones taken soon after a birth bring none back."""
        over = (span for span in reversed(self.pauses) if span.until <= day)
        last = ended = next(over, None)
        while ended and ended.status == "hormonal_contraception":
            ended = next(over, None)
        if not ended or not (ended.status == "pregnant" or ended.lapsed):
            return None
        is_recent = day - ended.until <= pregnancy_days("warning_signs")
        still_holds = ended.outcome == "birth" and (is_recent or self.is_nursing_on(day))
        has_returned = self.has_period(ended.cycles_resume, day)
        return ended if (ended is last or still_holds) and not has_returned else None

    @cached_property
    def status(self) -> Status:
        return self.status_on(self.today)

    @cached_property
    def contraception(self) -> Contraception | None:
        """Today's."""
        return contraception_on(self, self.today)

    def follows_a_break(self, bleed: Bleed) -> bool:
        """Whether a bleed on hormones is known to come from a break in them, or from their end."""
        if self.hrt_on(bleed.start) or not (span := self.span_on(bleed.start)):
            return True
        return bool(span.stage and span.stage.regimen and span.stage.regimen.break_days)

    def belongs_to_pregnancy(self, day: date) -> bool:
        """Or to the bleeding after one. The period that dates it was a period like any other."""
        if bleed := self.bleed_on(day):
            if bleed.kind in CYCLICAL:
                return False
            if bleed.kind.endswith("_pregnancy"):
                return True
        return self.is_around_pregnancy(day)

    @cached_property
    def possible_losses(self) -> list[date]:
        """The days on which bleeding ended a positive test. Cycles are counted from there."""
        ends = (span.until for span in self.spans if span.status == "positive_test")
        return [day for day in ends if self.bleed_on(day)]

    def are_periods(self, bleeds: Iterable[Bleed]) -> bool:
        """Whether to call them so: none came on hormones."""
        return all(bleed.kind == "period" for bleed in bleeds)

    def overtaken_test(self, day: date) -> Span | None:
        """A positive test that only a period has lately ended. Such bleeding may be a loss."""
        tests = [s for s in self.spans if s.status == "positive_test" and s.until <= day]
        if not tests or day - tests[-1].until > pregnancy_days("in_doubt"):
            return None
        test, pause = tests[-1], self.last_span_over_by(day)
        ruled_out = self.log.days_with(test.start + ONE_DAY, day, "pregnancy_test:negative")
        is_explained = pause and pause.status in EXPECTING and pause.until >= test.until
        is_open = self.has_period(test.until, day) and not self.is_expecting(day)
        return test if is_open and not (ruled_out or is_explained) else None

    @cached_property
    def lingering_test(self) -> tuple[date, Span] | None:
        """The last test, if it was positive, and the pregnancy just before that accounts for it.

        It stands until the next period. After a loss it may be a new pregnancy, and stands as long
        as any test. After a birth it goes once a test could no longer have stayed positive.
        """
        return self._lingering_test_unless_period_by(self.today)

    def unsettled_test(self, day: date) -> tuple[date, Span] | None:
        """A lingering test, for some weeks even after a period: only a negative one settles it."""
        return self._lingering_test_unless_period_by(day - pregnancy_days("in_doubt") - ONE_DAY)

    def is_test_in_doubt(self, day: date) -> bool:
        """Whether a positive test may still mean a pregnancy, though none is taken to go on."""
        if self.overtaken_test(day) or self.lingering_test:
            return True
        # A first period settles a test that had time to fade. A later one may be a new loss.
        test = self.unsettled_test(day)
        faded_by = test and test[1].until + pregnancy_days("test_lingers")
        return bool(faded_by and self._lingering_test_unless_period_by(faded_by))

    def _lingering_test_unless_period_by(self, last: date) -> tuple[date, Span] | None:
        if not (tests := self.log.observations("pregnancy_test")):
            return None
        day = tests[-1].day
        ended = lingering_after(self._recorded, day)
        if not ended or "pregnancy_test:positive" not in self.log.tags(day):
            return None
        stands = pregnancy_days("test_lapses" if ended.outcome == "loss" else "test_lingers")
        is_superseded = any(span.status in EXPECTING and span.until > day for span in self.spans)
        is_overtaken = is_superseded or (day < last and self.has_period(day + ONE_DAY, last))
        return None if is_overtaken or self.today - day > stands else (day, ended)

    def may_be_pregnant_again(self, day: date) -> bool:
        """Whether a positive test stands, and the last pregnancy is too long ago to explain it."""
        if not self.lingering_test:
            return False
        tested, ended = self.lingering_test
        is_long_ago = day - ended.until > pregnancy_days("test_lingers")
        return ended.outcome == "loss" and is_long_ago and tested <= day

    def year_without_period(self, day: date) -> Bleed | None:
        """The last period, if it lies so far before `day` that the menopause may have come."""
        for span in (span for span in self.spans if span.is_hrt and span.start <= day):
            since = (p for p in self.periods if span.start <= p.start and p.last_day < day)
            earlier = self._year_without_period(span.start - ONE_DAY)
            if earlier and all(period.kind == "withdrawal" for period in since):
                return earlier  # HRT that began after such a year does not undo it
        return self._year_without_period(day)

    def _year_without_period(self, day: date) -> Bleed | None:
        index = bisect_right(self.periods, day - ONE_DAY, key=attrgetter("last_day"))
        a_year = timedelta(param("stages", "menopause")["days_without_period"])
        if not index or not self.in_midlife(day) or day - self.periods[index - 1].last_day < a_year:
            return None
        paused = any(s.start <= day and day - a_year < s.cycles_resume for s in self.spans)
        return None if paused else self.periods[index - 1]
