"""A date at the end of a clause that also holds for what came before an "and".

Mostly it does not: "took my pill and had sex last night" tells of today's pill. So only a bare list
shares one, and sex or a slip with what followed it.
"""

from cyclecore.diary.grammar.acts import is_only_mentioned
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.scope import Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match
from cyclecore.diary.timing.date_phrases import date_phrases

_LISTED = ("symptom:", "mucus:", "lh:", "flow:")
_IN_A_LIST = ("@pairing", "@comma", "@between_items", "@degree", "@test")
_TIMES = ("@just_now", "@run_of_days", "@since")
_SIGNS = ("symptom:", "flow:")
# What may lead to something else after an "and", and to what.
_FOLLOWED_BY = {
    "sex:unprotected": ("sex:", "medicine:emergency", "pill:missed", *_SIGNS),
    "sex:unspecified": ("sex:", "medicine:emergency", "lh:", "mucus:", *_SIGNS),
    "pill:missed": ("sex:", *_SIGNS),
    "medicine:emergency_contraception": ("symptom:nausea",),
}
# These make sense only in that order, however they are joined.
_ONLY_AFTER = {
    "sex:unspecified": ("sex:unprotected",),
    "contraception:came_off": ("contraception:put_back", "contraception:new_"),
    "medicine:emergency_contraception": ("contraception:sick",),
}


def closing_date(chart: Chart, match: Match) -> Match | None:
    own, sentence = clause(chart, match), clause(chart, match, edges=("@stop",))
    dates = date_phrases(chart, sentence.start, sentence.stop)
    if not dates or dates[0].start < own.stop:
        return None
    when, last = dates[0], clause(chart, dates[0])
    if when.end != last.stop or any(number < 0 for number in when.numbers):
        return None
    is_listed = (
        match.label.startswith(_LISTED)
        and chart.at(last.start - 1, "@pairing")
        and _is_a_bare_list(chart, own.start, when.start)
    )
    return when if is_listed or _led_to(chart, match, last) else None


def _is_a_bare_list(chart: Chart, start: int, end: int) -> bool:
    """Such as "had cramps, bloating and a headache". Any other verb gives its item a time."""
    items = [
        each for each in chart.within(start, end, "@finding") if each.label.startswith(_LISTED)
    ]
    is_narrated = chart.within(start, end, "@own_time")
    named = {index for item in items for index in range(item.start, item.end)}
    named |= {index for opener in chart.at(start, "@opens_a_list") for index in opener.used}
    return not is_narrated and chart.only(set(range(start, end)) - named, *_IN_A_LIST)


def _led_to(chart: Chart, cause: Match, last: range) -> bool:
    """Clause by clause, as in "had sex, condom broke and took plan b on Saturday"."""
    own = clause(chart, cause)
    if own.stop >= last.stop:
        return True
    has_its_time = any(chart.within(own.start, own.stop, name) for name in _TIMES)
    return not has_its_time and any(
        _follows(chart, cause, effect)
        and _came_about(chart, effect)
        and _led_to(chart, effect, last)
        for effect in chart.within(own.stop, last.stop, "@finding")
    )


def _came_about(chart: Chart, effect: Match) -> bool:
    own = clause(chart, effect)
    is_done = stance(chart, effect) is Stance.AFFIRMED and not is_only_mentioned(chart, effect)
    return is_done and not chart.within(own.start, own.stop, "@looking_back")


def _follows(chart: Chart, cause: Match, effect: Match) -> bool:
    joint = range(clause(chart, cause).stop, clause(chart, effect).start)

    def is_joined_by(*names: str) -> bool:
        return bool(joint) and chart.only(joint, *names)

    if effect.label.startswith(_ONLY_AFTER.get(cause.label, ())):
        return is_joined_by("@pairing", "@comma", "@but")
    return effect.label.startswith(_FOLLOWED_BY.get(cause.label, ())) and is_joined_by("@pairing")
