"""The days from one date to another: "Sunday to Tuesday", "3-6 March"."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest, token_run
from cyclecore.diary.timing.date_phrases import date_phrases, one_end
from cyclecore.diary.timing.dates import Clock, when_named

_BEFORE_ITS_DAYS = ("@filler", "@link", "@out_of_ten")


class Span(NamedTuple):
    words: Match
    first: date
    last: date


def own_days(chart: Chart, subject: Match, spans: Iterable[Span], longest: int) -> list[date]:
    """Those of the first span that is said of the subject, unless it is too long."""
    for words, first, last in spans:
        if first <= last and _is_its_own(chart, words, subject):
            length = (last - first).days + 1
            return [first + timedelta(n) for n in range(length)] if length <= longest else []
    return []


def ranges(chart: Chart, subject: Match, clock: Clock) -> Iterator[Span]:
    """Those in its clause that name both their ends."""
    today = clock.today
    for words in beside(chart, subject, "@date_range"):
        if len(ends := days_within(chart, words, clock)) == 2:
            yield Span(words, *ends)
    for words in beside(chart, subject, "@weekday_range"):
        opens, closes = map(int, words.numbers)
        last = today - timedelta((today.weekday() - closes) % 7)
        yield Span(words, last - timedelta((closes - opens) % 7), last)
    for words in beside(chart, subject, "@ordinal_range"):
        days = (token_run("@day_of_month", words.start, words.end, day) for day in words.numbers)
        if len(ends := _fixed_days(days, clock)) == 2 and not chart.at(words.end - 1, "@nth_day"):
            yield Span(words, *ends)


def beside(chart: Chart, subject: Match, name: str) -> list[Match]:
    own = clause(chart, subject)
    return fullest(chart.within(own.start, own.stop, name))


def days_within(chart: Chart, words: Match, clock: Clock) -> list[date]:
    """Not the "March 8" of "3-6 March 8/10", which runs on past them."""
    phrases = date_phrases(chart, words.start, words.end)
    return _fixed_days((phrase for phrase in phrases if phrase.end <= words.end), clock)


def _fixed_days(phrases: Iterable[Match], clock: Clock) -> list[date]:
    """A phrase such as "3-6 March" gives both its ends."""
    ends = (one_end(phrase, is_last=is_last) for phrase in phrases for is_last in (False, True))
    named = dict.fromkeys(when_named(end, clock) for end in ends)
    return [when.day for when in named if when and when.is_fixed]


def only_links(chart: Chart, tokens: range) -> bool:
    return chart.only(tokens, *_BEFORE_ITS_DAYS)


def _is_its_own(chart: Chart, words: Match, subject: Match) -> bool:
    """Unlike that of "no period since Sunday cramps", or "headache yesterday - today fine"."""
    around = clause(chart, words)
    if words.start >= subject.end:
        sides = range(subject.end, words.start), range(words.end, around.stop)
    elif words.end <= subject.start:
        sides = range(around.start, words.start), range(words.end, subject.start)
    else:
        return False
    return all(only_links(chart, side) for side in sides)
