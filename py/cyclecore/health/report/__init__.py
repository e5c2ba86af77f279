"""A report to take to a clinician: one page that can be read in a minute, and then the details.

A section is a function from an `Excerpt` to `Html`, or to None if it has nothing to say. It need
not think of what is withheld, since that is not in the excerpt.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from math import ceil
from pathlib import Path

from cyclecore.analysis import analyse
from cyclecore.health.report import (
    bleeding,
    cycles,
    findings,
    history,
    notes,
    person,
    ratings,
    symptoms,
    treatments,
)
from cyclecore.health.report.choices import Choices, as_of
from cyclecore.health.report.excerpt import Excerpt
from cyclecore.health.report.markup import Html, joined, tag
from cyclecore.health.report.withheld import withheld_view
from cyclecore.health.report.withholding import Withholding
from cyclecore.health.views import ReportOptions, ReportView
from cyclecore.log import Log

__all__ = ["report_html", "report_view"]

Writer = Callable[[Excerpt], Html | None]

# Each is headed `report.section.NAME`. Those of the first page limit their length, so that it fits.
FIRST_PAGE: dict[str, Writer] = {
    "question": person.question,
    "flagged": findings.in_brief,
    "bleeding": bleeding.in_brief,
    "worst": symptoms.in_brief,
    "tried": treatments.in_brief,
}
# By `Section`, which the person can choose among.
DETAILS: dict[str, Writer] = {
    "findings": findings.in_full,
    "cycles": cycles.in_full,
    "symptoms": symptoms.in_full,
    "ratings": ratings.in_full,
    "treatments": treatments.in_full,
    "stages": history.in_full,
    "notes": notes.in_full,
}

LINE_CHARS = 95
SMALLER_TYPE = {"crowded": 51, "full": 44}  # from this many lines
STYLESHEET = Path(__file__).with_name("report.css")


def report_html(log: Log, today: date, options: ReportOptions) -> str:
    """One document that needs nothing outside itself."""
    return report_view(log, today, options)["file"]


def report_view(
    log: Log, today: date, options: ReportOptions, unconfirmed: Iterable[date] = ()
) -> ReportView:
    """`unconfirmed` are the days of bleeding that wait for a yes, and so are not in the log.

    Raises `InputError` for dates out of order, or a language without a catalogue.
    """
    choices = Choices.of(options, today)
    whole = as_of(log, choices.last, today)
    withholding = Withholding(whole.state, choices)
    shown = whole if withholding.shown is whole.log else analyse(withholding.shown, choices.last)
    is_same = withholding.natural is withholding.shown
    natural = shown if is_same else analyse(withholding.natural, choices.last)
    first = choices.first_in(shown.log)
    shared = notes.shared(withholding, first, is_wanted="notes" in choices.sections)
    excerpt = Excerpt(
        shown, natural, whole, first, choices.language, choices.question, shared.notes
    )

    body, style = _body(excerpt, choices, today), STYLESHEET.read_text(encoding="utf-8")
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        tag("title", excerpt.say("report.title")),
        tag("style", Html(style)),
    )
    page = tag("html", head, tag("body", tag("main", body)), lang=excerpt.language)
    return {
        "body": body,
        "style": style,
        "file": f"<!doctype html>\n{page}\n",
        "withheld": withheld_view(withholding, excerpt, shared, choices.first_in(whole.log)),
        "unconfirmed": [
            day.isoformat()
            for day in sorted(unconfirmed)
            if (choices.first or date.min) <= day <= choices.last and not whole.state.bleed_on(day)
        ],
    }


def _body(excerpt: Excerpt, choices: Choices, today: date) -> Html:
    about = tag("p", excerpt.say("report.about", date=today), class_="small about")
    first_page = _sections(excerpt, FIRST_PAGE if "summary" in choices.sections else {})
    details = _sections(
        excerpt, {n: write for n, write in DETAILS.items() if n in choices.sections}
    )
    page = joined(person.heading(excerpt, is_sample=choices.is_sample), first_page, about)
    return tag(
        "div",
        tag("div", page, class_=f"first-page {_type_size(page)}".strip()),
        tag("div", details, class_="overleaf" if first_page else "details") if details else "",
        class_="report",
        lang=excerpt.language,
    )


def _type_size(page: Html) -> str:
    """A fuller first page is set smaller. Each block ends a line, and long ones take more."""
    blocks = (re.sub("<[^>]*>", "", block) for block in re.split("</(?:p|li|tr|h2|dl)>", page))
    lines = sum(ceil(len(text) / LINE_CHARS) for text in blocks)
    return next((size for size, least in SMALLER_TYPE.items() if lines >= least), "")


def _sections(excerpt: Excerpt, writers: Mapping[str, Writer]) -> Html:
    return joined(
        *(
            tag("section", tag("h2", excerpt.say(f"report.section.{name}")), html, class_=name)
            for name, write in writers.items()
            if (html := write(excerpt))
        )
    )
