"""A finding that holds for several days: "no pill for a week", "on Monday and Tuesday"."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from math import prod

from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest, token_run
from cyclecore.diary.timing.date_phrases import date_phrases
from cyclecore.diary.timing.dates import Clock, When, date_alone_after, date_phrase_of, when_named
from cyclecore.diary.timing.spans import only_links, own_days, ranges

LONGEST_RUN = 28  # days
_LATEST = 366  # days
_DAY_HOURS = 24
_SATURDAY = 5
_IN_A_LIST = (
    "@filler",
    "@link",
    "@and",
    "@comma",
    "@or",
    "@until",
    "@days_in_a_list",
    "@denied_date",
)
# Each kind of list, the form of one of its days, and how many numbers at its end they all share.
_SHORT_LISTS = {
    "@days_listed": ("@day_of_month", 0),
    "@days_listed_in_month": ("@day_month", 1),
    "@weekdays_listed": ("@weekday", 0),
}


def days_of_run(
    chart: Chart, match: Match, when: When, clock: Clock, uncounted: Collection[date] = ()
) -> list[When]:
    """Each day that is spanned, listed, counted back from `when`, or has passed since a date."""
    own = clause(chart, match)
    listed = list(dict.fromkeys(listed_days(chart, match, clock)))
    if _fills_a_weekend(chart, match):
        return weekend(when, clock.today)
    if spanned := own_days(chart, match, ranges(chart, match, clock), LONGEST_RUN):
        days = spanned
    elif listed and chart.within(own.start, own.stop, "@since"):
        days = back_from(clock.today, (clock.today - listed[0]).days + 1)
    elif len(listed) > 1:
        days = listed
    else:
        dated = {index for p in date_phrases(chart, own.start, own.stop) for index in p.used}
        lengths = fullest(chart.within(own.start, own.stop, "@run_of_days"))
        lengths = [length for length in lengths if dated.isdisjoint(length.used)]  # "3 days ago"
        counts = [count_in(chart, match), *(prod(length.numbers) for length in lengths)]
        corrected = chart.within(own.stop, own.stop + 2, "@corrected_count")
        counts = [*corrected[0].numbers[-1:]] if corrected else counts
        days = back_from(when.day, max([1, *counts]), uncounted)
    return [when._replace(day=day) for day in days]


def count_in(chart: Chart, match: Match) -> float:
    """Of days or pills. In "missed Sunday", the number is only the weekday's."""
    dates = (when for when in date_phrases(chart, match.start, match.end) if when.used & match.used)
    is_a_date = any(when.numbers[:1] == match.numbers[:1] for when in dates)
    is_in_hours = chart.within(match.start, match.end, "@hours")
    return match.numbers[0] if match.numbers and not (is_a_date or is_in_hours) else 1


def days_before_a_late_pill(chart: Chart, match: Match, day: date) -> list[date]:
    """One that was taken whole days late left those days without."""
    return back_from(day - timedelta(1), days_late(chart, match))


