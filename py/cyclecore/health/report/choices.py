"""The person's options, checked and with their defaults filled in."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from cyclecore.analysis import Analysis, analyse
from cyclecore.errors import InputError
from cyclecore.health.views import (
    DEFAULT_SECTIONS,
    DEFAULT_WITHHELD,
    MAX_QUESTION_CHARS,
    ReportOptions,
    Section,
    Topic,
)
from cyclecore.log import Log, Observation
from cyclecore.state import State
from cyclecore.state.spans import pregnancy_days
from cyclecore.wording import languages

DEFAULT_DAYS = 365
EARLIEST_YEAR = 1900  # a date field passes through 0002, 0020 and 0202 as a year is typed


class Choices(NamedTuple):
    first: date | None
    last: date
    sections: frozenset[Section]
    withheld: frozenset[Topic]
    language: str
    question: str
    words: Mapping[str, bool]
    leaves_out: bool  # the person chose to withhold a topic, beyond what is withheld unasked
    is_sample: bool

    @staticmethod
    def of(options: ReportOptions, today: date) -> "Choices":
        first, last = _day(options.get("first")), min(_day(options.get("last")) or today, today)
        if first and first > last:
            raise InputError.because("report.order")
        language, question = options.get("language", "en"), options.get("question", "").strip()
        if language not in languages():
            raise InputError.because("report.language", name=language)
        if len(question) > MAX_QUESTION_CHARS:
            raise InputError.because("report.question", limit=MAX_QUESTION_CHARS)

        sections = frozenset(options.get("sections", DEFAULT_SECTIONS))
        # Someone who leaves out the life stages does not expect to meet them in another section.
        implied: tuple[Topic, ...] = () if "stages" in sections else ("pregnancy", "contraception")
        withheld = frozenset(options.get("withheld", (*DEFAULT_WITHHELD, *implied)))
        words, leaves_out = options.get("words", {}), bool(options.get("withheld", implied))
        is_sample = options.get("is_sample", False)
        return Choices(
            first, last, sections, withheld, language, question, words, leaves_out, is_sample
        )

    def first_in(self, log: Log) -> date:
        """Unless it was chosen, a year back, or where the log begins if that is later."""
        a_year_back = self.last - timedelta(DEFAULT_DAYS - 1)
        return self.first or max(a_year_back, log.first_day or self.last)


def as_of(log: Log, last: date, today: date) -> Analysis:
    """An answer given since the last day still says what happened before it."""
    if last == today:
        return analyse(log, today)
    # A pregnancy is dated from its last period, so in its first days there was none yet.
    conceived_by = last - pregnancy_days("undetectable")
    stages = tuple(s for s in log.stages if s.stage != "pregnancy" or s.start <= conceived_by)
    answers = tuple(
        answer._replace(recorded_on=answer.recorded_on and min(answer.recorded_on, last))
        for answer in log.until(today).final_answers
        if answer.answer != "pregnant" or answer.start <= conceived_by
    )
    log = log.with_also(_bleeding_that_went_on(State.of(log, today), last))
    return Analysis(replace(log, stages=stages, answers=answers), last)


def filled_in(day: date) -> Observation:
    """Bleeding that is known only from the days around it."""
    return Observation(day, "flow", "unspecified", in_passing=True)


def _bleeding_that_went_on(state: State, last: date) -> Iterator[Observation]:
    """A period that was logged by its two ends, and ended after `last`, keeps its days so far."""
    bleed = state.bleed_on(last)
    if bleed and bleed.has_ended and last < bleed.last_day:
        for day in state.days_of(bleed):
            if bleed.start < day <= last and not state.log.days_with(day, day, "flow"):
                yield filled_in(day)


def _day(text: str | None) -> date | None:
    if not text:
        return None
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).year >= EARLIEST_YEAR:
            return day
    raise InputError.because("report.date", text=text)
