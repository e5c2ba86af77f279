"""The shapes in which the page stores what the person said (format 2), and what they mean.

The page's TypeScript types are generated from these. A later version may add fields, kinds and
types of body: this one keeps them, and reads past them.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import Any, Literal, NotRequired, TypedDict, cast

from cyclecore.log.context import Answer, GapAnswer, Treatment, TreatmentForm
from cyclecore.log.kinds import KINDS, REAL_FLOWS, REPEATED, Kind
from cyclecore.log.observation import Observation
from cyclecore.log.regimens import Method, Regimen
from cyclecore.log.stages import LifeStage, Stage

Origin = Literal["diary", "tap", "import"]
# What an entry still asks about a fact: whether it is so, or on which day.
Asking = Literal["proposed", "undated"]


class Fact(TypedDict):
    """An observation as JSON."""

    day: str
    kind: Kind
    value: str
    amount: float | None


class StoredFact(Fact):
    id: str  # within its entry; the same through every correction, and on every device
    origin: Origin
    recorded_on: str | None  # first; None from a file, where it was written down at the time
    standing: NotRequired[Literal[Asking, "confirmed"]]  # while it asks, it is outside the log


class EntryBody(TypedDict):
    type: Literal["entry"]
    source: Origin
    day: str
    time: NotRequired[str]  # HH:MM:SS on the wall clock; it only orders a day's entries
    recorded_on: NotRequired[str]
    text: str
    words: NotRequired[dict[str, str]]  # the part of the text that each fact was read from
    unread: NotRequired[bool]  # the parser has not seen the text
    facts: list[StoredFact]


class RegimenBody(TypedDict):
    method: Method
    active_days: int
    break_days: int
    has_reminder_pills: bool
    renew_on: str | None


class StageBody(TypedDict):
    type: Literal["stage"]
    stage: Stage
    start: str
    end: str | None
    regimen: NotRequired[RegimenBody | None]
    due: NotRequired[str | None]


class AnswerBody(TypedDict):
    type: Literal["answer"]
    start: str
    answer: Answer
    recorded_on: str | None


class WordBody(TypedDict):
    """The person's own name for something. With no kind, the words mean nothing for them."""

    type: Literal["word"]
    phrase: str
    kind: Kind | None
    value: str


class PlanBody(TypedDict):
    """Days that the person has named, both ends included. No forecast is changed by them."""

    type: Literal["plan"]
    name: str
    start: str
    end: str


class TreatmentBody(TypedDict):
    type: Literal["treatment"]
    name: str
    form: TreatmentForm
    start: str
    end: str | None
    dose: str


Topic = Literal["period", "contraception", "temperature", "course"]
Repeat = Literal["daily", "every_other_day", "twice_weekly", "weekly", "four_weekly"]


class ReminderBody(TypedDict):
    """One time of day. The days are worked out whenever the calendar file is written."""

    type: Literal["reminder"]
    topic: Topic
    course: str | None  # the id of its treatment
    time: str  # HH:MM on the wall clock
    repeat: Repeat  # of a course, counted from its first day
    title: str  # empty for the neutral one


class ProfileBody(TypedDict):
    type: Literal["profile"]
    birth_year: NotRequired[int | None]
    menarche_year: NotRequired[int | None]
    fertility_views: NotRequired[bool]
    pregnancy_possible: NotRequired[bool]
    height_cm: NotRequired[float | None]
    weight_kg: NotRequired[float | None]
    asian_action_points: NotRequired[bool]
    tracks_sex: NotRequired[bool]


class SettingsBody(TypedDict):
    type: Literal["settings"]
    write_first: NotRequired[bool]
    keep_text: NotRequired[bool]
    daily_rating: NotRequired[bool]  # Today offers it
    temperature_unit: NotRequired[Literal["celsius", "fahrenheit"]]
    glucose_unit: NotRequired[Literal["mmol", "mg"]]
    week_start: NotRequired[int]  # 1 is Monday, 7 is Sunday
    lock_after_minutes: NotRequired[int]
    remind_days_before: NotRequired[int]
    language: NotRequired[str]  # the last chosen, which a new device takes up
    country: NotRequired[str]
    custom_symptoms: NotRequired[list[str]]
    custom_medicines: NotRequired[list[str]]
    dismissed: NotRequired[list[str]]
    untracked: NotRequired[list[str]]  # the groups of facts that stay out of sight


Body = (
    EntryBody
    | StageBody
    | AnswerBody
    | WordBody
    | PlanBody
    | TreatmentBody
    | ReminderBody
    | ProfileBody
    | SettingsBody
)

Span = StageBody | TreatmentBody | AnswerBody  # each begins on a day

# Each field of these is a record of its own, with an id such as "settings/country".
CHOICES = ("profile", "settings")

