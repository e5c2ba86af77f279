"""The day of sex, from which the time left for emergency contraception is counted."""

from collections.abc import Sequence
from datetime import date, timedelta

from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, token_run
from cyclecore.diary.timing.date_phrases import date_phrases
from cyclecore.diary.timing.dates import Clock, When, date_alone_after, day_of, is_dated, when_named
from cyclecore.diary.timing.runs import listed_days
from cyclecore.resources import param

_REACH = 24  # tokens


def days_of_sex(
    chart: Chart, claim: Claim, claims: Sequence[Claim], clock: Clock, just_told: date | None
) -> list[When | None]:
    match = _as_told(chart, claim.match, claims)
    if just_told and claim.label == "sex:unprotected" and _leans_on_another(chart, match):
        return [When(just_told)]
    if len(listed := set(listed_days(chart, match, clock))) > 1:
        return [*map(When, sorted(listed))]
    return [_day(chart, claim, match, clock)]


def _day(chart: Chart, claim: Claim, match: Match, clock: Clock) -> When | None:
    after = _date_after(chart, match) or _date_of_meeting(chart, match)
    when = (when_named(after, clock) if after else None) or day_of(chart, match, clock)
    if not when or when.is_fixed or claim.label != "sex:unprotected":
        return when
    # Advice must not wait for a vague day to be fixed, nor say too soon that it is too late.
    today, sentence = clock.today, clause(chart, claim.match, edges=("@stop",))
    if chart.within(sentence.start, sentence.stop, "@last_week"):
        return When(today - timedelta(today.isoweekday()))
    window = param("contraception", "next_steps")["emergency_days"]
    return When(when.day, is_fixed=(today - when.day).days <= window)


def _date_after(chart: Chart, match: Match) -> Match | None:
    after = None if is_dated(chart, match) else date_alone_after(chart, match)
    return after if after and after.start in clause(chart, match, edges=("@stop",)) else None


def _date_of_meeting(chart: Chart, match: Match) -> Match | None:
    """As in "Saw Tom on Saturday. He didn't use a condom"."""
    meetings = (each for each in chart.all("@meeting") if each.end <= match.start)
    for meeting in () if is_dated(chart, match) else meetings:
        own = clause(chart, meeting)
        for when in date_phrases(chart, meeting.start, own.stop):
            return when
    return None


def _as_told(chart: Chart, match: Match, claims: Sequence[Claim]) -> Match:
    """A mishap with no day of its own, as in "sex on Saturday. Condom broke", is of that time."""
    near = (c.match for c in claims if 0 < match.start - c.match.start <= _REACH)
    told = [each for each in near if each.label.startswith("sex:")]
    if told and chart.within(match.start, match.end, "@it_failed"):  # whatever came between
        told = [each for each in told if each.used.isdisjoint(match.used)]
        is_its_own = date_phrases(chart, match.end, clause(chart, match).stop)
        return match if is_its_own else max(told, key=lambda each: each.start, default=match)
    is_a_contrast = any(each.label == "sex:protected" for each in told)
    if is_a_contrast and chart.at(match.start - 1, "@break"):  # "and Monday, no condom"
        match = token_run(match.label, match.start - 1, match.end)
    if not _leans_on_another(chart, match):
        return match
    latest_first = sorted(told, key=lambda each: -each.start)
    adjoining = (each for each in latest_first if _adjoin(chart, each, match))
    return next((each for each in adjoining if not _leans_on_another(chart, each)), match)


def _leans_on_another(chart: Chart, match: Match) -> bool:
    """It tells how it went, and neither that there was sex nor when."""
    own = clause(chart, match)
    names_sex = any(each.label == "@sex" for each in chart.within(match.start, match.end, "@sex"))
    is_timed = is_dated(chart, match) or _date_after(chart, match) or _date_of_meeting(chart, match)
    return not (names_sex or is_timed or chart.within(own.start, own.stop, "@just_now"))


def _adjoin(chart: Chart, first: Match, second: Match) -> bool:
    """With no other news between them."""
    news = chart.within(first.end, second.start, "@finding")
    return all(each.label.startswith("sex:") for each in news)
