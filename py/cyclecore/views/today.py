"""The first screen. Each button that it offers comes with the edits that it makes."""

from datetime import date, timedelta
from typing import Literal, TypedDict

from cyclecore.analysis import Analysis, analyse
from cyclecore.health.advice import advice_for
from cyclecore.health.views import AdviceView
from cyclecore.log import Observation
from cyclecore.log.days import ONE_DAY
from cyclecore.log.edits import Edit, edit
from cyclecore.log.notebook import Notebook
from cyclecore.log.records import Fact, as_fact
from cyclecore.model.pmf import quantile
from cyclecore.resources import param
from cyclecore.state import State
from cyclecore.state.corrections.marks import PAUSE
from cyclecore.views.answer import AnswerView, answer_view
from cyclecore.views.conceiving import ConceivingView, conceiving_view
from cyclecore.views.contraception import MethodMode, MethodView, method_mode, method_view
from cyclecore.views.events import EventView, RangeView
from cyclecore.views.forecast import Forecast, ForecastView, GapView, gap_view
from cyclecore.views.hrt import MonthlyBleedView, monthly_bleed_view
from cyclecore.views.life import UNSPOKEN, LifeMode, LifeView, life_view
from cyclecore.views.notices import NoticeView, question, remarks, safety_notices
from cyclecore.views.phases import ShownPhaseView, todays_phase
from cyclecore.views.signs import most_used
from cyclecore.views.stages import OfferView, offers

USUAL_BLEED = 0.9  # the share of periods that are over by a usual length

STANDING_TESTS = (
    "pregnancy_test_positive",
    "pregnancy_test_positive_with_iud",
    "pregnancy_test_after_loss",
)

# What leads the screen.
Mode = Literal[LifeMode, MethodMode, "cycle", "conceive", "hrt"]

ChoiceKey = Literal[
    "not_possible", "was_period", "was_period_on", "not_period", "not_period_on", "same_period",
    "began_on", "two_periods", "another_came", "none_since",
]  # fmt: skip


class ChoiceView(TypedDict):
    key: ChoiceKey
    date: str | None
    edits: list[Edit]


class PromptView(TypedDict):
    notice: NoticeView
    choices: list[ChoiceView]
    gap: GapView | None  # if it asks about one, which has answers of its own


class TodayView(TypedDict):
    day: str  # as asked for; the forecast's may be later, after a flight west
    mode: Mode
    forecast: ForecastView
    answer: AnswerView
    conceiving: ConceivingView | None
    life: LifeView
    monthly_bleed: MonthlyBleedView | None
    method: MethodView | None
    is_on_hormones: bool  # so a bleed is not called a period
    one_tap: list[Fact]  # the same fact for today and for yesterday, as far as it fits them
    most_used: list[Fact]  # of those not logged today
    safety: list[PromptView]  # never held back until the person has written
    question: PromptView | None
    remarks: list[NoticeView]
    offers: list[OfferView]
    lead: EventView | None  # the forecast to show first; None after months away
    if_missed: RangeView | None  # the next period, if one probably came that was not logged
    assumes_missed: bool  # the days since the last logged period are probably not one cycle
    is_greeted: bool  # back after months away, so the question is when the last period was
    wants_history: bool
    phase: ShownPhaseView | None
    advice: list[AdviceView]


def today_view(notebook: Notebook, day: date) -> TodayView:
    log, settings, today = notebook.log, notebook.settings, notebook.latest_today(day)
    analysis = analyse(log, today)
    ahead, state = Forecast(analysis), analysis.state
    view, asked = ahead.to_dict(), question(analysis)
    answer = answer_view(analysis, ahead)
    conceiving = conceiving_view(analysis, answer)
    life = life_view(analysis, settings["country"])
    monthly = monthly_bleed_view(analysis, ahead)
    method = method_view(analysis, notebook)
    by_method = method_mode(method, state.status)
    own: Mode | None = "hrt" if monthly else by_method or life["mode"]
    return {
        "day": day.isoformat(),
        "mode": own or ("conceive" if conceiving else "cycle"),
        "forecast": view,
        "answer": answer,
        "conceiving": conceiving,
        "life": life,
        "monthly_bleed": monthly,
        "method": method,
        "is_on_hormones": bool(state.hrt or by_method),
        "one_tap": [] if life["pregnancy"] else _one_tap(analysis, day),
        "most_used": most_used(log, state),
        "safety": [_with_choices(notice, state) for notice in safety_notices(analysis)],
        "question": asked and _question(asked, analysis),
        "remarks": [r for r in remarks(analysis) if not (life["mode"] and r["key"] in UNSPOKEN)],
        "offers": list(offers(analysis, notebook)),
        "lead": view["if_none_missed"] if analysis.is_in_a_cycle and not life["mode"] else None,
        "if_missed": _if_missed(analysis, ahead),
        "is_greeted": analysis.is_greeted,
        "assumes_missed": bool(analysis.running_gap and analysis.running_gap.is_probably_missed),
        "wants_history": ahead.population_guess and not state.spans,
        "phase": todays_phase(view["phase"], analysis),
        "advice": advice_for(log, today, settings["dismissed"]),
    }


