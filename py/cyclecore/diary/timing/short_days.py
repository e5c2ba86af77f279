"""Whether "sat", "sun" or "mon" names a day, since each is also an everyday word."""

from collections.abc import Iterator

from cyclecore.diary.findings import DEEDS
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, token_run


def short_days(chart: Chart, start: int, end: int) -> Iterator[Match]:
    for word in chart.within(start, end, "@short_day"):
        is_read = any(chart.at(word.start, name) for name in ("@weekday", "@no_day"))
        if not is_read and _is_a_day(chart, word):
            yield token_run("@weekday", word.start, word.end, *word.numbers)


def _is_a_day(chart: Chart, word: Match) -> bool:
    """Beside a deed, as a heading, or as the last word after any other finding."""
    if chart.at(word.start, "@corrected_date") or chart.at(word.start, "@denied_date"):
        return True
    own = clause(chart, word)
    is_last = word.end == own.stop
    first = max(own.start, word.start - 1 - is_last)  # past the verb of "pill vule gechi som"
    beside = chart.within(first, word.end + 1, "@finding")
    if any(found.label.startswith((*DEEDS, "temperature")) for found in beside):
        return True
    if chart.at(word.start, "@finding"):  # "mon kharap"
        return False
    is_a_heading = word.start == own.start and chart.at(word.start, "@day_heading")
    return bool(is_a_heading or (is_last and chart.at(word.start - 1, "@finding")))
