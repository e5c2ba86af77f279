"""The day of each grade or count, where a line gives several: "8/10 yesterday, 3/10 today"."""

from collections.abc import Iterator, Sequence
from datetime import date

from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.grades import is_timed, still_there
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match
from cyclecore.diary.timing.date_phrases import date_phrases
from cyclecore.diary.timing.dates import Clock, day_of, when_named

_EDGES = ("@break", "@and", "@compared")


def graded_days(
    chart: Chart, subject: Match, grades: Sequence[Match], day: date, clock: Clock
) -> Iterator[tuple[date, Match]]:
    """`day` is the subject's. A grade with no date has that of the one before it.

    One of no particular day is left out: "usually 8/10", "down from 8/10".
    """
    own = clause(chart, subject)
    for grade in grades:
        part = clause(chart, grade, _EDGES)
        together = [each for each in grades if each.start in part]
        dates = date_phrases(chart, part.start, part.stop)
        if len(grades) == 1 and part == own:
            yield day, grade
        elif chart.within(part.start, part.stop, "@other_days") or _is_a_baseline(chart, grade):
            continue
        elif dates:
            is_paired = len(dates) == len(together)
            phrase = dates[together.index(grade)] if is_paired else min(dates, key=grade.distance)
            when = day_of(chart, phrase, clock)
            if when and (when.is_fixed or (grade.start in own and when.day == day)):
                day = when.day
                yield day, grade
        elif not _is_only_compared(chart, part, together):
            # The date in "cramps 3/10 down from 8/10 yesterday" is not that of the cramps.
            if part.stop in own and date_phrases(chart, part.stop, own.stop):
                day = clock.today
            yield day, grade


def lasted_until(chart: Chart, subject: Match, clock: Clock) -> date | None:
    """A "still there" is of today, unless it has a date, or a time within the subject's day."""
    if not (later := still_there(chart, subject)):
        return None
    end = clause(chart, later).stop
    if dates := date_phrases(chart, later.start, end):
        when = when_named(dates[0], clock)
        return when.day if when and when.is_fixed else None
    is_now = not (is_timed(chart, later) or chart.at(end, "@and"))  # "when I went to bed"
    return clock.today if is_now else None


def _is_a_baseline(chart: Chart, grade: Match) -> bool:
    """The 8 of "down from 8/10 to 3/10", unless a time or a medicine puts it within the day."""
    if not chart.at(grade.start, "@baseline"):
        return False
    sentence = clause(chart, grade, ("@stop",))
    within = (chart.within(sentence.start, sentence.stop, n) for n in ("@part_of_day", "@medicine"))
    return not (any(within) or chart.at(grade.end, "@when"))


def _is_only_compared(chart: Chart, part: range, grades: Sequence[Match]) -> bool:
    """Unlike "down from 8/10 at noon", which tells of the same day."""
    is_timed = len(grades) > 1 or chart.within(part.start, part.stop, "@part_of_day")
    return bool(chart.at(part.start - 1, "@compared")) and not is_timed
