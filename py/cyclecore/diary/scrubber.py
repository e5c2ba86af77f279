"""Take identifying details out of a note that the person chooses to share."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.lexicon import load_lexicon

Detail = Literal["name", "date", "phone", "email", "link", "address"]

# Details that have a shape in any language. Each begins only at the start of a word.
_SHAPES: dict[Detail, re.Pattern[str]] = {
    "email": re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"),
    "link": re.compile(r"\b(?:https?://|www\.)\S*[\w/]|(?<![\w@])@\w{2,}"),
    "date": re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d\d?([-./])\d\d?\1(?:\d\d){1,2})\b"),
    # Seven digits or more, in groups of at least two.
    "phone": re.compile(
        r"(?<![\w.+])(?=(?:[ ()+-]{0,2}\d){7})(?:\+\d[ (]*)?[+(]?\d\d+(?:[ ()-]{1,2}\d\d+){0,5}"
    ),
    "address": re.compile(r"\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b"),  # a British postcode
}
# Details that are known by their words, and the lexicons' class for each.
_CLASSES: dict[Detail, str] = {"address": "@address", "date": "@calendar_date"}


class Replacement(NamedTuple):
    span: tuple[int, int]  # code-point offsets into the text as written
    detail: Detail


class Scrubbed(NamedTuple):
    text: str  # with "[name]", "[date]" and so on in place of each detail
    replacements: tuple[Replacement, ...]


def scrub(text: str) -> Scrubbed:
    """Replace names, dates, contact details and addresses.

    It can miss some, so show the result before it is shared. Raises `InputError` for a text
    longer than `MAX_ENTRY_CHARS`.
    """
    replacements: list[Replacement] = []
    for found in sorted(_details(text), key=lambda found: (found.span[0], -found.span[1])):
        if replacements and _continues(replacements[-1], found, text):
            (start, end), detail = replacements.pop()
            found = Replacement((start, max(end, found.span[1])), detail)
        replacements.append(found)

    pieces, position = [], 0
    for (start, end), detail in replacements:
        pieces += [text[position:start], f"[{detail}]"]
        position = end
    return Scrubbed("".join([*pieces, text[position:]]), tuple(replacements))


def _continues(last: Replacement, found: Replacement, text: str) -> bool:
    """Whether two details overlap, or are parts of one, as a first name and a surname are."""
    end, start = last.span[1], found.span[0]
    return start < end or (last.detail == found.detail and text[end:start] in (" ", ", ", ". "))


def _details(text: str) -> Iterator[Replacement]:
    chart = Chart(text, load_lexicon())
    for detail, shape in _SHAPES.items():
        yield from (Replacement(found.span(), detail) for found in shape.finditer(text))
    for detail, name in _CLASSES.items():
        yield from (Replacement(chart.span(match), detail) for match in chart.all(name))
    for index, token in enumerate(chart.tokens):
        if _is_name(chart, index):
            yield Replacement((token.start, token.end), "name")


def _is_name(chart: Chart, index: int) -> bool:
    if chart.at(index, "@given_name"):
        return True
    if not chart.at(index, "@unknown"):
        return False
    if chart.at(index - 1, "@before_name") or chart.at(index + 1, "@after_name"):
        return True
    is_capital = bool(chart.at(index, "@name"))
    # A capital tells little at the start of a sentence, unless what follows does.
    if chart.at(index - 1, "@stop"):
        is_capital &= bool(chart.at(index + 1, "@persons_act") or chart.at(index + 1, "@name"))
    return is_capital or bool(chart.at(index, "@name_with_apostrophe"))
