"""The card that follows a slip, or sex without a method in order.

Nothing here says that someone is protected: where no step is called for, there is no message.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date, timedelta
from functools import reduce

from cyclecore.health.contraception.adherence import WEEK, Adherence, Slip
from cyclecore.health.contraception.cards import StepsView, card_of, is_put_away, together
from cyclecore.health.contraception.exposure import (
    Exposure,
    could_conceive,
    exposures,
    seeks_pregnancy,
)
from cyclecore.health.contraception.interruptions import SWITCHED
from cyclecore.health.contraception.lapses import EMERGENCY, SICK, follows_emergency
from cyclecore.health.contraception.remedies import Remedy
from cyclecore.health.contraception.rules import Rule, ask_someone, say
from cyclecore.health.pregnancy_tests import day_to_test_after_emergency
from cyclecore.health.views import MessageView
from cyclecore.log.days import ONE_DAY
from cyclecore.resources import param
from cyclecore.state import State

EMERGENCY_SOURCES = ["emergency_contraception", "emergency_indications"]
_SLIPS = ("pill:late", "pill:missed", "contraception:went_without", SICK)


def next_steps(
    state: State,
    dismissed: Collection[str] = (),
    sex_told_on: Callable[[date], int] = lambda _: 1,
    may_be_expecting: bool = False,
) -> StepsView | None:
    """`sex_told_on` counts a day's mentions of unprotected sex, of which the log keeps one.

    `may_be_expecting` is by a line or a positive test that is yet to be confirmed.
    """
    if state.is_expecting(state.today) or seeks_pregnancy(state):
        return None
    cards = _cards(state, sex_told_on)
    card = next((card for card in cards if not is_put_away(card, dismissed)), None)
    if card and may_be_expecting:  # the line may be misread, so the steps stay
        return {**card, "lines": [say("if_pregnant"), *card["lines"]]}
    return card


def _cards(state: State, sex_told_on: Callable[[date], int]) -> Iterator[StepsView]:
    """The most pressing first."""
    adherence, today = Adherence(state), state.today
    exposed = exposures(state, adherence)
    sick, steps = _sick_after_emergency(state), _for_today(state, adherence, exposed)
    same_day = _on_the_same_day(state, exposed, sex_told_on)
    cards = [card for card in (sick, steps, same_day) if card]
    doubts = list(_in_doubt(state, answered=[day for card in cards for day in card["days"]]))
    if not any(card["is_pressing"] for card in cards):  # a mild card would play the doubt down
        cards += doubts
    if cards:
        yield reduce(together, cards)
    yield from doubts
    if due := [each for each in exposed if each.test_on <= today]:
        lines = [say("test_now", date=due[-1].day)]
        yield card_of(say("title.test_due"), lines, EMERGENCY_SOURCES[:1], _sex(due[-1:]))
    elif exposed and (last := exposed[-1]).deadline < today and not last.is_answered:
        lines = [say("too_late", date=last.day), _when_to_test(state, last)]
        yield card_of(say("title.test_ahead"), lines, EMERGENCY_SOURCES[:1], _sex([last]))
    yield from _missed_in_a_break(state)


def _for_today(state: State, adherence: Adherence, exposed: Sequence[Exposure]) -> StepsView | None:
    use, today = state.contraception, state.today
    in_time = [each for each in exposed if today <= each.deadline and not each.is_answered]
    if since_switch := _after_an_unsaved_switch(state, in_time):
        return since_switch
    if current := [slip for slip in adherence.slips if _is_current(state, slip, in_time)]:
        return _after_a_slip(state, current, in_time, exposed)
    if not in_time:
        return None
    why = [say("new_method", date=use.start)] if use and today - use.start < 2 * WEEK else []
    if day := adherence.interrupted_on:
        why = [say("unsaved" if SWITCHED in state.log.tags(day) else "interrupted", date=day)]
    lines = [*why, *_emergency(state, in_time)]
    return card_of(
        say("title.unprotected"), lines, EMERGENCY_SOURCES, _sex(in_time), is_pressing=True
    )


def _after_an_unsaved_switch(state: State, in_time: Sequence[Exposure]) -> StepsView | None:
    """The recorded method's rules may be too lenient for the new one, which is unknown."""
    log, today, use = state.log, state.today, state.contraception
    for switch in log.days_with(use.start + ONE_DAY, today, SWITCHED)[-1:] if use else ():
        if days := log.days_with(max(switch, today - WEEK), today, *_SLIPS):
            is_at_risk = could_conceive(state)
            lines = [say("unsaved", date=switch), say(ask_someone(None, is_at_risk))]
            if is_at_risk:
                lines += _emergency(state, in_time) if in_time else [say("emergency_if")]
            grounds = [*((day, "slip") for day in days), *_sex(in_time)]
            return card_of(say("title.unsure"), lines, EMERGENCY_SOURCES, grounds, is_at_risk)
    return None


