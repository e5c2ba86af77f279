"""Treatments, contraception and single doses."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from cyclecore.health.report import changes
from cyclecore.health.report.excerpt import Excerpt, clipped
from cyclecore.health.report.markup import Html, joined, small, tag
from cyclecore.log import Treatment
from cyclecore.log.days import ONE_DAY
from cyclecore.log.regimens import METHOD_STAGES
from cyclecore.model.symptoms.turning_points import TurningPoint, stepped

MOST_IN_BRIEF = 3
MOST_MEDICINES = 4


class Course(NamedTuple):
    name: str
    detail: str  # its dose or kind, or the last of them
    start: date
    end: date | None
    points: list[TurningPoint]  # its start, changes and stop, if they are compared across
    earlier: Sequence[Treatment] = ()  # the doses before that


def in_brief(excerpt: Excerpt) -> Html | None:
    courses = _leading(excerpt)
    lines = [
        joined(
            _title(
                excerpt, course._replace(name=clipped(course.name), detail=clipped(course.detail))
            ),
            *(tag("p", changes.in_brief(excerpt, point)) for point in _briefly(excerpt, course)),
        )
        for course in courses[:MOST_IN_BRIEF]
    ]
    if others := [clipped(course.name) for course in courses[MOST_IN_BRIEF:]]:
        lines.append(joined(excerpt.say("report.also", items=excerpt.some(others, 2))))
    if taken := [f"{clipped(name)} ({days})" for name, days in _taken(excerpt)]:
        items = excerpt.some(taken, MOST_MEDICINES)
        lines.append(joined(excerpt.say("report.tried.taken", items=items)))
    return tag("ul", *(tag("li", line) for line in lines)) if lines else None


def in_full(excerpt: Excerpt) -> Html | None:
    courses = _courses(excerpt)
    parts = [
        tag(
            "article",
            _title(excerpt, course),
            *_steps(excerpt, course),
            *(changes.in_full(excerpt, p) for p in course.points),
        )
        for course in courses
    ]
    if taken := "; ".join(f"{name} ({days})" for name, days in _taken(excerpt)):
        parts.append(tag("p", excerpt.say("report.tried.taken", items=taken)))
    if any(course.points for course in courses):
        parts.append(small(excerpt.say("report.change.key")))
    return joined(*parts) or None


def _steps(excerpt: Excerpt, course: Course) -> Iterator[Html]:
    steps = (f"{_taken_as(excerpt, s)} ({excerpt.span(s.start, s.end)})" for s in course.earlier)
    if items := "; ".join(steps):
        yield small(excerpt.say("report.tried.steps", items=items))


def _briefly(excerpt: Excerpt, course: Course) -> list[TurningPoint]:
    """The first with a change to tell, and one within the dates before one that is not."""

    def worth(point: TurningPoint) -> tuple[bool, bool]:
        has_news = changes.has_news(excerpt, point)
        return has_news, point.day >= excerpt.first and (has_news or not point.is_stop)

    return sorted(course.points, key=worth, reverse=True)[:1]


def _leading(excerpt: Excerpt) -> list[Course]:
    """Those with a change come first, then any that can be compared. Short repeats are left out."""

    def worth(course: Course) -> tuple[bool, bool]:
        points = [point for point in _briefly(excerpt, course) if changes.has_room(excerpt, point)]
        return any(changes.has_news(excerpt, point) for point in points), bool(points)

    courses = _courses(excerpt)
    latest = {course.name.casefold(): course for course in reversed(courses)}.values()
    told = (course for course in courses if course in latest or any(worth(course)))
    return sorted(told, key=worth, reverse=True)


def _courses(excerpt: Excerpt) -> list[Course]:
    """Those that go on come first, and then the latest."""
    points = changes.points(excerpt)
    every = [*_treatments(excerpt, points), *_methods(excerpt, points)]
    within = [course for course in every if (course.end or excerpt.last) >= excerpt.first]
    return sorted(within, key=lambda c: (c.end or date.max, c.start, c.name), reverse=True)


def _treatments(excerpt: Excerpt, points: list[TurningPoint]) -> Iterator[Course]:
    treatments = excerpt.log.treatments
    events = ([each._replace(end=each.start)] for each in treatments if each.form == "event")
    for steps in (*stepped(treatments), *events):
        first, last = steps[0], steps[-1]
        named = [point for point in points if first.has_name(point.name)]
        own = _own(named, [step.start for step in steps], last.end and last.end + ONE_DAY)
        yield Course(last.name, _taken_as(excerpt, last), first.start, last.end, own, steps[:-1])


def _taken_as(excerpt: Excerpt, treatment: Treatment) -> str:
    form = excerpt.say(f"treatment.form.{treatment.form}") if treatment.is_hrt else ""
    return ", ".join(filter(None, (treatment.dose, form)))


def _methods(excerpt: Excerpt, points: list[TurningPoint]) -> Iterator[Course]:
    for stage in set(excerpt.log.stages):
        if stage.stage in METHOD_STAGES and (settled := excerpt.state.settled(stage)):
            key = f"method.{stage.regimen.method}" if stage.regimen else f"stage.{stage.stage}"
            sort = "copper_iud" if stage.stage == "copper_iud" else "contraception"
            turns = [point for point in points if point.turn.startswith(sort)]
            own = _own(turns, [stage.start], settled.end)
            # A bare "Patch" or "Injection" could be any treatment.
            is_named = stage.regimen and stage.stage == "hormonal_contraception"
            detail = excerpt.say("stage.hormonal_contraception") if is_named else ""
            yield Course(excerpt.say(key), detail, stage.start, settled.end, own)


def _own(points: list[TurningPoint], starts: list[date], stop: date | None) -> list[TurningPoint]:
    return [point for point in points if point.day in ([stop] if point.is_stop else starts)]


def _title(excerpt: Excerpt, course: Course) -> Html:
    dates = excerpt.span(course.start, course.end)
    parts = [*filter(None, (course.detail, dates))]
    if course.detail and course.earlier:
        changed_on = (course.earlier[-1].end or course.start) + ONE_DAY
        parts = [dates, excerpt.say("report.tried.stepped", dose=course.detail, date=changed_on)]
    return tag("p", tag("strong", course.name, dir="auto"), *(f" · {part}" for part in parts))


def _taken(excerpt: Excerpt) -> list[tuple[str, str]]:
    """Single doses and missed pills, each with its number of days, the most frequent first."""
    medicines = {seen.value for seen in excerpt.log.observations("medicine", excerpt.first)}
    signs = {f"medicine:{value}": excerpt.name("medicine", value) for value in sorted(medicines)}
    signs |= {f"pill:{value}": excerpt.say(f"pill.{value}") for value in ("missed", "late")}
    days = {name: len(excerpt.days_with(sign)) for sign, name in signs.items()}
    often = sorted(filter(days.get, days), key=lambda name: -days[name])
    return [(name, excerpt.say("report.days", count=days[name])) for name in often]
