"""What every edit works with: a copy of the diary, its state, and what there is to say of it."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TypeVar, cast

from cyclecore import remarks
from cyclecore.errors import InputError
from cyclecore.health.urgent import raised_again
from cyclecore.health.views import MessageView
from cyclecore.log import (
    KINDS,
    reminders,
    treatments,
)
from cyclecore.log.days import days_from
from cyclecore.log.edits import Author, Edit, Editor, Reading, unsaid
from cyclecore.log.kinds import MOST_TAKEN
from cyclecore.log.notebook import Notebook
from cyclecore.log.records import (
    DEFAULT_SETTINGS,
    Body,
    Fact,
    ProfileBody,
    SettingsBody,
    StoredFact,
    is_in_log,
)
from cyclecore.log.replica import Replica
from cyclecore.log.temperatures import typed_in, unit_setting
from cyclecore.state import EXPECTING, Bleed, State
from cyclecore.state.corrections import facts, stages
from cyclecore.state.corrections.marks import PAUSE, Marks

Action = TypeVar("Action", bound=Callable[..., None])

TAKE_AWAY: list[str] = []


def takes_away(action: Action) -> Action:
    """While such an edit waits for the engine, its earlier answers may tell of what has gone."""
    TAKE_AWAY.append(action.__name__)
    return action


class BaseActions:
    def __init__(self, replica: Replica, author: Author) -> None:
        self._replica = replica
        self.editor = Editor(replica.notebook, author)
        self._remarks: list[remarks.Remark] = []
        self._unread: MessageView | None = None  # why the last line could not be read
        self._notebook = self.editor.notebook
        self._marks = Marks(self.editor)

    def run(self, edits: Iterable[Edit]) -> None:
        at_first = self._wary_state
        for step in edits:
            before, arguments = self._state, dict(step)
            getattr(self, arguments.pop("do"))(**arguments)
            facts.tidy_up(self._marks, before)
        self._drop_what_is_now_recorded(at_first)
        self._reread_warnings(at_first)
        for flag, day in list(raised_again(at_first, self._wary_state)):
            self._marks.remove(days_from(day, self.editor.today), f"dealt_with:{flag}")

    @property
    def remark(self) -> MessageView | None:
        """The last that is true of the diary as the edits have left it."""
        true = (remark(self._state) for remark in reversed(self._remarks))
        return self._unread or next(filter(None, true), None)

    @takes_away
    def delete(self, id: str) -> None:
        """An entry, a life stage, an answer, a plan, a treatment or a word."""
        treatments.drop_copies(self.editor, id)
        if earlier := treatments.take_back_change(self.editor, id):
            reminders.hand_over(self.editor, id, earlier)
        for key in (id, *stages.copies(self._notebook, id, self.editor.today)):
            self.editor.put(key, None)

    def choose(self, choices: ProfileBody | SettingsBody) -> None:
        for name, value in choices.items():
            key = f"{choices['type']}/{name}"
            if name != "type" and value != (self._notebook.body(key) or DEFAULT_SETTINGS).get(name):
                self.editor.amend(key, cast(Body, {"type": choices["type"], name: value}))
        born, menarche, *_ = self._notebook.log.profile
        is_about_years = choices.keys() & {"birth_year", "menarche_year"}
        if is_about_years and born and menarche and menarche <= born:
            raise InputError.because("years")

    @property
    def _state(self) -> State:
        return self._marks.state

    @property
    def _wary_state(self) -> State:
        """As urgent messages read it."""
        log = self._notebook.wary_log
        return self._state if log is self._notebook.log else State.of(log, self._state.today)

    def _read(self, key: str, text: str, day: str) -> list[Reading]:
        from cyclecore.views.reading import readings  # in the browser, the parser arrives late

        self._unread = None
        try:
            return readings(self._notebook, key, text, day, self.editor.author)
        except InputError as error:  # too long to read, which is no reason to lose it
            self._unread = {"key": error.key, "values": {**error.values}}
            return []

    def _drop_what_is_now_recorded(self, at_first: State) -> None:
        state, said = self._state, partial(self._notebook.log.days_with, date.min, date.max)
        self._marks.remove(filter(state.is_expecting, said("said_pregnant")), "said_pregnant")
        if at_first.trying_since and not state.trying_since:
            self._marks.remove(said("said_not_trying"), "said_not_trying")

    def _reread_warnings(self, at_first: State) -> None:
        """Those that were read in a pregnancy of which nothing is left."""
        was, still = (
            [span for span in state.spans if span.status in EXPECTING]
            for state in (at_first, self._wary_state)
        )
        gone = [s for s in was if not any(o.start <= s.until and s.start <= o.until for o in still)]
        for key, entry in list(self._notebook.entries.items()) if gone else ():
            text, day = entry["text"], entry["day"]
            is_warned = text and any(fact["kind"] == "urgent" for fact in entry["facts"])
            if is_warned and any(span.holds(date.fromisoformat(day)) for span in gone):
                old, new = (
                    self._warnings(notebook, key, text, day)
                    for notebook in (self._replica.notebook, self._notebook)
                )
                if old != new:
                    self._reword(key, day, text, old, new)

    def _warnings(self, notebook: Notebook, key: str, text: str, day: str) -> list[Reading]:
        from cyclecore.views.reading import readings

        read = readings(notebook, key, text, day, self.editor.author)
        return [reading for reading in read if reading.fact["kind"] == "urgent"]

    def _reword(
        self, key: str, day: str, text: str, old: list[Reading], new: list[Reading]
    ) -> None:
        before, was = self._state, {f["id"]: f for f in self._notebook.entries[key]["facts"]}
        if text:
            self._remarks.append(partial(remarks.on_unsaid, unsaid(was.values(), old, new)))
        for typed in typed_in(reading for reading in new if reading not in old):
            self.choose(unit_setting(typed))
        for fact in self.editor.reword(key, text, day, old, new):
            entry = self._notebook.entries.get(key)
            is_still_there = entry and fact in entry["facts"]  # one before may have displaced it
            if is_in_log(fact) and is_still_there:
                self._follow(fact, before, was.get(fact["id"]))

    def _follow(
        self, fact: Fact, before: State, old: Fact | None = None, *, is_deliberate: bool = False
    ) -> None:
        day = date.fromisoformat(fact["day"])
        was_moved = old and old["kind"] == fact["kind"] and old["day"] != fact["day"]
        moved_from = date.fromisoformat(old["day"]) if old and was_moved else None
        facts.follow(self._marks, fact, before, moved_from)
        if fact["kind"] == "period_start":
            self._remarks.append(partial(remarks.on_period, day, day))
        elif fact["kind"] == "period_end" and is_deliberate:
            bleed = self._state.bleed_before(day)
            if not (bleed and bleed.has_ended and day - bleed.last_day <= PAUSE):
                raise InputError.because("period.nothing_to_end")

    def _fact(self, entry: str, id: str) -> StoredFact:
        held = self._notebook.entries[entry]["facts"] if entry in self._notebook.entries else []
        if not (fact := next((fact for fact in held if fact["id"] == id), None)):
            raise InputError.because("changed_since")
        return fact

    def _bleed(self, start: str) -> Bleed:
        bleed = self._state.bleed_on(date.fromisoformat(start))
        if not bleed or bleed.start.isoformat() != start:
            raise InputError.because("changed_since")
        return bleed

    def _checked(self, fact: Fact) -> date:
        row, amount = KINDS[fact["kind"]], fact["amount"]
        is_measured = amount is not None and row.amount_of(amount) == amount
        is_miscounted = row.grade == "count" and not (amount is None or 0 < amount <= MOST_TAKEN)
        if not row.allows(fact["value"]) or (row.units and not is_measured) or is_miscounted:
            raise InputError.because("fact.out_of_range")
        return self._day(fact["day"])

    def _days(self, first: str, last: str) -> tuple[date, date]:
        if last < first:
            raise InputError.because("ends_first")
        return self._day(first), self._day(last)

    def _day(self, text: str) -> date:
        if (day := date.fromisoformat(text)) > self.editor.today:
            raise InputError.because("future_day")
        return day