def days_late(chart: Chart, match: Match) -> int:
    """The whole days by which it was late, in its clause or just after: "new pack, 3 days late"."""
    own = clause(chart, match)
    for late in chart.at(own.stop + 1, "@days_late") if chart.at(own.stop, "@comma") else ():
        rest = clause(chart, late)
        own = own if chart.within(rest.start, rest.stop, "@period") else range(own.start, late.end)
    days = [prod(late.numbers) for late in chart.within(own.start, own.stop, "@days_late")]
    hours = [late.numbers[0] for late in chart.within(own.start, own.stop, "@hours_late")]
    return int(min(max([0, *days, *(h // _DAY_HOURS for h in hours)]), _LATEST))


def _fills_a_weekend(chart: Chart, match: Match) -> bool:
    own = clause(chart, match)
    name = "@weekend" if count_in(chart, match) == 2 else "@whole_weekend"
    return bool(chart.within(own.start, own.stop, name))


def weekend(when: When, today: date) -> list[When]:
    """The latest, so far. During one, "last weekend" may be the one before."""
    since = (today.weekday() - _SATURDAY) % 7
    days = [today - timedelta(back) for back in (since, since - 1) if back >= 0]
    return [When(day, when.is_fixed or today.weekday() < _SATURDAY) for day in days]


def back_from(last: date, count: float, uncounted: Collection[date] = ()) -> list[date]:
    days = (last - timedelta(back) for back in range(LONGEST_RUN + len(uncounted)))
    return [day for day in days if day not in uncounted][: max(int(min(count, LONGEST_RUN)), 0)]


def days_with_it(chart: Chart, match: Match, when: When, clock: Clock) -> list[When]:
    """Both, for "yesterday and today". Two in one clause are a contrast: "yesterday none today"."""
    own = clause(chart, match)
    others = date_phrases(chart, own.start, own.stop)[1:]
    is_one = all(chart.at(other.start, "@days_in_a_list") for other in others)
    listed = set(_days_in_full(chart, match, clock)) if is_one and when.is_fixed else set()
    days = [*map(When, sorted(listed))] if when.day in listed else [when]
    return max(_shortened_days(chart, match, clock), days, key=len)


def listed_days(chart: Chart, match: Match, clock: Clock) -> list[date]:
    shortened = [when.day for when in _shortened_days(chart, match, clock)]
    return max(list(_days_in_full(chart, match, clock)), shortened, key=len)


def _shortened_days(chart: Chart, match: Match, clock: Clock) -> list[When]:
    named = (when_named(phrase, clock) for phrase in _shortened_list(chart, match))
    return sorted(set(filter(None, named)))


def _shortened_list(chart: Chart, match: Match) -> Iterator[Match]:
    """Days that are dates only together: "sat sun mon", "3rd and 9th Feb", but not "4th day"."""
    end = clause(chart, match).stop
    lists = [each for name in _SHORT_LISTS for each in chart.within(match.end - 1, end, name)]
    for days in fullest(lists):
        is_its_own = only_links(chart, range(match.end, days.start))
        is_dated = chart.within(match.end, days.start, "@days_ago")
        if is_dated or not is_its_own or clause(chart, days).stop != days.end:
            continue
        form, shared = _SHORT_LISTS[days.label]
        count = len(days.numbers) - shared
        for number in days.numbers[:count]:
            yield token_run(form, days.start, days.end, number, *days.numbers[count:])
        if last := date_alone_after(chart, days):  # "and today"
            yield last


def _in_one_list(chart: Chart, match: Match, dates: Sequence[Match]) -> list[Match]:
    """Its own date, and those beside that. Not both of "negative today after sex on Monday"."""
    lists = [list(dates[:1])]
    for earlier, later in pairwise(dates):
        if not chart.only(range(earlier.end, later.start), *_IN_A_LIST):
            lists.append([])
        lists[-1].append(later)
    own = date_phrase_of(chart, match) or match
    return min(lists, key=lambda each: min(map(own.distance, each), default=0))


def _days_in_full(chart: Chart, match: Match, clock: Clock) -> Iterator[date]:
    """The past days that its clause names, and those of a list that runs into or out of it."""
    own = clause(chart, match)
    sentence = clause(chart, match, edges=("@stop", "@but"))
    phrases = date_phrases(chart, sentence.start, sentence.stop)
    # In "forgot it last night took it today", today is when that was made up for.
    apart = {i for e in chart.all("@made_up") if e.used.isdisjoint(match.used) for i in e.used}
    phrases = [phrase for phrase in phrases if apart.isdisjoint(phrase.used)]
    inside = _in_one_list(chart, match, [phrase for phrase in phrases if phrase.start in own])
    before = [phrase for phrase in reversed(phrases) if phrase.start < own.start]
    after = [phrase for phrase in phrases if phrase.start >= own.stop]
    if not inside and after and after[0] == date_alone_after(chart, match):
        inside = [after.pop(0)]  # "missed 2 pills, Saturday and Sunday"
    for further in (before, after) if inside else ():
        for phrase in further:
            # In "on Monday and Tuesday I had cramps", Tuesday has a clause of its own.
            rest = set(clause(chart, phrase)) - phrase.used - apart
            is_alone = chart.only(rest, "@filler", "@denied_date")
            if not is_alone or min(map(phrase.distance, inside)) > 2:
                break
            inside.append(phrase)
    yield from (when.day for phrase in inside if (when := when_named(phrase, clock)))