def _on_the_same_day(
    state: State, exposed: Sequence[Exposure], sex_told_on: Callable[[date], int]
) -> StepsView | None:
    """What is true whichever came first. More sex on that day brings it back."""
    unsure = [each for each in exposed if each.may_follow_it and state.today <= each.deadline]
    if not unsure:
        return None
    day, deadline, *_ = unsure[-1]
    lines = [say("same_day", date=day, end=deadline)]
    grounds = [(day, f"sex {sex_told_on(day)}")]
    return card_of(say("title.emergency"), lines, ["sex_after_emergency_pill"], grounds)


def _sick_after_emergency(state: State) -> StepsView | None:
    """Until another dose is logged, or it is too late for one."""
    log, today = state.log, state.today
    first = today - timedelta(param("contraception", "next_steps")["emergency_days"])
    for day in log.days_with(first, today, SICK)[-1:]:
        if follows_emergency(log, day) and not log.days_with(day + ONE_DAY, today, EMERGENCY):
            lines = [say("sick_after_emergency")]
            return card_of(
                say("title.sick"), lines, EMERGENCY_SOURCES[:1], [(day, SICK)], is_pressing=True
            )
    return None


def _in_doubt(state: State, answered: Sequence[str]) -> Iterator[StepsView]:
    """No slip is known, so this says only whom to ask. Steps about the same days say more."""
    log, today, use = state.log, state.today, state.contraception
    shown = timedelta(param("contraception", "next_steps")["small_slip_shown_days"])
    for day in log.days_with(today - shown, today, "contraception:unsure")[-1:]:
        if log.days_with(day, today, EMERGENCY) or max(answered, default="") >= str(day):
            return
        is_at_risk = could_conceive(state)
        lines = [say(ask_someone(use.regimen, is_at_risk))] if use else []
        if is_at_risk:
            lines.append(say("emergency_if_failed"))
        if lines:
            sources = EMERGENCY_SOURCES if is_at_risk else []
            yield card_of(say("title.unsure"), lines, sources, [(day, "doubt")])


def _missed_in_a_break(state: State) -> Iterator[StepsView]:
    """No pill with hormones was due then, so either it is harmless or its day is wrong."""
    use, shown = state.contraception, param("contraception", "next_steps")["small_slip_shown_days"]
    if not (use and use.regimen and use.regimen.route == "pill"):
        return
    missed = state.log.days_with(state.today - timedelta(shown), state.today, "pill:missed")
    if days := list(filter(use.is_break_on, missed)):
        lines = [say("reminder_pills")] if use.regimen.has_reminder_pills else []
        lines.append(say("in_a_break", date=days[-1]))
        grounds = ((day, "slip") for day in days)
        yield card_of(say("title.in_a_break"), lines, Rule.of(use.regimen).sources, grounds)


