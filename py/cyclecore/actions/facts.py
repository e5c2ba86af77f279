"""Written lines, and the facts of a day."""

from datetime import date
from functools import partial
from typing import cast

from cyclecore import remarks
from cyclecore.actions.base import takes_away
from cyclecore.actions.settings import SettingActions
from cyclecore.health.urgent import checksum_of_signs
from cyclecore.log import (
    KINDS,
    treatments,
)
from cyclecore.log.kinds import ACTED_ON, WORST
from cyclecore.log.ratings import rating_value
from cyclecore.log.records import (
    Fact,
    StoredFact,
    is_in_log,
    meaning,
)
from cyclecore.log.temperatures import unit_setting
from cyclecore.state.corrections import lines, periods
from cyclecore.state.corrections.marks import MARKS


class FactActions(SettingActions):
    def write(self, id: str, day: str, text: str) -> None:
        if id in self._notebook.entries:
            return self.rewrite(id, day, text)
        self._day(day)
        new = self._read(id, text, day)  # first, while the log is still the one that was analysed
        self.editor.new_entry("diary", day, id)
        return self._reword(id, day, text, [], new) if text else None

    @takes_away
    def rewrite(self, id: str, day: str, text: str) -> None:
        """If the entry has been deleted meanwhile, the words are kept as a new one."""
        if not (entry := self._notebook.entries.get(id)):
            return self.write(self.editor.new_id(), day, text) if text else None
        if (entry["day"], entry["text"]) != (day, text) or entry.get("unread"):
            self._day(day)
            old = [] if entry.get("unread") else self._read(id, entry["text"], entry["day"])
            self._reword(id, day, text, old, self._read(id, text, day))
        return None

    def add_fact(self, fact: Fact, entry: str | None = None) -> None:
        before, day = self._state, self._checked(fact)
        if (fact["kind"], fact["value"]) == ("flow", "none") and before.bleed_on(day):
            periods.clear_days(self._marks, day, day)
        self.editor.add(fact, entry if entry in self._notebook.entries else None)
        self._follow(fact, before, is_deliberate=True)
        if KINDS[fact["kind"]].chips and fact["value"] not in KINDS[fact["kind"]].values:
            # Tapping an own symptom or medicine sets off whatever writing its name would.
            for said, *_ in self._read("", fact["value"], fact["day"]):
                if said["kind"] == "urgent" or meaning(said)[1:] in ACTED_ON:
                    self.add_fact(said, entry)

    def take_back(self, fact: Fact) -> None:
        """From every entry that holds it."""
        day = date.fromisoformat(fact["day"])
        self.editor.remove([day], lambda held: meaning(held) == meaning(fact))
        if fact["kind"] == "period_start":
            self._remarks.append(partial(remarks.on_removed_start, day))
        treatments.drop_dose(self.editor, fact)

    def correct_fact(self, entry: str, id: str, fact: Fact) -> None:
        """Also says yes to a fact that was only proposed."""
        before, old = self._state, self._fact(entry, id)
        self._checked(fact)
        new = cast(StoredFact, {**old, **fact})
        if "standing" in new:
            new["standing"] = "confirmed"
        self.editor.replace(entry, new)
        if is_in_log(old) and old["kind"] in MARKS and meaning(old) != meaning(new):
            self.take_back(old)  # another entry may have said the same
        for mention in lines.no_longer_counted(self._notebook.entries[entry], old):
            self.editor.drop(entry, mention["id"])
        self._follow(new, before, old, is_deliberate=is_in_log(old))
        if not is_in_log(old):
            for flow in lines.answered_with(self._notebook.entries[entry], new):
                self.correct_fact(entry, flow["id"], flow)

    def grade(self, entry: str, id: str, score: int) -> None:
        """A symptom's severity from 0 to `WORST`. With 0, it is said to have been absent."""
        kind, amount = ("symptom", score / WORST) if score else ("no_symptom", None)
        day, _, value = meaning(self._fact(entry, id))
        self.correct_fact(entry, id, {"day": day, "kind": kind, "value": value, "amount": amount})

    def rate(self, day: str, scores: dict[str, int]) -> None:
        self.add_fact({"day": day, "kind": "rating", "value": rating_value(scores), "amount": None})

    @takes_away
    def remove_fact(self, entry: str, id: str) -> None:
        fact = self._fact(entry, id)
        self.editor.drop(entry, id)
        if is_in_log(fact) and fact["kind"] in MARKS:
            self.take_back(fact)
        treatments.drop_dose(self.editor, fact)

    def set_temperature(self, day: str, typed: float, is_disturbed: bool) -> None:
        """The day's waking temperature, in whichever unit the number is one."""
        amount, value = KINDS["temperature"].amount_of(typed), "disturbed" if is_disturbed else ""
        fact: Fact = {"day": day, "kind": "temperature", "value": value, "amount": amount}
        self.add_fact(fact)
        self.editor.remove(
            [self._day(day)],
            lambda f: f["kind"] == "temperature" and (f["value"], f["amount"]) != (value, amount),
        )
        self.choose(unit_setting(typed))

    def deal_with(self, flag: str, day: str) -> None:
        """It is noted beside the warning, so that deleting that entry leaves no trace of either."""
        raised = (k for k, f in self._notebook.facts_on(day) if meaning(f)[1:] == ("urgent", flag))
        signs = checksum_of_signs(self._wary_state, flag, date.fromisoformat(day))
        fact: Fact = {"day": day, "kind": "dealt_with", "value": flag, "amount": signs}
        self.add_fact(fact, next(raised, None))
