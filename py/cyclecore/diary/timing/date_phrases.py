"""The words of an entry that are dates, as against scores, fragments and yardsticks."""

from collections.abc import Iterator

from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest, token_run
from cyclecore.diary.timing.short_days import short_days

VAGUE_FORMS = (
    "@some_days_ago",
    "@some_weeks_ago",
    "@some_weekday",
    "@in_month",
    "@last_named_month",
)
_FORMS = (
    *VAGUE_FORMS,
    "@days_ago",
    "@weeks_ago",
    "@weekday",
    "@last_weekday",
    "@weekday_last_week",
    "@day_of_month",
    "@day_last_month",
    "@days_of_month",
    "@days_month",
    "@month_days",
    "@day_month",
    "@month_day",
    "@year_month_day",
    "@numeric_date",
)
# Each run of days, the form of one of its days, and where among its numbers the days come.
_RUNS = {
    "@days_of_month": ("@day_of_month", 0),
    "@days_month": ("@day_month", 0),
    "@month_days": ("@month_day", 1),
}
_WITH_AN_ORDINAL = ("@day_last_month", "@day_month", "@month_day", "@nth_day", *_RUNS)
REACH = 7  # tokens


def date_phrases(chart: Chart, start: int, end: int, *, is_event: bool = False) -> list[Match]:
    """One that is put right, as in "Saturday, sorry Thursday", keeps its place with the new day."""
    found = []
    for when in _as_written(chart, start, end, is_event):
        if correction := next(corrections(chart, when, is_event), None):
            found.append(when._replace(rule=correction.rule, numbers=correction.numbers))
        elif not (_puts_another_right(chart, when) or _denials(chart, when.start, when.end)):
            found.append(when)
    return found


def denied_dates(chart: Chart, start: int, end: int) -> Iterator[Match]:
    """Those that are named only to be ruled out, and so are nothing's date."""
    for denial in _denials(chart, start, end):
        yield from _as_written(chart, denial.start, denial.end, is_event=False)


def _denials(chart: Chart, start: int, end: int) -> list[Match]:
    """With no word passed over, or "not so bad today" would be one."""
    denials = chart.within(start, end, "@denied_date")
    whole = (each for each in denials if len(each.used) == each.end - each.start)
    return [each for each in whole if not chart.at(each.start, "@no_condom_then")]


def corrections(chart: Chart, words: Match, is_event: bool) -> Iterator[Match]:
    """The dates that are given just after some words, to put them right."""
    for later in chart.within(words.end, words.end + REACH, "@corrected_date"):
        if later.start >= words.end and not _as_written(chart, words.end, later.start, is_event):
            yield from _as_written(chart, later.start, later.end, is_event)


def _puts_another_right(chart: Chart, when: Match) -> bool:
    clauses = chart.at(when.start, "@corrected_date")
    return any(_as_written(chart, own.start - REACH, own.start, True) for own in clauses)


def _as_written(chart: Chart, start: int, end: int, is_event: bool) -> list[Match]:
    found = [when for form in _FORMS for when in chart.within(start, end, form)]
    found += short_days(chart, start, end)
    found = [when for when in found if is_event or not _may_be_a_score(chart, when)]
    found = [when for when in found if not _is_a_fragment(chart, when)]
    found = [when for when in found if is_event or not _is_a_yardstick(chart, when)]
    return sorted(fullest(found), key=lambda when: when.start)


def _is_a_fragment(chart: Chart, when: Match) -> bool:
    """As "on the 15th" is of "on the 15th of May", and "on the first" of "on the first day"."""
    if when.label in ("@weekday", "@last_weekday"):  # "Friday 6 March"
        return bool(chart.at(when.end, "@calendar_date"))
    if when.label == "@days_ago":  # "ring in 2 days late"
        return bool(chart.at(when.end - 1, "@days_late"))
    if when.label == "@numeric_date":  # "cramps 3/10"
        is_scored = any(when.used <= each.used for each in chart.at(when.start, "@scored"))
        return is_scored or bool(chart.at(when.end, "@counted"))
    if when.label == "@in_month":
        return bool(chart.at(when.end - 1, "@calendar_date"))
    is_part = any(chart.at(when.end - 1, name) for name in _WITH_AN_ORDINAL)
    return when.label == "@day_of_month" and is_part


def _may_be_a_score(chart: Chart, when: Match) -> bool:
    return when.label == "@numeric_date" and not chart.at(when.start, "@on_a_date")


def _is_a_yardstick(chart: Chart, when: Match) -> bool:
    """As in "worse than yesterday", but not in "better than yesterday's 8/10"."""
    is_scored = chart.at(when.end, "@out_of_ten")
    return bool(chart.at(when.end - 1, "@yardstick")) and not is_scored


def one_end(when: Match, *, is_last: bool) -> Match:
    """A run of days, such as "11-16 March", as its first or its last."""
    if when.label not in _RUNS:
        return when
    label, first = _RUNS[when.label]
    numbers = list(when.numbers)
    del numbers[first + (not is_last)]
    return token_run(label, when.start, when.end, *numbers)
