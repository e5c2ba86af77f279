"""What every section is written from: the chosen days of the log, and the reader's language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from cyclecore.analysis import Analysis
from cyclecore.analysis.standing import Judged
from cyclecore.health.report.burden import Burden, burdens, worst_first
from cyclecore.health.report.checked import Checked, checked_findings
from cyclecore.health.views import FindingsView, MessageView
from cyclecore.log import KINDS, Kind, Log
from cyclecore.log.kinds import DAY_LOST
from cyclecore.log.window import DayWindow
from cyclecore.model.symptoms.change import Comparison
from cyclecore.model.symptoms.record import (
    ANY_PAIN,
    COMPLAINTS,
    DailyRecord,
    daily_record,
    logged_symptoms,
)
from cyclecore.model.symptoms.turning_points import TurningPoint
from cyclecore.state import Bleed, BleedKind, State
from cyclecore.wording import say, template

NOTHING = "–"
LONGEST_NAME = 30  # on the first page


class Note(NamedTuple):
    text: str
    days: list[date]  # one for each time that it was written


@dataclass(frozen=True)
class Excerpt:
    analysis: Analysis  # as of the last day, and without what is withheld
    natural: Analysis  # the same, less the cycles that withheld hormones timed. For inferences.
    unabridged: Analysis  # with all. Only for holding a finding back: nothing of it is printed.
    first: date
    language: str
    question: str
    notes: Sequence[Note]  # those that may be shown; the log's own are not for printing
    # Made once, though each page and the preview ask for them.
    comparisons: dict[TurningPoint, dict[str, Comparison]] = field(default_factory=dict)

    @property
    def log(self) -> Log:
        return self.analysis.log

    @property
    def state(self) -> State:
        return self.analysis.state

    @property
    def last(self) -> date:
        return self.analysis.today

    @cached_property
    def begun(self) -> date:
        """The first day, or the diary's if that is later: days before it did not go unwritten."""
        return max(self.first, self.log.first_day or self.first)

    # What happened

    def days_with(self, *signs: str) -> list[date]:
        return self.log.days_with(self.first, self.last, *signs)

    @cached_property
    def bleeding(self) -> dict[date, BleedKind]:
        return self.state.bleeding_between(self.first, self.last)

    @cached_property
    def rows(self) -> list[tuple[Bleed, Judged]]:
        """The periods with a day within the dates, each with the interval that follows it."""
        every = zip(self.state.periods, self.analysis.standings, strict=True)
        return [(period, judged) for period, judged in every if period.last_day >= self.first]

    @cached_property
    def whole(self) -> list[tuple[Bleed, Judged]]:
        """The rows that are each one finished cycle, as far as what is shown can tell."""
        return [(period, judged) for period, judged in self.rows[:-1] if judged.is_one_cycle]

    @cached_property
    def unnatural(self) -> set[date]:
        """The starts of the rows that count like any other only since their hormones are out."""
        pairs = zip(self.state.intervals, self.natural.state.intervals, strict=True)
        starts = {own.start for own, true in pairs if own.flag != true.flag == "excluded"}
        return starts & {judged.interval.start for _, judged in self.rows}

    @property
    def findings(self) -> FindingsView:
        return self.checked.printed

    @cached_property
    def checked(self) -> Checked:
        return checked_findings(self.natural, self.unabridged, self.first)

    @cached_property
    def burdens(self) -> list[Burden]:
        return self.burdens_between(self.begun, self.last)

    @cached_property
    def worst(self) -> list[Burden]:
        return worst_first(self.burdens)

    def burdens_between(self, first: date, last: date) -> list[Burden]:
        names = DAY_LOST, *logged_symptoms(self.log, first, last)
        lost, *records = (daily_record(self.log, name, first, last) for name in names)
        return burdens(records, lost)

    @cached_property
    def kept_days(self) -> list[int]:
        """With a diary entry of their own, numbered as in a record."""
        return DayWindow(self.log, self.begun, (self.last - self.begun).days + 1).kept_days()

    def record(self, symptom: str) -> DailyRecord:
        return daily_record(self.log, symptom, self.begun, self.last)

    # Words

    def say(self, key: str, /, **values: object) -> str:
        """Numbers and dates are put in the reader's language. Text is left as it is."""
        worded = {name: self._worded(value) for name, value in values.items()}
        return template(key, self.language, values.get("count")).format(**worded)

    def message(self, message: MessageView) -> str:
        values = {
            name: date.fromisoformat(value) if isinstance(value, str) else value
            for name, value in message["values"].items()
        }
        return self.say(message["key"], **values)

    def name(self, kind: Kind, value: str) -> str:
        """Of a symptom or a medicine, listed or the person's own."""
        if (kind, value) == ("symptom", ANY_PAIN):
            return self.say("report.symptoms.any_pain")
        if kind == "symptom" and value in COMPLAINTS:
            return self.say(value.replace(":", "."))
        is_listed = value in KINDS[kind].values
        return self.say(f"{kind}.{value}") if is_listed else value[:1].upper() + value[1:]

    def word_for(self, kind: BleedKind) -> str:
        """As in the keys. An implant, or any method without a break, has no withdrawal bleeds."""
        bleeds = [period for period, _ in self.rows] or self.state.periods[-1:]
        on_hormones = (bleed for bleed in bleeds if bleed.kind == "withdrawal")
        is_exact = kind != "withdrawal" or all(map(self.state.follows_a_break, on_hormones))
        return kind if is_exact else "hormonal"

    def number(self, value: float) -> str:
        return f"{round(value, 1):g}".translate(self._digits)

    def count(self, count: int) -> str:
        """A dash for none, since a 0 would claim more than a diary knows."""
        return self.number(count) if count else NOTHING

    def month(self, day: date) -> str:
        return say("report.months", self.language).split()[day.month - 1]

    def day(self, day: date) -> str:
        return self.say("report.date", day=day.day, month=self.month(day), year=day.year)

    def span(self, first: date, last: date | None) -> str:
        if last is None:
            return self.say("report.since", date=first)
        if first.year != last.year:
            return f"{self.day(first)} – {self.day(last)}"
        if first.month != last.month:
            return f"{self.number(first.day)} {self.month(first)} – {self.day(last)}"
        return self.day(last) if first == last else f"{self.number(first.day)}–{self.day(last)}"

    def some(self, items: Iterable[str], most: int) -> str:
        """The first few, and how many more there are."""
        listed = list(items)
        shown = "; ".join(listed[:most])
        more = len(listed) - most
        return self.say("report.and_more", items=shown, count=more) if more > 0 else shown

    def _worded(self, value: object) -> object:
        if isinstance(value, date):
            return self.day(value)
        return self.number(value) if isinstance(value, int | float) else value

    @cached_property
    def _digits(self) -> dict[int, int]:
        return str.maketrans("0123456789", say("report.digits", self.language))


def clipped(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
