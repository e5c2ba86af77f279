"""Whether something was really done with contraception. A false "done" would silence advice."""

from cyclecore.diary.findings import DEEDS
from cyclecore.diary.grammar.cues import FURTHEST, clause, is_reached
from cyclecore.diary.grammar.scope import Stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match
from cyclecore.log.kinds import FRESH_STARTS

SCHEDULED = tuple(f"contraception:{value}" for value in (*FRESH_STARTS, "break"))
ACTS = ("pill:taken", "contraception:put_back", *SCHEDULED)
_EMERGENCY = "medicine:emergency_contraception"
_ENDS_ADVICE = (*ACTS, _EMERGENCY, "sex:protected")
_SAY_NOTHING = ("@filler", "@self", "@not", "@when", "@weekday", "@days_ago", "@time_of_day")


def is_a_dose(match: Match) -> bool:
    return match.label.startswith(("medicine:", "dose:"))


def act_stance(chart: Chart, match: Match, found: Stance) -> Stance:
    """One that was forgotten is denied, and one that is needed or intended is yet to come."""

    def reached(cue: str) -> bool:
        return is_reached(chart, match, cue) or is_reached(chart, match, f"{cue}_after")

    if is_a_dose(match) and is_reached(chart, match, "@omitted_after"):
        return Stance.UNREAL
    if match.label not in ACTS or found is Stance.UNREAL:
        return found
    if reached("@omitted"):
        own = clause(chart, match)
        return Stance.UNREAL if chart.within(own.start, own.stop, "@near_miss") else Stance.DENIED
    return Stance.UNREAL if reached("@intended") else found


def is_only_mentioned(chart: Chart, match: Match) -> bool:
    """Whether the words stop short of saying that it was done, as "bought a new patch" does."""
    if is_undone(chart, match):
        return True
    if match.label == _EMERGENCY:
        return not _was_swallowed(chart, match)
    if match.label in (*ACTS, "pill:missed") and chart.at(match.end, "@paperwork"):
        return True  # "got my depo prescription"
    if _is_wholly(chart, match, "@bare_name"):
        return not _stands_alone(chart, match)
    return _is_wholly(chart, match, "@bare_act") and not _stands_alone(chart, match, match.start)


def is_undone(chart: Chart, match: Match) -> bool:
    """As by "actually I forgot". With a date, that tells of another day."""
    if not match.label.startswith(DEEDS) or not is_reached(chart, match, "@undone_after"):
        return False
    later = chart.within(match.end, match.end + FURTHEST, "@undone_after")[0]
    # After a slip, "didn't take it" only says so again.
    is_a_correction = chart.within(later.start, later.end, "@taking_back")
    if match.label not in _ENDS_ADVICE and not is_a_correction:
        return False
    return not any(chart.within(later.start, later.end, name) for name in ("@when", "@idiom"))


def _was_swallowed(chart: Chart, match: Match) -> bool:
    then = chart.within(match.end, match.end + FURTHEST, "@took_it")
    is_taken = then or chart.at(match.start, "@swallowed") or _stands_alone(chart, match)
    return bool(is_taken) and not chart.at(match.end, "@another_occasion")


def _is_wholly(chart: Chart, match: Match, name: str) -> bool:
    return any(match.used <= found.used for found in chart.at(match.start, name))


def _stands_alone(chart: Chart, match: Match, until: int | None = None) -> bool:
    """Whether its clause, as far as `until`, says nothing else, and not that it was fetched."""
    own = clause(chart, match)
    if chart.within(own.start, own.stop + 1, "@not_yet_in_hand"):
        return False
    others = set(range(own.start, own.stop if until is None else until)) - match.used
    return chart.only(others, *_SAY_NOTHING)
