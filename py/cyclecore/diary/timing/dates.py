"""Which day a finding is about."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import product
from math import prod
from typing import NamedTuple

from cyclecore.diary.circumstances import DateOrder
from cyclecore.diary.findings import DEEDS, PERIOD_EVENTS
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest, token_run
from cyclecore.diary.timing.closing_dates import closing_date
from cyclecore.diary.timing.date_phrases import (
    REACH,
    VAGUE_FORMS,
    corrections,
    date_phrases,
    one_end,
)

_CALENDAR = ("@day_month", "@month_day", "@year_month_day", "@numeric_date")
_LOOKING_AHEAD = ("stress:high", "stress:low", "symptom:anxiety")  # "nervous about tomorrow"
_LONGEST_NEWS = 24  # tokens, of a sentence
_FURTHEST_BACK = timedelta(366)
_LOOKS_AHEAD = timedelta(60)  # a day and month this soon is a plan, not a memory of last year

_ALIKE = ("symptom:", "flow:", "pain_score")  # which share even the date of the first among them
_CHARTED = ("lh", "mucus", "sex", "temperature", "pregnancy_test")
_CHANGES = ("@stage:", "@treatment:")


class Clock(NamedTuple):
    """What a date phrase is read against."""

    today: date
    order: DateOrder | None
    cycle_start: date | None = None


class When(NamedTuple):
    day: date
    is_fixed: bool = True  # if not, the day is only the likeliest


def day_of(chart: Chart, match: Match, clock: Clock) -> When | None:
    """The day of a finding, or None if that is in the future, long past or no real day."""
    today, kind = clock.today, match.label.partition(":")[0]
    phrase = date_phrase_of(chart, match)
    if phrase is None and kind in _CHARTED and (charted := _cycle_day(chart, match, clock)):
        return When(charted) if charted <= today else None
    if phrase is None:
        return When(today, not (_is_event(match) and _is_narrated(chart, match)))
    # "Tired since Monday" is so today, and a night's sleep belongs to the morning after it.
    if not _is_event(match) and chart.within(phrase.start, phrase.end, "@since"):
        return When(today)
    if kind.startswith("sleep") and chart.within(phrase.start, phrase.end, "@last_night"):
        return When(today)
    if kind == "temperature" and not _dates_a_reading(chart, phrase, match):
        return When(today)
    with suppress(ValueError, OverflowError):  # the 31st of February, or a billion days ago
        day = _resolve(one_end(phrase, is_last=match.label == "period_end"), clock)
        if timedelta(0) <= today - day <= _FURTHEST_BACK:
            return When(day, not _is_vague(phrase, clock))
        if day > today and match.label in _LOOKING_AHEAD:
            return When(today)
    return None


def _cycle_day(chart: Chart, match: Match, clock: Clock) -> date | None:
    """The date of "on cd13"."""
    own = clause(chart, match)
    named = (each.numbers[0] for each in chart.within(own.start, own.stop, "@on_cycle_day"))
    number = next((int(n) for n in named if 0 < n <= _FURTHEST_BACK.days), None)
    with suppress(OverflowError):
        return clock.cycle_start + timedelta(number - 1) if clock.cycle_start and number else None
    return None


def _dates_a_reading(chart: Chart, phrase: Match, reading: Match) -> bool:
    """A waking one is often told with what disturbed it: "bbt 36.9 after wine last night"."""
    between = range(min(phrase.end, reading.end), max(phrase.start, reading.start))
    is_beside = chart.only(between, "@filler", "@link")
    is_a_heading = phrase.end <= reading.start and not chart.at(phrase.start, "@last_night")
    return is_beside or is_a_heading


def days_named(chart: Chart, match: Match, clock: Clock) -> Iterator[date]:
    """Each day, in this year or one beside it, that the calendar date within a phrase may mean."""
    inside = [when for form in _CALENDAR for when in chart.within(match.start, match.end, form)]
    orders: list[DateOrder] = [clock.order] if clock.order else ["dmy", "mdy"]
    for when, order, shift in product(fullest(inside), orders, (0, 1)):
        with suppress(ValueError, OverflowError):
            yield _resolve(when, Clock(clock.today + shift * _FURTHEST_BACK, order))


def _is_event(match: Match) -> bool:
    return match.label in (*PERIOD_EVENTS, "period_day") or match.label.startswith(_CHANGES)


def _is_narrated(chart: Chart, match: Match) -> bool:
    """Whether an event with no date is part of a story, and so not simply today's news."""
    own, sentence = clause(chart, match), clause(chart, match, edges=("@stop",))
    if chart.within(own.start, own.stop, "@just_now"):
        return False
    is_long = len(sentence) > _LONGEST_NEWS
    spans_time = chart.within(own.start, own.stop, "@span_of_time")
    return bool(is_long or spans_time or chart.within(sentence.start, own.stop, "@another_time"))


def _is_vague(phrase: Match, clock: Clock) -> bool:
    if phrase.label == "@numeric_date" and clock.order is None:
        first, second, *_ = phrase.numbers
        return first != second and max(first, second) <= 12
    return phrase.label in VAGUE_FORMS


def is_dated(chart: Chart, match: Match) -> bool:
    return date_phrase_of(chart, match) is not None


def day_named(phrase: Match, clock: Clock) -> date:
    """The first, of a run of days. Raises `ValueError` or `OverflowError` for no real day."""
    return _resolve(one_end(phrase, is_last=False), clock)


