"""Before and after, as the page draws it."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Literal, TypedDict

import numpy as np

from cyclecore.model.symptoms.change import (
    MOST,
    Change,
    Comparison,
    JustBefore,
    Measure,
    before_and_after,
)
from cyclecore.model.symptoms.drift import Errors
from cyclecore.model.symptoms.record import DailyRecord
from cyclecore.model.symptoms.sides import Lack, setting
from cyclecore.model.symptoms.turning_points import Turn, TurningPoint, turning_points
from cyclecore.state import State

LIKELY = 0.8
SWELL_STEPS = 48
RECENT = timedelta(300)  # after this long, a comparison is shown only when it is picked
PRESENT = timedelta(45)  # a comparison that ends earlier than this no longer tells of now

Direction = Literal["down", "up", "same"]


class TurningPointView(TypedDict):
    day: str
    turn: Turn
    name: str


class LoggedSpanView(TypedDict):
    first: str
    last: str
    days: int
    logged: int
    had: int
    graded: int
    implied: int  # further days, on which only a rating or a reading tells of it


class LevelView(TypedDict):
    mean: float
    likely: list[float]
    swell: list[float]  # the density of the level behind that mean, along the change's axis


class JustBeforeView(TypedDict):
    days: int
    known: int  # those behind the mean
    mean: float


class SymptomChangeView(TypedDict):
    measure: Measure
    is_clear: bool
    already: JustBeforeView | None  # the days just before, if they were nearer the level after
    looks_clear: bool  # it is not, though the two likely ranges do not overlap
    direction: Direction
    size: float  # the difference of the two means as they are printed
    # If it is clear, the likely sizes. Otherwise the signed differences that cannot be ruled out.
    range: list[float]
    before: LevelView
    after: LevelView
    axis_end: float


class ComparisonView(TypedDict):
    point: TurningPointView
    before: LoggedSpanView
    after: LoggedSpanView
    reaches_now: bool
    is_early: bool
    changes: list[SymptomChangeView]  # the one to lead with first
    lack: Lack | None  # why a measure has no change
    also: list[TurningPointView]  # what else began or stopped within those days


def point_view(point: TurningPoint) -> TurningPointView:
    return {"day": point.day.isoformat(), "turn": point.turn, "name": point.name}


def span_view(record: DailyRecord) -> LoggedSpanView:
    return {
        "first": record.first.isoformat(),
        "last": record.last.isoformat(),
        "days": record.days,
        "logged": record.logged_days,
        "had": record.present_days,
        "graded": record.graded_days,
        "implied": record.implied_days,
    }


def first_shown(state: State, symptom: str) -> tuple[TurningPoint, Comparison] | None:
    """The latest that can be compared, or else a fresh one. Never the one that looks best."""
    waiting = None
    recent = [point for point in turning_points(state)[::-1] if state.today - point.day <= RECENT]
    for point in sorted(recent, key=lambda point: _is_within_a_start(point, recent)):
        comparison = before_and_after(state, symptom, point)
        had = comparison.before.present_days + comparison.after.present_days
        if comparison.was_tested and had:
            return point, comparison
        # Bars that fell only in how it is logged need that said, however long ago.
        is_due = comparison.lack in ("too_soon", "logged_otherwise")
        if comparison.lack and (is_due or state.today - point.day <= PRESENT):
            waiting = waiting or (point, comparison)
    return waiting


def _is_within_a_start(point: TurningPoint, others: Iterable[TurningPoint]) -> bool:
    """A change of dose, whose days the comparison since starting takes in too."""
    starts = (other.day for other in others if (other.turn, other.name) == ("began", point.name))
    is_soon = any(0 < (point.day - start).days < setting("longest_days") for start in starts)
    return point.turn == "changed" and is_soon


def comparison_view(state: State, point: TurningPoint, comparison: Comparison) -> ComparisonView:
    before, after, changes, lack = comparison
    others = (other for other in turning_points(state) if other != point)
    return {
        "point": point_view(point),
        "before": span_view(before),
        "after": span_view(after),
        "reaches_now": state.today - after.last <= PRESENT,
        "is_early": comparison.is_early and state.today - after.last <= PRESENT,
        "changes": [_change_view(c) for c in sorted(changes, key=lambda c: not c.is_clear)],
        "lack": "too_little_counted" if comparison.lacks_counts else lack,
        "also": [point_view(other) for other in others if before.first < other.day <= after.last],
    }


def _change_view(change: Change) -> SymptomChangeView:
    difference = round(round(change.after, 1) - round(change.before, 1), 1)
    ends = sorted(map(abs, change.interval(LIKELY))) if change.is_clear else change.interval()
    sides = (change.before, change.before_errors), (change.after, change.after_errors)
    reach = max(mean + errors.margin(0.97) for mean, errors in sides)
    axis_end = float(min(np.ceil(reach), MOST[change.measure]))
    before, after = (_level_view(*side, axis_end) for side in sides)
    lower, upper = sorted((before["likely"], after["likely"]))
    return {
        "measure": change.measure,
        "is_clear": change.is_clear,
        "already": _just_before_view(change.already) if change.already else None,
        "looks_clear": bool(difference) and lower[1] <= upper[0] and not change.is_clear,
        "direction": "down" if difference < 0 else "up" if difference else "same",
        "size": abs(difference),
        "range": [round(end, 1) + 0.0 for end in ends],  # adding zero turns -0.0 into 0.0
        "before": before,
        "after": after,
        "axis_end": axis_end,
    }


def _just_before_view(spell: JustBefore) -> JustBeforeView:
    return {"days": spell.days, "known": spell.known, "mean": spell.mean}


def _level_view(mean: float, errors: Errors, axis_end: float) -> LevelView:
    margin, axis = errors.margin(LIKELY), np.linspace(0, axis_end, SWELL_STEPS + 1)
    return {
        "mean": round(mean, 1),
        "likely": [round(max(mean - margin, 0), 1), round(min(mean + margin, axis_end), 1)],
        "swell": errors.density(axis - mean).round(4).tolist(),
    }
