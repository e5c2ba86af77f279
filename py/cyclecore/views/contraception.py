"""Today, for someone who uses contraception: what leads, what is next, and what can be tapped."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, TypedDict

from cyclecore.analysis import Analysis
from cyclecore.analysis.abstention import reason_for_no_withdrawal_date
from cyclecore.health.contraception import RulesView, could_conceive, guide
from cyclecore.health.contraception.interruptions import may_be_off
from cyclecore.health.contraception.lapses import displacements
from cyclecore.log import Observation, Status
from cyclecore.log.days import ONE_DAY
from cyclecore.log.edits import Edit, edit
from cyclecore.log.notebook import Notebook
from cyclecore.log.records import StageBody, as_fact, stage_body
from cyclecore.log.regimens import Regimen
from cyclecore.state.contraception import DONE_BY, EARLY, Contraception, Due, Task
from cyclecore.state.packs import OPENERS, Opener, Pack
from cyclecore.views.events import Event, EventView
from cyclecore.views.pack import PackView, pack_view
from cyclecore.views.stages import OfferView, offer, offer_to_stop

MethodMode = Literal["pack", "method"]
Awaited = Literal[Task, "in_use"]
Unit = Literal["days", "months", "years"]
TapKey = Literal[
    Opener, "done", "done_on", "done_today", "began_on", "new_patch", "break", "no_break",
    "keep_break", "first_patch", "new_run", "came_off", "put_back", "in_place",
]  # fmt: skip

SOON = timedelta(60)
INJECTION_EARLY = timedelta(14)
MOST_DAYS = 99  # that are counted one by one
UNIT_DAYS = {"days": 1, "months": 30.44, "years": 365.25}


class PlaceView(TypedDict):
    """Today's place among the pack's pills, or in its break."""

    key: Literal["pill", "reminder_pill", "break"]
    count: int
    of: int


class WaitView(TypedDict):
    """How long until something is due, or since it was."""

    task: Awaited
    day: str
    when: Literal["ahead", "today", "past"]
    count: int
    unit: Unit
    is_near: bool  # so it is mentioned where something else leads Today


class TapView(TypedDict):
    key: TapKey
    date: str
    edits: list[Edit]


class BleedAheadView(TypedDict):
    event: EventView  # given that it comes
    in_days: int | None  # until its middle, if a day can be named
    is_from_pack: bool
    learnt_from: int


class MethodView(TypedDict):
    id: str  # of its life stage
    body: StageBody
    place: PlaceView | None
    wait: WaitView
    pack: PackView | None
    bleed: BleedAheadView | None
    due: Task | Literal["run_on"] | None  # about now; or pills are marked in the break
    taps: list[TapView]  # that mark it as done
    options: list[TapView]  # that change the schedule
    stop: OfferView
    replace: OfferView | None  # an implant or IUD, with a new one of its kind
    guide: RulesView


def method_mode(view: MethodView | None, status: Status) -> MethodMode | None:
    """An implant or IUD leaves Today to a natural cycle, a pregnancy or the menopause."""
    if not view or status != "hormonal_contraception":
        return None
    return "pack" if view["place"] else "method"


def method_view(analysis: Analysis, notebook: Notebook) -> MethodView | None:
    today = analysis.today
    if not (use := analysis.state.contraception):
        return None
    regimen, pack = use.regimen, use.pack_on(today)
    is_cyclic = regimen and pack and regimen.route != "injection" and today < pack.next_start
    stop = offer_to_stop(use, notebook)
    run_on = _pill_after_the_pack(analysis, regimen, pack)
    due = None if run_on else _due_now(use, today)
    taps = [_tap("began_on", run_on, "new_pack")] if run_on else []
    options = list(_options(regimen, pack, analysis)) if regimen and pack else []
    if any(displacements(analysis.log, use.start, today)):  # the steps may have been put away
        options.append(_tap("in_place", today, "in_place"))
    if may_be_off(analysis.log, use):
        options.append(_tap("put_back", today, "put_back"))
    return {
        "id": stop["id"] or "",
        "body": stage_body(use.stage),
        "place": _place(regimen, pack, today) if regimen and pack else None,
        "wait": _wait(use, pack, today),
        "pack": pack_view(analysis, pack) if pack and is_cyclic else None,
        "bleed": None if _is_break_in_doubt(use) else _bleed(analysis),
        "due": due.task if due else "run_on" if run_on else None,
        "taps": list(_taps(due, today)) if due else taps,
        "options": options,
        "stop": stop,
        "replace": _replacement(use, today),
        "guide": guide(regimen, could_conceive(analysis.state)),
    }


def _replacement(use: Contraception, today: date) -> OfferView | None:
    if not use.regimen or use.regimen.route != "device" or use.start == today:
        return None
    return {**offer(use.stage.stage, today), "label": "replaced", "method": use.regimen.method}


def _place(regimen: Regimen, pack: Pack, today: date) -> PlaceView | None:
    if regimen.route != "pill" or today >= pack.next_start:
        return None
    if pack.is_active_on(today):
        return {"key": "pill", "count": (today - pack.start).days + 1, "of": pack.active_days}
    count = (today - pack.break_start).days + 1
    if regimen.has_reminder_pills:
        return {"key": "reminder_pill", "count": count, "of": pack.break_days}
    return {"key": "break", "count": count, "of": pack.break_days}


def _wait(use: Contraception, pack: Pack | None, today: date) -> WaitView:
    if pack and use.regimen and use.regimen.route == "pill":
        return _wait_for("new_pack", pack.next_start, today)
    coming = (due for due in use.due(today, date.max) if not use.done_on(due))
    if due := use.outstanding or next(coming, None):
        return _wait_for(due.task, due.day, today)
    return _wait_for("in_use", use.start, today)


def _wait_for(task: Awaited, day: date, today: date) -> WaitView:
    days = abs(day - today).days
    unit: Unit = "days" if days <= MOST_DAYS else "months" if days < 2 * 365 else "years"
    return {
        "task": task,
        "day": day.isoformat(),
        "when": "ahead" if day > today else "past" if days else "today",
        "count": round(days / UNIT_DAYS[unit]),
        "unit": unit,
        "is_near": task != "in_use" and day - today <= SOON,
    }


def _is_break_in_doubt(use: Contraception) -> bool:
    """The headline says that the ring or patch was due out, so no bleed is called due."""
    return bool(use.removal and use.removal == use.outstanding and use.removal.day < use.today)


def _bleed(analysis: Analysis) -> BleedAheadView | None:
    if analysis.state.hrt or not (ahead := analysis.withdrawal):
        return None
    event = Event(ahead.coming[0], reason_for_no_withdrawal_date(ahead))
    return {
        "event": event.view(),
        "in_days": (event.median - analysis.today).days if event.median else None,
        "is_from_pack": ahead.is_from_pack,
        "learnt_from": ahead.learnt_from,
    }


def _due_now(use: Contraception, today: date) -> Due | None:
    is_injection = use.regimen and use.regimen.route == "injection"
    near = use.due(today - 2 * ONE_DAY, today + (INJECTION_EARLY if is_injection else EARLY))
    undone = (due for due in near if not use.done_on(due))
    due = use.outstanding or next(undone, None)
    return due if due and due.task in DONE_BY else None


def _pill_after_the_pack(
    analysis: Analysis, regimen: Regimen | None, pack: Pack | None
) -> date | None:
    """Where the pack has none for the break, it must have come from the next."""
    if not (regimen and pack) or regimen.route != "pill":
        return None
    first = pack.next_start if regimen.has_reminder_pills else pack.break_start
    taken = analysis.log.days_with(first, analysis.today, "pill:taken", "pill:late")
    return taken[0] if taken else None


def _taps(due: Due, today: date) -> Iterator[TapView]:
    """After its day, it was done either then or today."""
    value = DONE_BY[due.task][0]
    if due.task == "new_pack":  # they have said that it was not
        yield _tap("new_pack", today, value)
        return
    if due.day < today:
        yield _tap("done_on", due.day, value)
    yield _tap("done" if due.day == today else "done_today", today, value)


def _skips_from(pack: Pack, analysis: Analysis) -> date:
    """A skip that was told of in the last break, and left it standing, is of this pack's."""
    use = analysis.state.contraception
    before = use.pack_on(pack.start - ONE_DAY) if use else None
    return before.break_start if before and before.break_days else pack.start


