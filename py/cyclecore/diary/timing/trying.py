"""Since when a line says that someone has been trying to conceive."""

from datetime import date

from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest
from cyclecore.log.days import add_months

_MONTHS_IN = {"@for_months": 1, "@for_years": 12}
_MOST_MONTHS = 300


def trying_since(chart: Chart, match: Match, today: date) -> date | None:
    """From "for 8 months" or "since June", which reach further back than a symptom's date."""
    own = clause(chart, match)
    for label, months in _MONTHS_IN.items():
        for span in fullest(chart.within(own.start, own.stop, label)):
            return add_months(today, -round(min(span.numbers[0] * months, _MOST_MONTHS)))
    for span in fullest(chart.within(own.start, own.stop, "@since_month")):
        month, *year = map(int, span.numbers)
        ago = (today.month - month) % 12
        if year:
            ago = (today.year - year[0]) * 12 + today.month - month
        elif chart.at(span.end - 1, "@last_named_month"):
            ago = ago or 12
        return add_months(today.replace(day=1), -min(max(ago, 0), _MOST_MONTHS))
    return None