def when_named(phrase: Match, clock: Clock) -> When | None:
    """None for a day in the future or long past, or for no real day."""
    with suppress(ValueError, OverflowError):
        if timedelta(0) <= clock.today - (day := day_named(phrase, clock)) <= _FURTHEST_BACK:
            return When(day, not _is_vague(phrase, clock))
    return None


def date_phrase_of(chart: Chart, match: Match) -> Match | None:
    """The nearest date in the clause, or else one that the sentence has set for it."""
    is_event = _is_event(match)
    takes_figures = is_event or match.label.startswith(DEEDS)  # so 7/10 is a day

    def dates(start: int, end: int) -> list[Match]:
        return date_phrases(chart, start, end, is_event=takes_figures)

    if inside := dates(match.start, match.end):  # "from Friday to Tuesday"
        is_range = chart.within(match.start, match.end, "@date_range")
        return inside[-1 if is_range and match.label == "period_end" else 0]

    own = clause(chart, match)
    for gap in chart.at(match.start - 1, "@so_long_after") if match.label.startswith(DEEDS) else ():
        return token_run("@days_ago", gap.start, gap.end, prod(gap.numbers))
    before = dates(own.start, match.start)
    if before and chart.within(match.start, match.end, "@follows_its_date"):
        return before[-1]
    after = dates(match.end, own.stop)
    if before and after and chart.within(before[-1].end, match.start + 1, "@opens_a_cause"):
        before = []  # "spotting today after missing my pill on Monday"
    near = [when for when in before + after if match.distance(when) <= REACH]
    if near:
        return min(near, key=match.distance)

    if correction := next(corrections(chart, match, takes_figures), None):
        return correction
    if (is_event or match.label == "pill:missed") and (alone := date_alone_after(chart, match)):
        return alone

    if not is_event and chart.within(own.start, own.stop, "@present"):
        return None
    if not is_event and (closing := closing_date(chart, match)):
        return closing
    is_done = match.label.startswith((*DEEDS, *_CHANGES))
    if is_done and (scene := _date_of_the_scene(chart, own)):
        return scene
    # A date that opens the sentence holds for all of it, unlike that of "cramps yesterday".
    sentence = clause(chart, match, edges=("@stop", "@but"))
    earlier = dates(sentence.start, match.start)
    is_anothers = chart.at(sentence.start, "@finding") and not match.label.startswith(_ALIKE)
    opens = len(earlier) == 1 and earlier[0].start <= sentence.start + (not is_anothers)
    return earlier[0] if opens and earlier[0].numbers[0] >= 0 else None


def _date_of_the_scene(chart: Chart, own: range) -> Match | None:
    """Of a clause before an "and" that has no news itself: "went out on Friday and had sex"."""
    for joint in chart.at(own.start - 1, "@pairing")[:1]:
        start = clause(chart, joint).start
        found = chart.within(start, joint.start, "@finding")
        dates = date_phrases(chart, start, joint.start)
        if len(dates) == 1 and all(each.rule.is_conditional for each in found):
            return dates[0] if dates[0].numbers[0] >= 0 else None
    return None


def date_alone_after(chart: Chart, match: Match) -> Match | None:
    """One that is all of the next clause: "Got my period. Yesterday"."""
    end = clause(chart, match).stop
    for when in date_phrases(chart, end, end + 4, is_event=_is_event(match)):
        if chart.only(set(clause(chart, when)) - when.used, "@filler"):
            return when
    return None


def _resolve(when: Match, clock: Clock) -> date:
    today = clock.today
    match when.label, [int(number) for number in when.numbers]:
        case "@days_ago" | "@some_days_ago", [days, *_]:
            return today - timedelta(days)
        case "@weeks_ago" | "@some_weeks_ago", [weeks]:
            return today - timedelta(weeks=weeks)
        case "@weekday" | "@some_weekday", [weekday]:
            return today - timedelta((today.weekday() - weekday) % 7)
        case "@last_weekday", [weekday]:
            return today - timedelta((today.weekday() - weekday) % 7 or 7)
        case "@weekday_last_week", [weekday]:
            return today - timedelta(today.weekday() - weekday + 7)
        case "@day_of_month", [*_, day]:
            in_month = today if day <= today.day else today.replace(day=1) - timedelta(1)
            return in_month.replace(day=day)
        case "@day_last_month", [*_, day]:
            return (today.replace(day=1) - timedelta(1)).replace(day=day)
        case "@in_month", [month]:
            return min(date(today.year - (month > today.month), month, 15), today)
        case "@last_named_month", [month]:
            return max(date(today.year - (month >= today.month), month, 15), today - _FURTHEST_BACK)
        case ("@day_month", [day, month, *year]) | ("@month_day", [month, day, *year]):
            return date(year[0], month, day) if year else _anniversary(month, day, today)
        case "@year_month_day", [year, month, day]:
            return date(year, month, day)
        case "@numeric_date", [first, second, *year]:
            orders = {"dmy": (second, first), "mdy": (first, second)}
            valid = {name: order for name, order in orders.items() if order[0] <= 12}
            chosen = [valid[clock.order]] if clock.order in valid else valid.values()
            readings = (_anniversary(month, day, today) for month, day in chosen)
            nearest = min(readings, key=lambda day: (day > today, abs(today - day)))
            return nearest.replace(year=2000 + year[0] % 100) if year else nearest
    raise ValueError(when.label)


def _anniversary(month: int, day: int, today: date) -> date:
    this_year = date(today.year, month, day)
    return this_year if this_year - today <= _LOOKS_AHEAD else date(today.year - 1, month, day)
