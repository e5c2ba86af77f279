"""The person's life stages, pregnancies and positive tests, laid out in time."""

from datetime import date, timedelta
from functools import cached_property, partial

from cyclecore.log import STAGES, LifeStage, Log, Stage
from cyclecore.log.days import ONE_DAY
from cyclecore.log.kinds import FRESH_STARTS
from cyclecore.resources import param
from cyclecore.state.devices import device_ends
from cyclecore.state.hrt import HrtSpell, hrt_spans, hrt_spells, spell_on
from cyclecore.state.markers import dated_ovulation
from cyclecore.state.signs import as_told, run_ups, signed_spans, until_first_period
from cyclecore.state.spans import EXPECTING, Span, settle
from cyclecore.state.trying import end_of_trying, trying_since

IN_USE = ("pill:taken", "pill:late", *(f"contraception:{value}" for value in FRESH_STARTS))


class Timeline:
    """Nothing in the log after `today` is used."""

    def __init__(self, log: Log, today: date) -> None:
        self.log, self.today = log.until(today), today
        settled = settle(self.log.stages, today, partial(dated_ovulation, self.log, today=today))
        signed = signed_spans(self.log, settled, today)
        self._recorded = [until_first_period(self.log, as_told(span, signed)) for span in settled]
        spans = [*self._recorded, *signed]
        self._hrt = hrt_spells(self.log.treatments)
        spans += list(hrt_spans(self._hrt, spans, today))
        self.spans = sorted(spans, key=lambda span: (span.until, span.start))

    def span_on(self, day: date) -> Span | None:
        """A positive test outranks the contraception that it came in."""
        holding = (span for span in self.spans if span.holds(day))
        return max(holding, key=lambda span: (span.status in EXPECTING, span.start), default=None)

    def hrt_on(self, day: date) -> HrtSpell | None:
        """The HRT that bleeding is judged by, unless a pregnancy or a combined pill is."""
        spell = self._hrt_unless_on_the_pill(day)
        return spell if spell and not self.is_around_pregnancy(day) else None

    @cached_property
    def hrt(self) -> HrtSpell | None:
        """That is being taken today."""
        spell, today = self._hrt_unless_on_the_pill(self.today), self.today
        return spell if spell and today < spell.until and not self.is_expecting(today) else None

    def _hrt_unless_on_the_pill(self, day: date) -> HrtSpell | None:
        spell = spell_on(self._hrt, day)
        span = spell and self.span_on(day)
        regimen = span and span.stage and span.stage.regimen
        return None if regimen and regimen.is_combined else spell

    def run_up_on(self, day: date) -> Span | None:
        return next((span for span in self._run_ups if span.holds(day)), None)

    @cached_property
    def _run_ups(self) -> list[Span]:
        return list(run_ups(self.log, self.spans))

    @property
    def pauses(self) -> list[Span]:
        """The spans after which cycles take time to settle, by their ends. A test alone is none."""
        return [span for span in self.spans if span.status != "positive_test" or span.lapsed]

    def last_span_over_by(self, day: date) -> Span | None:
        return next((span for span in reversed(self.pauses) if span.until <= day), None)

    @property
    def latest_pregnancy(self) -> Span | None:
        """Or positive test, whether or not it is over."""
        return next((span for span in reversed(self.spans) if span.status in EXPECTING), None)

    def has_baby(self, ended: Span) -> bool:
        """A baby is spoken of only where the person has told of a birth, and of no death since."""
        deaths = (stage.start for stage in self.log.stages if stage.stage == "baby_loss")
        return ended.said == "birth" and not any(day >= ended.start for day in deaths)

    def span_of(self, stage: LifeStage) -> Span | None:
        return next((span for span in self._recorded if span.stage == self._as_known(stage)), None)

    def _as_known(self, stage: LifeStage) -> LifeStage:
        return stage._replace(end=None) if stage.end and stage.end > self.today else stage

    @cached_property
    def devices(self) -> dict[LifeStage, date | None]:
        """Each implant or IUD, with the first day without it."""
        return device_ends(self.log.stages, self.spans)

    def is_expecting(self, day: date) -> bool:
        span = self.run_up_on(day) or self.span_on(day)
        return span is not None and span.status in EXPECTING

    @cached_property
    def pregnancies(self) -> list[Span]:
        """With positive tests, and the days before either was heard of."""
        return [span for span in (*self.spans, *self._run_ups) if span.status in EXPECTING]

    def is_around_pregnancy(self, day: date) -> bool:
        """In one, or in the bleeding after it."""
        return any(span.start <= day < span.cycles_resume for span in self.pregnancies)

    def days_since_pregnancy(self, day: date) -> int | None:
        ends = (s.until for s in self.pauses if s.status in EXPECTING and s.until <= day)
        return min(((day - end).days for end in ends), default=None)

    @cached_property
    def answered(self) -> dict[LifeStage, Span]:
        """The pregnancies that only an answer about a gap tells of, each as a life stage."""
        spans = (s for s in self.spans if s.status == "pregnant" and s not in self._recorded)
        return {LifeStage("pregnancy", span.start): span for span in spans}

    def settled(self, stage: LifeStage) -> LifeStage | None:
        """A stage with the end that it turns out to have. None if it is overruled."""
        if stage in self.answered:
            return stage._replace(end=self.answered[stage].end)
        row = STAGES[stage.stage]
        if row.is_event:
            return stage._replace(end=stage.start)
        if stage.stage == "trying_to_conceive":
            return stage._replace(end=end_of_trying(stage, self.pauses))
        if stage.stage == "breastfeeding":
            return self._nursed(stage)
        if stage.stage == "perimenopause":
            return stage._replace(end=self._end_of_perimenopause(stage))
        if stage.is_device and stage.start <= self.today:
            known = self._as_known(stage)
            return stage._replace(end=self.devices[known]) if known in self.devices else None
        if row.status is None or stage.start > self.today:
            return stage
        span = self.span_of(stage)
        if row.status == "hormonal_contraception":
            last = self._last_use_in_pregnancy(stage, span.until if span else stage.start)
            if last:
                return stage._replace(end=last)
        return span and stage._replace(end=span.end)

    def _last_use_in_pregnancy(self, method: LifeStage, cut_short: date) -> date | None:
        """A pregnancy counts from before it is known, so a method may have been used well into it.

        One that was only left open may have been stopped long before, so it takes a word or a mark.
        """
        for span in self._recorded:
            if span.status == "pregnant" and span.holds(cut_short):
                if method.end and span.holds(method.end):
                    return method.end
                marks = self.log.days_with(cut_short, span.until - ONE_DAY, *IN_USE)
                return max(marks, default=None)
        return None

    @cached_property
    def nursing(self) -> list[LifeStage]:
        return [self._nursed(stage) for stage in self.log.stages if stage.stage == "breastfeeding"]

    def is_nursing_on(self, day: date) -> bool:
        return any(stage.holds(day) for stage in self.nursing)

    def _nursed(self, stage: LifeStage) -> LifeStage:
        """Left open, breastfeeding ends with the baby's death."""
        deaths = (s.start for s in self.log.stages if s.stage == "baby_loss")
        ends = (day for day in deaths if day >= stage.start)
        return stage._replace(end=stage.end or min(ends, default=None))

    def _end_of_perimenopause(self, stage: LifeStage) -> date | None:
        """A recorded menopause ends it, once the year without a period is up."""
        a_year = timedelta(param("stages", "menopause")["days_without_period"])
        last_periods = (s.start for s in self._recorded if s.status == "postmenopausal")
        ends = [max(min(last + a_year, self.today), stage.start) for last in last_periods]
        return stage.end or min(ends, default=None)

    def has_lapsed(self, stage: LifeStage) -> bool:
        """Whether it must be over, though nobody said when."""
        if span := self.answered.get(stage):
            endings = (other.end for other in self._recorded if other.outcome)
            return span.end is not None and span.end not in endings
        return any(span.lapsed and span.stage == stage for span in self._recorded)

    @cached_property
    def trying_since(self) -> date | None:
        """To conceive. It stands through a pregnancy, so it outlasts an early loss."""
        return trying_since(self.log.stages, self.pauses)

    @property
    def is_trying(self) -> bool:
        return self.trying_since is not None and not self.span_on(self.today)

    @cached_property
    def stages(self) -> frozenset[Stage]:
        return self.stages_on(self.today)

    def stages_on(self, day: date) -> frozenset[Stage]:
        """Those that hold without being a status."""
        held = {s.stage for s in self.log.stages if s.holds(day) and not STAGES[s.stage].status}
        if not self.is_nursing_on(day):
            held.discard("breastfeeding")
        profile, limits = self.log.profile, param("stages", "adolescence")
        if profile.menarche_year:
            is_young = day.year - profile.menarche_year <= limits["years_after_menarche"]
        else:
            age = profile.age(day)
            is_young = age is not None and age <= limits["oldest_if_menarche_unknown"]
        return frozenset(held | {"adolescence"} if is_young else held)

    def in_midlife(self, day: date) -> bool:
        """Whether menopause is an ordinary reason for periods to change or stop."""
        stated = {stage.stage for stage in self.log.stages if stage.start <= day}
        if (age := self.log.profile.age(day)) is None or "menopause" in stated:
            return not stated.isdisjoint(("perimenopause", "menopause"))
        return bool(age >= param("stages", "menopause")["from_age"])
