"""A complaint that went on for days: "since Sunday", "3-6 March", "for three days"."""

from collections.abc import Iterator
from datetime import timedelta
from math import prod

from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.scope import Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match
from cyclecore.diary.timing.date_phrases import date_phrases
from cyclecore.diary.timing.dates import Clock, When
from cyclecore.diary.timing.runs import weekend
from cyclecore.diary.timing.spans import Span, beside, days_within, own_days, ranges
from cyclecore.log.kinds import REAL_FLOWS

_LONGEST = 8  # days; a longer one is seldom unbroken
_BLEEDING = (f"flow:{flow}" for flow in ("spotting", *REAL_FLOWS))
_LASTING = ("symptom:", "sleep:poor", "stress:high", *_BLEEDING)


def spell(chart: Chart, claim: Claim, when: When, clock: Clock) -> list[When]:
    """Each of its days, or none if it is not plainly a spell. `when` is its nearest date."""
    match = claim.match
    sentence = clause(chart, match, edges=("@stop",))
    is_had = claim.label.startswith(_LASTING) and stance(chart, match) is not Stance.DENIED
    if not is_had or chart.within(sentence.start, sentence.stop, "@on_and_off"):
        return []
    lists = chart.at(match.start, "@symptoms")
    undated = (each for each in lists if not date_phrases(chart, each.start, each.end))
    subject = max([match, *undated], key=lambda each: len(each.used))
    return [*map(When, own_days(chart, subject, _spans(chart, subject, when, clock), _LONGEST))]


def _spans(chart: Chart, subject: Match, when: When, clock: Clock) -> Iterator[Span]:
    today = clock.today
    yield from ranges(chart, subject, clock)
    for words in beside(chart, subject, "@since"):
        if len(ends := days_within(chart, words, clock)) == 1:
            yield Span(words, ends[0], today)
    for words in beside(chart, subject, "@whole_weekend"):
        if (days := weekend(When(today), today))[0].is_fixed:
            yield Span(words, days[0].day, days[-1].day)
    for words in beside(chart, subject, "@up_to_now") if when == When(today) else ():
        if (length := prod(words.numbers)) <= _LONGEST:
            yield Span(words, today - timedelta(int(length) - 1), today)