def _if_missed(analysis: Analysis, ahead: Forecast) -> RangeView | None:
    gap = analysis.running_gap
    is_guessed = gap and gap.is_probably_missed and not gap.interval.surely_hides_a_period
    is_named = ahead.next_period and ahead.next_period.median
    return ahead.next_period.range_view() if ahead.next_period and is_guessed and is_named else None


def _one_tap(analysis: Analysis, today: date) -> list[Fact]:
    state = analysis.state
    now, before = _tap_for(state, today), _tap_for(state, today - ONE_DAY)
    if now and now["kind"] == "period_end":
        period = state.periods[-1]
        # Past a usual length with nothing logged, it most likely ended days ago.
        is_usual = (today - period.start).days <= quantile(analysis.model.bleeding, USUAL_BLEED)
        if not (is_usual or today - period.last_day <= PAUSE):
            return []
        before = {**now, "day": str(today - ONE_DAY)}  # it can have lasted one day
    return [fact for fact in (now, before) if now and fact and fact["kind"] == now["kind"]]


def _tap_for(state: State, day: date) -> Fact | None:
    if state.is_expecting(day) or not state.period_can_start(day):
        is_logged = state.bleed_on(day) is not None
        return None if is_logged else as_fact(Observation(day, "flow", "unspecified"))
    last = state.periods[-1] if state.periods else None
    if last and last == state.ongoing_bleed:
        # Not on the first day, when a second tap in the same place would end it by accident.
        return as_fact(Observation(day, "period_end")) if last.start < day else None
    too_soon = timedelta(param("periods", "resumes_within_days"))
    if last and day <= max(last.start + too_soon, last.last_day):
        return None
    is_said = state.log.days_with(day, day, "period_start")
    return None if is_said else as_fact(Observation(day, "period_start"))


def _with_choices(notice: NoticeView, state: State) -> PromptView:
    choices = []
    is_advice = notice["key"] in ("pregnancy_test_advised", "pregnancy_test_possible")
    if is_advice and not state.is_trying:
        ruled_out = edit("choose", choices={"type": "profile", "pregnancy_possible": False})
        choices = [_choice("not_possible", None, ruled_out)]
    elif notice["key"] in STANDING_TESTS:
        since = (bleed.start for bleed in state.bleeds if str(bleed.start) > str(notice["date"]))
        days = filter(state.period_can_start, since)
        choices = [_choice("was_period_on", day, _tap(day, "period_start")) for day in days]
    elif notice["key"] == "test_again_after_bleeding":
        day = state.periods[-1].start
        if not state.has_period(date.fromisoformat(notice["date"] or "") + ONE_DAY, day - ONE_DAY):
            choices = [_choice("not_period_on", day, _tap(day, "not_period"))]
    return {"notice": notice, "choices": choices, "gap": None}


def _question(notice: NoticeView, analysis: Analysis) -> PromptView:
    day = date.fromisoformat(notice["date"] or "")
    if notice["key"] == "missed_log_question":
        gap = next(gap for gap in analysis.gaps if gap.start == day)
        return {"notice": notice, "choices": [], "gap": gap_view(analysis, gap)}
    if notice["key"] == "another_missed_question":
        came = _choice("another_came", None, edit("answer", start=str(day), answer="forgot"))
        none = _choice("none_since", None, _tap(analysis.today, "no_period_yet"))
        return {"notice": notice, "choices": [came, none], "gap": None}

    first = next(period.start for period in reversed(analysis.state.periods) if period.start < day)
    # Saying that both were periods vouches for the short cycle between them.
    both = _tap(day, "period_start"), edit("answer", start=first.isoformat(), answer="no_period")
    denial = _tap(day, "not_period")
    if notice["key"] == "early_bleeding_question":
        choices = [_choice("was_period", day, both[1]), _choice("not_period", day, denial)]
    else:
        choices = [
            _choice("same_period", first, edit("keep_start", first=str(first), kept=str(first))),
            _choice("began_on", day, edit("keep_start", first=str(first), kept=str(day))),
            _choice("not_period_on", day, denial),
        ]
        if not analysis.state.hrt_on(day):  # which brings one a month
            choices.append(_choice("two_periods", None, *both))
    return {"notice": notice, "choices": choices, "gap": None}


def _choice(key: ChoiceKey, day: date | None, *edits: Edit) -> ChoiceView:
    return {"key": key, "date": day.isoformat() if day else None, "edits": list(edits)}


def _tap(day: date, kind: str) -> Edit:
    return edit("add_fact", fact=as_fact(Observation(day, kind)))
