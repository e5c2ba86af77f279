"""What Today says without cycles: on HRT, or after a positive test, a pregnancy or menopause."""

from datetime import date
from typing import Literal, TypedDict

from cyclecore.analysis import Analysis
from cyclecore.health.messages import message, source
from cyclecore.health.views import MessageView, SourceView
from cyclecore.log.days import ONE_DAY
from cyclecore.log.stages import Outcome
from cyclecore.resources import param
from cyclecore.state import Span, State
from cyclecore.state.menopause import is_a_year_without_bleeding, without_bleeding_since
from cyclecore.state.spans import outcome_by_length
from cyclecore.views.stages import OfferView, offer

# "ended" is for a pregnancy whose end has a day and no reason, and "lapsed" for one with neither.
PauseKey = Literal["positive_test", "birth", "loss", "ended", "lapsed", "menopause", "hrt"]
GuideTopic = Literal["periods_back", "towards_menopause", "menopause"]
TimeUnit = Literal["years", "months", "weeks", "days"]

MOST_DAYS_IN_WEEKS = 26 * 7
ALWAYS = ("fertile", "counted")  # the lines about any wait for a first period


class LengthView(TypedDict):
    unit: TimeUnit
    count: int


class PauseView(TypedDict):
    key: PauseKey
    since: str
    length: list[LengthView]  # of the time since, where the headline counts it


class GuideView(TypedDict):
    """What to expect, and what may be recorded about it."""

    topic: GuideTopic
    note: MessageView
    lines: list[MessageView]
    sources: list[SourceView]
    offers: list[OfferView]


class EndingView(TypedDict):
    """The form that ends a pregnancy."""

    first: str  # possible day
    day: str | None  # to begin with
    outcomes: list[Outcome]  # which the person may name, and need not
    is_recorded: bool  # so that only the outcome is left to say


def pause_view(analysis: Analysis) -> PauseView | None:
    """None also where a first period is forecast, which leads once the bleeding days are over."""
    state, today = analysis.state, analysis.today
    span = state.span_on(today)
    if span and span.status == "positive_test":
        return {"key": "positive_test", "since": str(span.start), "length": []}
    if span and span.status == "postmenopausal":
        return {"key": "menopause", "since": str(span.start), "length": _length(span.start, today)}
    if state.hrt and not analysis.withdrawal:
        return {
            "key": "hrt",
            "since": str(state.hrt.began),
            "length": _length(state.hrt.began, today),
        }
    ended = _awaited(state) or (state.lingering_test and state.lingering_test[1])
    if span or not ended or (analysis.is_in_a_cycle and today >= ended.cycles_resume):
        return None
    key: PauseKey = "lapsed" if ended.lapsed else "loss" if ended.said else "ended"
    if state.has_baby(ended):
        key = "birth"
    # Nobody is shown a count of the days since a loss.
    length = _length(ended.until, today) if key == "birth" else []
    return {"key": key, "since": str(ended.until), "length": length}


def ending_view(state: State) -> EndingView | None:
    span = state.latest_pregnancy
    if not span or span.said or not (span.holds(state.today) or span == _awaited(state)):
        return None
    day = min(span.until, state.today)
    is_viable = outcome_by_length(span.counted_from, day) == "birth"
    # A test may have been logged long after the pregnancy began.
    may_be_birth = is_viable or span.status == "positive_test"
    return {
        "first": str(span.start),
        "day": None if span.lapsed else str(day),
        "outcomes": ["birth", "loss"] if may_be_birth else ["loss"],
        "is_recorded": span.has_known_end,
    }


def guide_view(state: State) -> GuideView | None:
    if state.hrt:  # its regimen says what bleeding to expect
        return None
    if state.status == "postmenopausal":
        return _guide("menopause", ["means", "bleeding"], ["postmenopausal_bleeding"])
    if (ended := _awaited(state)) and not ended.lapsed:
        return _periods_back(state, ended)
    return _towards_menopause(state)


def _periods_back(state: State, ended: Span) -> GuideView:
    until = ended.cycles_resume - ONE_DAY
    if ended.outcome != "birth":
        return _guide("periods_back", ["early", *ALWAYS], ["periods_after_loss"], date=until)
    if not state.has_baby(ended):
        lines = ["late", *ALWAYS, "sooner"]
        return _guide("periods_back", lines, ["periods_after_pregnancy"], date=until)
    held = (s for s in state.log.stages if s.stage == "breastfeeding" and s.start >= ended.start)
    nursing = next(held, None)
    is_nursing = nursing is not None and nursing.end is None
    lines = ["nursing" if is_nursing else "birth", *ALWAYS, "sooner", "first"]
    view = _guide("periods_back", lines, ["periods_after_pregnancy"], date=until)
    view["note"] = message(f"periods_back.{lines[0]}_note")
    if nursing and is_nursing:
        view["offers"] = [offer("breastfeeding", nursing.start, state.today)]
    elif not nursing:
        view["offers"] = [offer("breastfeeding", ended.until)]
    return view


def _towards_menopause(state: State) -> GuideView | None:
    """In a long wait at a fitting age. It counts from what is logged, and concludes nothing."""
    today, since = state.today, without_bleeding_since(state)
    if not since or not state.in_midlife(today):
        return None
    if (today - since).days <= param("stages", "menopause")["days_of_a_long_wait"]:
        return None
    view = _guide("towards_menopause", ["means", "until"], ["postmenopausal_bleeding", "straw"])
    view["note"] = message("towards_menopause.note", count=_months(since, today))
    if not (is_a_year_without_bleeding(state) or "perimenopause" in state.stages):
        view["offers"] = [offer("perimenopause", None)]
    return view


def _guide(topic: GuideTopic, lines: list[str], sources: list[str], **values: date) -> GuideView:
    return {
        "topic": topic,
        "note": message(f"{topic}.note"),
        "lines": [message(f"{topic}.{line}", **values) for line in lines],
        "sources": list(map(source, sources)),
        "offers": [],
    }


def _awaited(state: State) -> Span | None:
    """The pregnancy after which periods have yet to return."""
    return state.awaits_period_after(state.today) if state.status == "after_pregnancy" else None


def _length(since: date, today: date) -> list[LengthView]:
    days = (today - since).days
    parts: list[tuple[TimeUnit, int]] = [("weeks", days // 7), ("days", days % 7)]
    if days >= MOST_DAYS_IN_WEEKS:
        parts = [("years", _months(since, today) // 12), ("months", _months(since, today) % 12)]
    counted = [part for part in parts if part[1]] or parts[-1:]
    return [{"unit": unit, "count": count} for unit, count in counted]


def _months(since: date, today: date) -> int:
    return 12 * (today.year - since.year) + today.month - since.month - (today.day < since.day)