# Units and the first day of the week follow the browser's locale instead.
DEFAULT_SETTINGS: SettingsBody = {
    "type": "settings",
    "write_first": True,
    "keep_text": True,
    "daily_rating": False,
    "lock_after_minutes": 5,
    "remind_days_before": 2,
    "language": "",
    "country": "",
    "custom_symptoms": [],
    "custom_medicines": [],
    "dismissed": [],
    "untracked": [],
}


class Rival(TypedDict):
    """A version of one part that was made apart from the version in the body."""

    part: str
    stamp: str
    value: Any


class LogRecord(TypedDict):
    """A body, and what `versions` needs in order to merge it part by part."""

    id: str  # the same on every device
    body: Body | None  # None once it is deleted
    seen: dict[str, int]  # each device's last change to it that has been taken in
    stamps: dict[str, str]  # the change that last wrote each part, as "DEVICE.NUMBER"
    rivals: NotRequired[list[Rival]]
    headless: NotRequired[bool]  # it was deleted, but for facts or items added to it meanwhile


def as_fact(observation: Observation) -> Fact:
    day, kind, value, amount = observation[:4]
    return {"day": day.isoformat(), "kind": kind, "value": value, "amount": amount}


def stored(fact: Fact, key: str, origin: Origin, recorded_on: str | None) -> StoredFact:
    return cast(StoredFact, {**fact, "id": key, "origin": origin, "recorded_on": recorded_on})


def answer_body(given: GapAnswer) -> AnswerBody:
    start, on = (
        given.start.isoformat(),
        given.recorded_on.isoformat() if given.recorded_on else None,
    )
    return {"type": "answer", "start": start, "answer": given.answer, "recorded_on": on}


def stage_body(span: LifeStage) -> StageBody:
    start, end = span.start.isoformat(), span.end.isoformat() if span.end else None
    body: StageBody = {"type": "stage", "stage": span.stage, "start": start, "end": end}
    if span.regimen:
        body["regimen"] = regimen_body(span.regimen)
    if span.due:
        body["due"] = span.due.isoformat()
    return body


def stage_of(body: StageBody) -> LifeStage:
    start, end = date.fromisoformat(body["start"]), maybe_day(body["end"])
    regimen = regimen_of(body.get("regimen"), body["stage"])
    return LifeStage(body["stage"], start, end, regimen).with_due(maybe_day(body.get("due")))


def regimen_body(regimen: Regimen) -> RegimenBody:
    renew_on = regimen.renew_on.isoformat() if regimen.renew_on else None
    return cast(RegimenBody, {**regimen._asdict(), "renew_on": renew_on})


def regimen_of(body: RegimenBody | None, stage: Stage) -> Regimen | None:
    """None for one that cannot be followed, such as a later version's method."""
    if not body:
        return None
    pattern = body["active_days"], body["break_days"], body["has_reminder_pills"]
    regimen = Regimen(body["method"], *pattern, maybe_day(body["renew_on"]))
    return regimen if regimen.fits(stage) else None


def treatment_body(treatment: Treatment) -> TreatmentBody:
    name, form, start, end, dose = treatment
    first, last = start.isoformat(), end.isoformat() if end else None
    return TreatmentBody(type="treatment", name=name, form=form, start=first, end=last, dose=dose)


def meaning(fact: Fact) -> tuple[str, str, str]:
    """Two facts with the same meaning differ at most in their amounts."""
    return fact["day"], fact["kind"], fact["value"]


def clash(one: Fact, other: Fact) -> bool:
    """Whether two facts about one day cannot both stand."""
    row, values = KINDS[one["kind"]], {one["value"], other["value"]}
    if one["kind"] != other["kind"] or not row.one_a_day:
        return False
    if "unspecified" in values and values <= set(REAL_FLOWS):  # one only gives the amount
        return False
    if one["kind"] in REPEATED and values <= set(row.values):
        lesser = min(one, other, key=lambda fact: row.values.index(fact["value"]))
        if lesser.get("origin") == "diary":  # only a tap takes the other back
            return False
    return len(values) > 1 or (bool(row.units) and one["amount"] != other["amount"])


def is_in_log(fact: StoredFact) -> bool:
    row = KINDS.get(fact["kind"])
    stands = fact.get("standing", "confirmed") == "confirmed"
    return stands and row is not None and row.allows(fact["value"])


def observations_of(entry: EntryBody) -> Iterator[Observation]:
    for fact in filter(is_in_log, entry["facts"]):
        day, recorded_on = _day(fact["day"]), maybe_day(fact["recorded_on"])
        in_passing = fact["day"] != entry["day"] and fact["origin"] == "diary"
        yield Observation(day, fact["kind"], fact["value"], fact["amount"], recorded_on, in_passing)
    if entry["text"] or entry["source"] == "diary":
        day, recorded_on = _day(entry["day"]), maybe_day(entry.get("recorded_on"))
        yield Observation(day, "note", entry["text"], None, recorded_on)


def maybe_day(text: str | None) -> date | None:
    return _day(text) if text else None


# A day's observations share one date.
_day = lru_cache(maxsize=16)(date.fromisoformat)
