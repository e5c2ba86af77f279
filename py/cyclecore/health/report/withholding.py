"""The log without what the person leaves out. The report is written from this alone.

So it is the very report of someone who never logged those things, and no section has to know.
Two traces stay, since without them it would mislead: a day on which the diary was kept still
counts as kept, and an interval that held a pregnancy is still not counted, as any other that the
person had left out of their figures. Bleeds on hormones count like any other, in figures that claim
no more than when bleeding came. Findings do claim more, so they rest on `natural`.

No list of words knows every brand or hint, so the person has the last word on their own.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, cached_property
from itertools import chain, product

from cyclecore.health.report.choices import Choices
from cyclecore.health.report.topics import (
    has_name,
    is_own_name,
    medicines_in,
    own_names,
    pains_with_sex,
    second_names,
    symptom_name,
    topics_of_fact,
    topics_of_stage,
    topics_of_text,
)
from cyclecore.health.views import TOPICS, Topic
from cyclecore.log import KINDS, GapAnswer, Kind, LifeStage, Log, Observation, Treatment
from cyclecore.log.days import ONE_DAY, days_from
from cyclecore.log.kinds import DAY_LOST
from cyclecore.model.symptoms.record import BRIEF_PAIN, disabling_pains, is_pain, scored_pains
from cyclecore.state import Interval, State
from cyclecore.state.intervals import CONCEIVED, UNNATURAL, interval_of

PAINS_BEHIND = {"pain_score": scored_pains, "symptom": disabling_pains}


def _is_unplaced(seen: Observation) -> bool:
    """Whether it tells how bad a pain was, and not which."""
    return seen.kind == "pain_score" or (seen.kind, seen.value) == ("symptom", DAY_LOST)


class Withholding:
    """Each `…_topic` is the withheld topic that keeps a thing out, or None if it may be shown."""

    def __init__(self, state: State, choices: Choices) -> None:
        self.state, self.topics, self._leaves_out = state, choices.withheld, choices.leaves_out
        self._words = {text.casefold(): is_kept for text, is_kept in choices.words.items()}
        self.fact_topic = cache(self._fact_topic)

    @cached_property
    def shown(self) -> Log:
        """With the person's words still in its notes, which are judged one by one."""
        return self._excluding(self._is_of_pregnancy)

    @cached_property
    def natural(self) -> Log:
        """The same, in which no interval counts that was not a natural cycle."""
        natural = self._excluding(lambda _: True)
        return self.shown if natural == self.shown else natural

    @cached_property
    def _abridged(self) -> Log:
        log = self.state.log
        abridged = replace(
            log,
            by_kind=self._observations(),
            stages=tuple(self._stages()),
            answers=tuple(a for a in log.answers if not (self._hides and a.answer == "pregnant")),
            treatments=tuple(self._treatments()),
        )
        # The log itself has its analysis already.
        return log if abridged == log else abridged

    @cached_property
    def days(self) -> frozenset[date]:
        """Of which nothing is shown: months of nausea and then bleeding would tell of a birth."""
        if not self._hides:
            return frozenset()
        state = self.state
        bleeds = (bleed for bleed in state.bleeds if bleed.kind.endswith("_pregnancy"))
        days = {day for bleed in bleeds for day in days_from(bleed.start, bleed.last_day)}
        for span in state.pregnancies:
            within = days_from(span.start, min(span.cycles_resume, state.today))
            days.update(day for day in within if day < span.cycles_resume)
        days = set(filter(state.belongs_to_pregnancy, days))
        return frozenset(days.union(self._until_a_negative_test()))

    def _until_a_negative_test(self) -> Iterator[date]:
        """From each bleed that may have been a loss, whatever it was called."""
        state, log = self.state, self.state.log
        for first in state.possible_losses:
            negatives = log.days_with(first, state.today, "pregnancy_test:negative")
            starts = log.days_with(first + ONE_DAY, state.today, "period_start")
            last = min([*(negatives or [first]), *(day - ONE_DAY for day in starts)])
            running = state.bleed_on(last)
            yield from days_from(first, running.last_day if running else last)

    def stage_topic(self, stage: LifeStage) -> Topic | None:
        return self._first_of(topics_of_stage(stage.stage))

    def treatment_topic(self, treatment: Treatment) -> Topic | None:
        """One that was also taken outside a pregnancy is not of it, and must not seem stopped."""
        courses = (each for each in self.state.log.treatments if each.has_name(treatment.name))
        if all(map(self._lies_in_pregnancy, [treatment] if treatment.form == "event" else courses)):
            return "pregnancy"
        return self._first_of({"medicines", *topics_of_text(f"{treatment.name} {treatment.dose}")})

    def _lies_in_pregnancy(self, treatment: Treatment) -> bool:
        last = treatment.start if treatment.form == "event" else treatment.end or date.max
        return {treatment.start, min(last, self.state.today)} <= self.days

    def keeps(self, words: str) -> bool:
        """Sex is left out unasked. Whoever leaves out more is shown no name they did not pick."""
        return self._words.get(words.casefold(), self.topics <= {"sex"})

    def keeps_note(self, note: str) -> bool:
        """A note can hint at anything, so once anything is left out it waits to be picked."""
        return self._words.get(note.casefold(), not self._leaves_out and not self._names)

    def is_told_by(self, note: str) -> bool:
        """Whether it touches on a withheld topic, or has a name that is kept out."""
        if any(has_name(note, name) for name in self._names):
            return True
        if self.unticked_medicines and medicines_in(note) & self.unticked_medicines:
            return True
        return bool(self.topics and self.topics & topics_of_text(note, self.state.log.words))

    @cached_property
    def medicines_by_name(self) -> dict[str, set[str]]:
        """The listed medicines that each name with a box to tick is also logged as."""
        log = self.state.log
        names = {t.name for t in log.treatments if not self.treatment_topic(t)}
        taken = (name for kind, name in own_names(log) if kind == "medicine")
        names.update(name for name in taken if not self.fact_topic("medicine", name))
        return {name: medicines_in(name) for name in sorted(names)}

    @cached_property
    def unticked_medicines(self) -> set[str]:
        """Or "Triptan" would stand where sumatriptan was taken out."""
        unticked = (held for name, held in self.medicines_by_name.items() if not self.keeps(name))
        return set().union(*unticked)

    @cached_property
    def giveaways(self) -> dict[Observation, str]:
        """Each score, lost day and second name that may be of a withheld symptom, with that."""
        log = self.state.log
        symptoms = log.observations("symptom")
        names = {seen.value for seen in symptoms}
        pains = {name for name in names if is_pain(name) and not self.shows("symptom", name)}
        unticked = {name: second_names(name) for name in names & self._names}
        gone: dict[Observation, str] = {}
        for day in sorted({s.day for s in symptoms if s.value in pains or s.value in unticked}):
            with_sex = pains_with_sex(log, day) if BRIEF_PAIN in pains else []
            held = [seen for seen in log.observations("symptom", day, day) if seen not in with_sex]
            twins = {
                seen: own.value
                for own, seen in product(held, log.on(day))
                if symptom_name(seen) in unticked.get(own.value, ())
            }
            gone |= dict.fromkeys(with_sex, BRIEF_PAIN) | twins
            gone |= {
                unplaced: twins.get(seen, seen.value)
                for unplaced in filter(_is_unplaced, log.on(day))
                for seen in PAINS_BEHIND[unplaced.kind](held)
                if seen.value in pains or seen in twins
            }
        return gone

    def _fact_topic(self, kind: Kind, value: str) -> Topic | None:
        return self._first_of(topics_of_fact(kind, value))

    def _first_of(self, topics: set[Topic]) -> Topic | None:
        return next((topic for topic in TOPICS if topic in topics & self.topics), None)

    @property
    def _hides(self) -> bool:
        return "pregnancy" in self.topics

    @cached_property
    def _names(self) -> set[str]:
        log = self.state.log
        names = {t.name for t in log.treatments if self.treatment_topic(t)}
        own = {t.name for t in log.treatments} | {
            seen.value for kind in ("symptom", "medicine") for seen in log.observations(kind)
        }
        return names | {name for name in own if self._words.get(name.casefold()) is False}

    def _treatments(self) -> Iterator[Treatment]:
        """Nameless HRT stays, or its bleeding would be reported as bleeding after the menopause."""
        for treatment in self.state.log.treatments:
            if self.treatment_topic(treatment):
                continue
            if self.keeps(treatment.name):
                yield treatment
            elif treatment.is_hrt:
                yield treatment._replace(name="HRT", dose="")

    def shows(self, kind: Kind, value: str) -> bool:
        if self.fact_topic(kind, value):
            return False
        if is_own_name(kind, value):
            return self.keeps(value)
        return kind != "medicine" or value not in self.unticked_medicines

    def _observations(self) -> dict[Kind, Sequence[Observation]]:
        by_kind: dict[Kind, Sequence[Observation]] = {}
        kept: set[date] = set()
        giveaway_kinds = {seen.kind for seen in self.giveaways}
        for kind, held in self.state.log.by_kind.items():
            if self.days:
                held = [seen for seen in held if seen.day not in self.days]
            values = () if kind == "note" else {seen.value for seen in held}
            if withheld := {value for value in values if not self.shows(kind, value)}:
                own = (seen for seen in held if KINDS[kind].by_hand and not seen.in_passing)
                kept.update(seen.day for seen in own if seen.value in withheld)
                held = [seen for seen in held if seen.value not in withheld]
            if kind in giveaway_kinds:
                held = [seen for seen in held if seen not in self.giveaways]
            if held:
                by_kind[kind] = held
        notes = by_kind.get("note", ())
        if blank := kept and kept - {note.day for note in notes}:
            added = (Observation(day, "note") for day in blank)
            by_kind["note"] = sorted(chain(notes, added), key=lambda note: note.day)
        return by_kind

    def _stages(self) -> Iterator[LifeStage]:
        """With the ends that they turned out to have, which a withheld one may have given them."""
        stages = self.state.log.stages
        if not any(map(self.stage_topic, stages)):
            yield from stages
            return
        for stage in stages:
            if not self.stage_topic(stage) and (settled := self.state.settled(stage)):
                yield stage if self.state.has_lapsed(stage) else settled

    def _excluding(self, is_excluded: Callable[[Interval], bool]) -> Log:
        """Of the intervals that pass for natural cycles only for want of what is withheld."""
        log = self._abridged
        if log is self.state.log:
            return log
        natural = {cycle.start for cycle in self.state.intervals if self._was_natural(cycle)}
        intervals = State.of(log, self.state.today).intervals
        starts = [interval.start for interval in intervals]
        false = [
            index
            for index, interval in enumerate(intervals)
            if interval.flag not in UNNATURAL and interval.start not in natural
            if is_excluded(interval)
        ]
        if not false:
            return log
        others = (answer for answer in log.answers if interval_of(answer, starts) not in false)
        return replace(log, answers=(*others, *(GapAnswer(starts[i], "exclude") for i in false)))

    def _was_natural(self, cycle: Interval) -> bool:
        return cycle.flag not in UNNATURAL and not self._hides_nursing_in(cycle)

    def _is_of_pregnancy(self, cycle: Interval) -> bool:
        state = self.state
        conceived = (each.start for each in state.intervals if each.flag in CONCEIVED)
        return self._hides and (
            cycle.start in conceived
            or any(s.start < cycle.end and cycle.start < s.cycles_resume for s in state.pregnancies)
            or self._hides_nursing_in(cycle)
        )

    def _hides_nursing_in(self, cycle: Interval) -> bool:
        nursing = (s for s in self.state.log.stages if s.stage == "breastfeeding" and self._hides)
        return any(s.start < cycle.end and cycle.start <= (s.end or date.max) for s in nursing)