def _is_current(state: State, slip: Slip, in_time: Sequence[Exposure]) -> bool:
    lapse, today, use = slip.lapse, state.today, state.contraception
    if slip.use is not use and (
        not could_conceive(state) or (use and use.stage.stage == "copper_iud")
    ):
        return False
    if slip.until and in_time and slip.use and in_time[0].day <= slip.until:
        return slip.use is use or today - lapse.last <= WEEK
    if use and slip.use is use and (lapse.is_open or slip.until == today):
        return True
    if slip.is_small or lapse.kind == "late_pill":
        # One that is marked days afterwards is answered then.
        marks = state.log.observations("pill", lapse.last, lapse.last)
        noted = max([lapse.last, *(mark.recorded_on or mark.day for mark in marks)])
        if (today - noted).days > param("contraception", "next_steps")["small_slip_shown_days"]:
            return False
    return today - lapse.last <= WEEK


def _after_a_slip(
    state: State, slips: Sequence[Slip], in_time: Sequence[Exposure], exposed: Sequence[Exposure]
) -> StepsView:
    """The steps are those of the gravest slip, and any new one brings them back."""

    def gravity(slip: Slip) -> tuple[bool, bool, bool, bool, bool, date]:
        is_running, lapse = slip.until == state.today, slip.lapse
        is_known = is_running and lapse.kind != "gap"
        is_open = lapse.is_open and lapse.kind != "gap" and slip.use is state.contraception
        is_certain = is_running and slip.is_certain
        is_a_cause = is_running and lapse.kind != "emergency"  # which only follows a slip
        return is_open, is_running, is_known, is_certain, is_a_cause, lapse.last

    slip, latest = max(slips, key=gravity), slips[-1]
    remedy, lapse, is_at_risk = Remedy(state, slip), slip.lapse, could_conceive(state)
    lines, sources = remedy.lines, remedy.sources
    if latest is not slip and latest.lapse.kind == "sick" and not remedy.took:
        lines.append(say("sick"))
    is_answered = remedy.took and remedy.took[0] >= lapse.first
    if in_time or (is_at_risk and not is_answered):
        unlogged = say("emergency_if_unsure" if slip.is_small else "emergency_if")
        lines += _emergency(state, in_time) if in_time else [unlogged]
        sources.append("emergency_contraception")
    if exposed and not in_time:
        lines.append(_when_to_test(state, exposed[-1]))
    kind = "earlier_method" if slip.use and remedy.is_of_an_earlier_method else lapse.kind
    grounds = [(each.lapse.named_day, f"{each.lapse.kind} {each.is_small}") for each in slips]
    grounds += *_sex(in_time), *((day, EMERGENCY) for day in remedy.took)
    if any(choice["key"] == "new_pack" for choice in remedy.choices):
        grounds.append((lapse.named_day, "its break was not skipped"))
    is_grave = not slip.is_small and lapse.kind not in ("late_pill", "sick", "gap")
    is_pressing = bool(in_time) or (is_at_risk and is_grave)
    title = say(f"title.{kind}", count=lapse.days if kind == "late_start" else slip.days_off)
    card = card_of(title, lines, sources or ["emergency_indications"], grounds, is_pressing)
    return {**card, "choices": remedy.choices}


def _sex(exposed: Sequence[Exposure]) -> list[tuple[date, str]]:
    return [(each.day, "sex") for each in exposed]


def _emergency(state: State, in_time: Sequence[Exposure]) -> list[MessageView]:
    """The earliest sets the deadline, and the latest the day to test."""
    return [
        say("emergency_now", date=in_time[0].day, end=in_time[0].deadline),
        say("emergency_kinds"),
        _when_to_test(state, in_time[-1]),
    ]


def _when_to_test(state: State, exposure: Exposure) -> MessageView:
    """Emergency contraception has a notice with a day to test, which this must not contradict."""
    noticed = day_to_test_after_emergency(state) or exposure.test_on
    key = "test_again" if exposure.test_on > noticed else "test_later"
    return say(key, date=max(noticed, exposure.test_on))
