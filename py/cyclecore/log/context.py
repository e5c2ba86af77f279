"""What the person has told us that belongs to no single day."""

from datetime import date, timedelta
from typing import Literal, NamedTuple

from cyclecore.log.kinds import Kind

SAME_DATE = timedelta(3)

Answer = Literal["forgot", "no_period", "pregnant", "unsure", "exclude"]
TreatmentForm = Literal[
    "medicine",
    "hrt_sequential",  # it brings a monthly bleed
    "hrt_continuous",  # it should bring none
    "hrt_other",  # oestrogen alone, or a kind that the person does not know
    "event",  # a date, not a span
]


class Profile(NamedTuple):
    birth_year: int | None = None
    menarche_year: int | None = None
    fertility_views: bool = False
    pregnancy_possible: bool = True
    height_cm: float | None = None
    weight_kg: float | None = None
    asian_action_points: bool = False
    tracks_sex: bool = False

    @property
    def bmi(self) -> float | None:
        height, weight = self.height_cm, self.weight_kg
        return round(weight / (height / 100) ** 2, 1) if height and weight else None

    def age(self, day: date) -> int | None:
        """The age reached in that year, since only the year of birth is kept."""
        born = self.birth_year
        return day.year - born if born and born <= day.year else None


class GapAnswer(NamedTuple):
    """The person's word on the interval that follows the period of `start`."""

    start: date
    answer: Answer
    recorded_on: date | None = None  # it says nothing of later days


class OwnWord(NamedTuple):
    """The person's own name for something. With no `kind`, the words mean nothing for them."""

    phrase: str
    kind: Kind | None
    value: str = ""


class Plan(NamedTuple):
    """Days that the person has named, such as a holiday."""

    name: str
    start: date
    end: date


class Treatment(NamedTuple):
    """A course of a medicine or therapy, or a dated event such as an operation."""

    name: str
    form: TreatmentForm
    start: date
    end: date | None = None  # its last day; None while it goes on
    dose: str = ""  # in the person's words, such as "50 mg at night"

    @property
    def prescription(self) -> tuple[str, ...]:
        """What is taken, however it was typed."""
        return tuple("".join(text.casefold().split()) for text in (self.name, self.form, self.dose))

    @property
    def is_hrt(self) -> bool:
        return self.form.startswith("hrt_")

    def has_name(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()

    def holds(self, day: date) -> bool:
        return self.start <= day <= (self.end or day)

    def is_taken_on(self, day: date) -> bool:
        return self.form != "event" and self.holds(day)

    def repeats(self, other: "Treatment") -> bool:
        """Whether both tell of one course, as two devices may with dates a little apart."""
        dates = ((self.start, other.start), (self.end, other.end))
        return (
            (self.name.casefold(), self.form) == (other.name.casefold(), other.form)
            and len({"".join(each.dose.casefold().split()) for each in (self, other)} - {""}) < 2
            and all(abs(ours - theirs) <= SAME_DATE for ours, theirs in dates if ours and theirs)
            and all(each.is_taken_on(max(self.start, other.start)) for each in (self, other))
        )
