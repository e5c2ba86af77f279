"""What to offer for a course, an event or a new medicine that a line tells of."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, TypedDict

from cyclecore.diary.findings import TreatmentChange, TreatmentFinding
from cyclecore.log import KINDS, Observation, Treatment
from cyclecore.log.context import TreatmentForm
from cyclecore.log.edits import Edit, edit
from cyclecore.log.notebook import Notebook
from cyclecore.log.records import as_fact
from cyclecore.log.treatments import medicine_named

SAME_NEWS = timedelta(7)  # a start or stop this near a recorded one is that one
_FIGURE = re.compile(r"\d+(?:\.\d+)?")


class TreatmentDraft(TypedDict):
    """A treatment's form, filled in as far as the line and the log can tell."""

    id: str | None  # of the record to change
    name: str
    form: Literal[TreatmentForm, "hrt"]  # which kind of HRT is for the person to say
    start: str  # empty, if the line does not say
    end: str | None
    dose: str
    is_change: bool  # it is the course `id` as taken from `start` on


class TreatmentOffer(TypedDict):
    change: TreatmentChange
    name: str
    words: str  # that it was read from
    draft: TreatmentDraft | None
    edits: list[Edit]  # in place of a form, for a single dose


def offers_for(said: TreatmentFinding, notebook: Notebook, entry: str) -> Iterator[TreatmentOffer]:
    """None for what the log knows already."""
    alike = {key: held for key, held in notebook.treatments.items() if _is_about(said, held)}
    name = said.name.upper() if said.name.casefold() == "hrt" else _capitalised(said.name)
    if said.change == "taken":
        named = (held.name for held in alike.values() if held.name.casefold() == name.casefold())
        yield from _single_dose(said, medicine_named(notebook, next(named, name)), notebook, entry)
        return
    taken = {key: held for key, held in alike.items() if held.is_taken_on(said.day)}
    for key, held in taken.items():
        if said.change == "stopped" and said.day < (held.end or date.max):
            yield _ending(said, key, held)
        elif said.change != "stopped" and held.start < said.day and _is_a_change(said, held):
            yield _change(said, key, held)
    known = (held.end if said.change == "stopped" else held.start for held in alike.values())
    if not (taken or any(day and abs(day - said.day) <= SAME_NEWS for day in known)):
        yield _new(said, name)


def _new(said: TreatmentFinding, name: str) -> TreatmentOffer:
    day, last_day = said.day.isoformat(), said.day if said.change == "stopped" else said.last_day
    draft: TreatmentDraft = {
        "id": None,
        "name": name,
        "form": "event" if said.change == "happened" else said.hrt or "medicine",
        "start": day if said.change in ("started", "happened") else "",
        "end": last_day.isoformat() if last_day else None,
        "dose": said.strength,
        "is_change": False,
    }
    return _offer(said, said.change, draft)


def _ending(said: TreatmentFinding, key: str, held: Treatment) -> TreatmentOffer:
    return _offer(said, "stopped", _draft(key, held._replace(end=said.day), is_change=False))


def _change(said: TreatmentFinding, key: str, held: Treatment) -> TreatmentOffer:
    changed = held._replace(start=said.day, dose=said.strength, form=_form_after(said, held))
    return _offer(said, "changed", _draft(key, changed, is_change=True))


def _form_after(said: TreatmentFinding, held: Treatment) -> TreatmentForm:
    return held.form if said.hrt is None or said.hrt == "hrt" else said.hrt


def _draft(key: str, treatment: Treatment, *, is_change: bool) -> TreatmentDraft:
    name, form, start, end, dose = treatment
    first, last = start.isoformat(), end.isoformat() if end else None
    return TreatmentDraft(
        id=key, name=name, form=form, start=first, end=last, dose=dose, is_change=is_change
    )


def _offer(
    said: TreatmentFinding, change: TreatmentChange, draft: TreatmentDraft
) -> TreatmentOffer:
    return TreatmentOffer(
        change=change, name=draft["name"], words=said.words, draft=draft, edits=[]
    )


def _single_dose(
    said: TreatmentFinding, value: str, notebook: Notebook, entry: str
) -> Iterator[TreatmentOffer]:
    if f"medicine:{value}" in notebook.log.tags(said.day):
        return
    seen = [Observation(said.day, "medicine", value, said.taken)]
    if amount := KINDS["dose"].amount_of(said.milligrams or 0):
        seen.append(Observation(said.day, "dose", value, amount))
    facts = (edit("add_fact", entry=entry, fact=as_fact(each)) for each in seen)
    edits = [edit("add_medicine", name=value), *facts]
    yield TreatmentOffer(change="taken", name=value, words=said.words, draft=None, edits=edits)


def _is_about(said: TreatmentFinding, held: Treatment) -> bool:
    """By a word that they share: "the iron" is "Iron tablets". "The HRT" is any."""
    if (said.change == "happened") != (held.form == "event"):
        return False
    ours, theirs = ({*name.casefold().split()} for name in (said.name, held.name))
    means_any_hrt = bool(said.hrt) and not ours.isdisjoint(("hrt", "mht", "এইচআরটি"))
    return ours <= theirs or theirs <= ours or (means_any_hrt and held.is_hrt)


def _is_a_change(said: TreatmentFinding, held: Treatment) -> bool:
    """Starting on 100 mg is one, for a course that was 50 mg, as is another kind of HRT."""
    new, old = ({*map(float, _FIGURE.findall(dose))} for dose in (said.strength, held.dose))
    is_another_kind = _form_after(said, held) != held.form
    return said.change == "changed" or is_another_kind or bool(old and new - old)


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
