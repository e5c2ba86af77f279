"""Whose report it is, and what they want to ask."""

from collections.abc import Iterator

from cyclecore.health.report import history
from cyclecore.health.report.choices import filled_in
from cyclecore.health.report.excerpt import Excerpt
from cyclecore.health.report.markup import Html, joined, tag
from cyclecore.log import KINDS

MOST_LINES = 3
MOST_STAGES = 3


def heading(excerpt: Excerpt, *, is_sample: bool) -> Html:
    """The app knows no name, so paper gets a line to write one on."""
    stages = excerpt.some(history.latest_stages(excerpt), MOST_STAGES)
    return tag(
        "div",
        tag("h1", excerpt.say("report.title_of_sample" if is_sample else "report.title")),
        tag("p", excerpt.span(excerpt.first, excerpt.last), class_="dates"),
        tag("p", " · ".join(_background(excerpt)), class_="background"),
        tag("p", excerpt.say("report.name"), class_="name"),
        tag("p", stages, class_="stages-now") if stages else "",
        class_="heading",
    )


def question(excerpt: Excerpt) -> Html | None:
    lines = [line.strip() for line in excerpt.question.splitlines() if line.strip()]
    lines[MOST_LINES - 1 :] = filter(None, [" · ".join(lines[MOST_LINES - 1 :])])
    return joined(*(tag("p", line, dir="auto") for line in lines)) or None


def _background(excerpt: Excerpt) -> Iterator[str]:
    profile = excerpt.log.profile
    if age := profile.age(excerpt.last):
        yield excerpt.say("report.age", age=age)
    if profile.menarche_year and profile.menarche_year <= excerpt.last.year:
        yield excerpt.say("report.menarche", year=profile.menarche_year)
    log = excerpt.log
    filled = sum(log.on(day) == [filled_in(day)] for day in excerpt.days_with("flow:unspecified"))
    if not (logged := len(excerpt.days_with(*log.in_sight(KINDS))) - filled):
        yield excerpt.say("report.nothing_logged")
        return
    days = (excerpt.last - excerpt.begun).days + 1
    key = "report.logged" if excerpt.begun == excerpt.first else "report.logged_since"
    yield excerpt.say(key, logged=logged, count=days, date=excerpt.begun)
    # Symptoms are counted out of these: a day with only a dose says nothing of them.
    if 0 < (kept := len(excerpt.kept_days)) < logged:
        yield excerpt.say("report.kept", count=kept)
