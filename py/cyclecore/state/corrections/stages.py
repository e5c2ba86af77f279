"""Recording life stages: a pregnancy's dates and its end, and records that say the same thing."""

from dataclasses import replace
from datetime import date, timedelta
from typing import NotRequired, TypedDict

from cyclecore.errors import InputError
from cyclecore.log import LifeStage
from cyclecore.log.edits import Editor
from cyclecore.log.notebook import Notebook
from cyclecore.log.records import StageBody, maybe_day, stage_body
from cyclecore.log.stages import Outcome
from cyclecore.resources import param
from cyclecore.state.corrections.marks import Marks
from cyclecore.state.gestation import period_before_test, starts_with_a_period
from cyclecore.state.spans import Span, is_same_pregnancy, pregnancy_days
from cyclecore.state.state import State

ENDINGS: dict[Outcome, str] = {"birth": "postpartum", "loss": "pregnancy_loss"}


class Dating(TypedDict):
    """What the person knows of a pregnancy: one of its last period, its due date and its age."""

    last_period: NotRequired[str]
    due: NotRequired[str]
    weeks: NotRequired[int]
    days: NotRequired[int]


def put(marks: Marks, key: str | None, stage: LifeStage) -> LifeStage:
    """In place of the record `key`. Returns the stage with what else that record holds."""
    editor, notebook, is_edited = marks.editor, marks.editor.notebook, key is not None
    held = notebook.stages.get(key or "")
    is_same_start = held and held[:2] == stage[:2]
    if held and is_same_start and stage.due and not starts_with_a_period(marks.state, held):
        stage = _due_on(marks.state, stage.due, held)._replace(end=stage.end)  # the start follows
    if stage.with_due(stage.due) != stage:
        raise InputError.because("pregnancy.dates_differ")
    if key in notebook.answers:  # a pregnancy that only this answer told of
        if stage in marks.state.answered:
            return stage
        editor.put(key, None)
        key = None
    twins = (other for other, twin in notebook.stages.items() if twin[:2] == stage[:2])
    key = key or next(twins, None) or editor.new_id()
    body = stage_body(stage)
    if is_edited and key in notebook.stages and notebook.stages[key].due and not stage.due:
        body["due"] = None
    restate(editor, key, body)
    if marks.state.settled(notebook.stages[key]) is None:
        raise InputError.because("stage.overruled")
    return notebook.stages[key]


def restate(editor: Editor, key: str, body: StageBody) -> None:
    """It takes the place of its copies: those of what it said, and those of what it now says."""
    before = copies(editor.notebook, key, editor.today)
    editor.amend(key, body)
    for copy in before:
        editor.put(copy, None)
    for copy in copies(editor.notebook, key, editor.today):
        editor.put(copy, None)


def copies(notebook: Notebook, key: str, today: date) -> list[str]:
    """The records that add nothing to this one, as when two devices were told the same news."""
    stages = notebook.stages
    if not (kept := stages.get(key)):
        return []
    state = State.of(notebook.log, today)
    span = state.span_of(kept)

    def repeats_it(held: LifeStage) -> bool:
        is_absorbed = span and is_same_pregnancy(held, kept) and not state.settled(held)
        agrees = span and held.end in (None, span.end) and held.due in (None, span.due)
        return held == kept or bool(is_absorbed and agrees)

    return [other for other, held in stages.items() if other != key and repeats_it(held)]


def record_of(notebook: Notebook, state: State, span: Span) -> str | None:
    """The id of the life stage, or else of the answer, that tells of a pregnancy."""
    if span.stage:
        alike = (key for key, held in notebook.stages.items() if held[:2] == span.stage[:2])
        return min(alike, key=lambda key: notebook.stages[key] != span.stage)
    said = (key for key, given in notebook.answers.items() if given[:2] == (span.start, "pregnant"))
    return next(said, None) if span in state.answered.values() else None


def date_pregnancy(marks: Marks, dating: Dating) -> LifeStage:
    """The later word counts, so a last period replaces a due date that was given before."""
    state = marks.state
    span = state.span_on(state.today)
    going_on = span if span and span.status == "pregnant" else None
    if "last_period" in dating:
        stage = LifeStage("pregnancy", date.fromisoformat(dating["last_period"]))
        if stage.start > state.today:
            raise InputError.because("future_day")
    else:
        age = timedelta(weeks=dating.get("weeks", 0), days=dating.get("days", 0))
        due = maybe_day(dating.get("due")) or state.today + pregnancy_days("term") - age
        if state.today - due >= pregnancy_days("longest") - pregnancy_days("term"):
            raise InputError.because("pregnancy.too_long_ago")
        if going_on and going_on.stage and going_on.stage.due == due:
            return going_on.stage
        stage = _due_on(state, due, going_on and going_on.stage)
    stage = put(marks, going_on and record_of(marks.editor.notebook, state, going_on), stage)
    if marks.state.has_lapsed(stage):
        raise InputError.because("pregnancy.too_long_ago")
    if (span := marks.state.span_of(stage)) and span.end and not stage.end:
        raise InputError.because("pregnancy.ended_since", date=span.end.isoformat())
    return stage


def _due_on(state: State, due: date, held: LifeStage | None) -> LifeStage:
    """A pregnancy known by its due date. It starts with the last period if that fits the date."""
    counted_from = due - pregnancy_days("term")
    conceived = counted_from + timedelta(param("pregnancy", "ovulation_day"))
    if conceived > state.today:
        raise InputError.because("pregnancy.due_too_far")
    rest = _without(state, held)
    ends = [s.until for s in rest.spans if s.status == "pregnant" and s.until <= conceived]
    methods = (s.start for s in rest.spans if s.status == "hormonal_contraception")
    ends += (began for began in methods if began < counted_from)  # no earlier period led to it
    longest = timedelta(param("pregnancy", "dating")["longest_follicular_days"])
    earliest = max([conceived - longest, *ends])
    given = [held.start] if held and starts_with_a_period(state, held) else []
    known = [*given, *(period.start for period in rest.periods)]
    fitting = (start for start in known if earliest <= start < conceived)
    nearest = min(fitting, key=lambda start: abs(start - counted_from), default=None)
    return LifeStage("pregnancy", nearest or max(counted_from, earliest), due=due)


def _without(state: State, held: LifeStage | None) -> State:
    """Dates that are being corrected may have turned periods into bleeding in pregnancy."""
    if not held:
        return state
    others = tuple(stage for stage in state.log.stages if not is_same_pregnancy(stage, held))
    return State(replace(state.log, stages=others), state.today)


def end_pregnancy(marks: Marks, day: date, outcome: Outcome | None) -> LifeStage:
    """Of the latest pregnancy or positive test. Without an outcome, none is recorded."""
    state = marks.state
    if not (span := state.latest_pregnancy):
        raise InputError.because("changed_since")
    if day < span.start:
        raise InputError.because("ends_first")
    key = record_of(marks.editor.notebook, state, span)
    is_tested = span.status == "positive_test"
    start = (is_tested and period_before_test(state, span.start)) or span.start
    ended = LifeStage("pregnancy", start, day).with_due(span.due)
    if not outcome:
        return put(marks, key, ended)
    if span.stage and (span.stage.end or day == span.start):  # the event alone would not settle it
        put(marks, key, ended)
    return put(marks, None, LifeStage(ENDINGS[outcome], day))