def _options(regimen: Regimen, pack: Pack, analysis: Analysis) -> Iterator[TapView]:
    today, route = analysis.today, regimen.route
    if pack.start < today or not pack.is_stated:
        opener = OPENERS.get(route, "new_pack")
        key: TapKey = "first_patch" if route == "patch" else opener
        yield _tap("new_run" if regimen.is_extended else key, today, opener)
    if route == "patch" and pack.start < today and pack.is_active_on(today):
        yield _tap("new_patch", today, "new_patch")
    if regimen.is_combined and pack.is_active_on(today):
        skips = analysis.log.days_with(_skips_from(pack, analysis), today, "contraception:no_break")
        if pack.break_days:
            yield _tap("no_break", today, "no_break")
        elif skips:
            facts = (as_fact(Observation(day, "contraception", "no_break")) for day in skips)
            edits = [edit("take_back", fact=fact) for fact in facts]
            yield {"key": "keep_break", "date": today.isoformat(), "edits": edits}
        if pack.start < today:
            yield _tap("break", today, "break")
        if route != "pill":
            yield _tap("came_off", today, "came_off")


def _tap(key: TapKey, day: date, value: str) -> TapView:
    fact = as_fact(Observation(day, "contraception", value))
    return {"key": key, "date": day.isoformat(), "edits": [edit("add_fact", fact=fact)]}
