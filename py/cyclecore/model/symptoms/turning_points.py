"""The dates that a symptom can be compared across: treatments, events and contraception."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from cyclecore.log.context import Treatment
from cyclecore.log.days import ONE_DAY
from cyclecore.resources import param
from cyclecore.state import State

Turn = Literal[
    "began", "changed", "stopped", "event", "contraception_began", "contraception_changed",
    "contraception_stopped", "copper_iud_began", "copper_iud_stopped",
]  # fmt: skip


class TurningPoint(NamedTuple):
    day: date  # the first that counts as after
    turn: Turn
    name: str = ""  # of a treatment or event, in the person's words

    @property
    def is_stop(self) -> bool:
        return self.turn.endswith("stopped")


def turning_points(state: State) -> list[TurningPoint]:
    """Up to today, oldest first."""
    points = {*_of_treatments(state.log.treatments), *_of_contraception(state)}
    return sorted(point for point in points if point.day <= state.today)


def stepped(
    treatments: Iterable[Treatment], longest: timedelta = timedelta.max
) -> list[list[Treatment]]:
    """Each course, with those that change its dose within `longest` of the one before."""
    runs: list[list[Treatment]] = []
    courses = (each for each in treatments if each.form != "event")
    for course in sorted(courses, key=lambda each: each.start):
        run = next((run for run in runs if _leads_to(run[-1], course)), None)
        if run and course.start - run[-1].start <= longest:
            run.append(course)
        else:
            runs.append([course])
    return runs


def _leads_to(earlier: Treatment, later: Treatment) -> bool:
    return earlier.has_name(later.name) and earlier.end == later.start - ONE_DAY


def _of_treatments(treatments: Sequence[Treatment]) -> Iterator[TurningPoint]:
    """A course that follows straight on from one of the same name is a change of dose."""
    too_short_to_compare = timedelta(param("symptoms", "longest_step_days"))
    for run in stepped(treatments, too_short_to_compare):
        first, end = run[0], run[-1].end
        same = [each for each in treatments if each.has_name(first.name)]
        name = min(same, key=lambda each: each.start).name
        if end and any(each.holds(first.start - ONE_DAY) and each.holds(end) for each in same):
            continue  # some days of extra doses, within a course that goes on
        is_change = any(each.is_taken_on(first.start - ONE_DAY) for each in same)
        yield TurningPoint(first.start, "changed" if is_change else "began", name)
        if end and not any(each.is_taken_on(end + ONE_DAY) for each in same):
            yield TurningPoint(end + ONE_DAY, "stopped", name)
    yield from (TurningPoint(t.start, "event", t.name) for t in treatments if t.form == "event")


def _of_contraception(state: State) -> Iterator[TurningPoint]:
    """An end that a pregnancy brought is none."""
    spans = [span for span in state.spans if span.status == "hormonal_contraception"]
    ends = {span.end for span in spans}
    for span in spans:
        turn: Turn = "contraception_changed" if span.start in ends else "contraception_began"
        yield TurningPoint(span.start, turn)
        if span.end and not state.span_on(span.end):
            yield TurningPoint(span.end, "contraception_stopped")
    for stage, end in state.devices.items():
        if stage.stage == "copper_iud":
            yield TurningPoint(stage.start, "copper_iud_began")
            if end and not state.span_on(end):
                yield TurningPoint(end, "copper_iud_stopped")
