"""The person's own lines, for those who ask for them."""

from datetime import date
from itertools import islice
from typing import NamedTuple

from cyclecore.diary import MAX_ENTRY_CHARS, scrub
from cyclecore.health.report.excerpt import Excerpt, Note
from cyclecore.health.report.markup import Html, joined, small, terms
from cyclecore.health.report.withholding import Withholding

MOST_NOTES = 120  # more would go unread, and each takes time to check
MOST_DATES = 5  # beside one note


class Shared(NamedTuple):
    offered: list[Note]  # to be chosen among, latest first
    notes: list[Note]  # that are shown, oldest first
    left_out: int


def shared(withholding: Withholding, first: date, *, is_wanted: bool) -> Shared:
    """Of the latest that touch on nothing withheld. One too long to be checked is left out.

    Words that are written again and again take only one of the places.
    """
    written = [n for n in withholding.state.log.observations("note", first) if n.value.strip()]
    by_words: dict[str, Note] = {}  # latest first
    for seen in reversed(written) if is_wanted else ():
        if seen.day not in withholding.days and len(seen.value) <= MAX_ENTRY_CHARS:
            by_words.setdefault(seen.value.casefold(), Note(seen.value, [])).days.append(seen.day)
    harmless = (note for note in by_words.values() if not withholding.is_told_by(note.text))
    offered = list(islice(harmless, MOST_NOTES))
    notes = [note for note in reversed(offered) if withholding.keeps_note(note.text)]
    return Shared(offered, notes, len(written) - sum(len(note.days) for note in notes))


def in_full(excerpt: Excerpt) -> Html | None:
    if not excerpt.notes:
        return None
    dated = ((_dates(excerpt, note), scrub(note.text).text) for note in excerpt.notes)
    return joined(small(excerpt.say("report.notes.key", most=MOST_NOTES)), terms(dated, "dated"))


def _dates(excerpt: Excerpt, note: Note) -> str:
    """Each on a line of its own, unless they are many."""
    days = sorted(set(note.days))
    if len(days) <= MOST_DATES:
        return "\n".join(map(excerpt.day, days))
    return f"{excerpt.say('report.days', count=len(days))},\n{excerpt.span(days[0], days[-1])}"
