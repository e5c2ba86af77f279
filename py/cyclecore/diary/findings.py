"""What the parser gives back."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, NamedTuple

from cyclecore.log import Kind, Observation
from cyclecore.log.regimens import NamedMethod
from cyclecore.log.stages import Stage

PERIOD_EVENTS: tuple[Kind, ...] = ("period_start", "period_end")
# What is done once, on a day. Nobody "sat" these, no number scores them, and no list holds them.
DEEDS = ("sex:", "pill:", "contraception:", "medicine:emergency_contraception")

# Stored at once; put as a yes/no question; or a guess, which counts only once it is tapped.
Standing = Literal["recorded", "proposed", "suggested"]
TreatmentChange = Literal["stopped", "changed", "started", "happened", "taken"]
NamedHrt = Literal["hrt_sequential", "hrt_continuous", "hrt"]  # the last leaves its kind unsaid


class Finding(NamedTuple):
    observation: Observation
    span: tuple[int, int]  # code-point offsets into the text as written
    confidence: float
    standing: Standing = "recorded"
    # The line does not fix the day, so the observation's is only a default for a date question.
    needs_date: bool = False

    @property
    def needs_confirmation(self) -> bool:
        return self.standing == "proposed"


class StageFinding(NamedTuple):
    """A change of life stage to offer. It is never stored without a yes."""

    stage: Stage
    day: date  # of the change; of a pregnancy, a day on which it is known
    ends: bool
    span: tuple[int, int]
    due: date | None = None  # of a pregnancy: as said, or the latest that its age allows
    leeway: timedelta = timedelta()  # by which it may be sooner, since "12 weeks" lasts a week
    method: NamedMethod | None = None  # of contraception


class TreatmentFinding(NamedTuple):
    """A course, an event or a dose of a medicine that is not listed. It is only ever offered."""

    change: TreatmentChange
    name: str  # as it was written
    day: date
    words: str  # all that it was read from
    hrt: NamedHrt | None = None
    last_day: date | None = None  # of a course whose length is given
    strength: str = ""  # as it was written
    milligrams: float | None = None
    taken: float | None = None  # how many


@dataclass(frozen=True)
class ParsedEntry:
    findings: tuple[Finding, ...]
    stages: tuple[StageFinding, ...] = ()
    treatments: tuple[TreatmentFinding, ...] = ()
    tells_of_a_stage: bool = False  # if only of one that is known already, and so not in `stages`

    def tags(self) -> set[str]:
        """What is recorded or proposed. Absences, measurements and unstated amounts have no tag."""
        return self._tags("recorded", "proposed")

    def suggestions(self) -> set[str]:
        """The guesses, as tags."""
        return self._tags("suggested") - self.tags()

    def _tags(self, *standings: Standing) -> set[str]:
        dated = (f for f in self.findings if f.standing in standings and not f.needs_date)
        return {tag for finding in dated if (tag := finding.observation.tag)}
