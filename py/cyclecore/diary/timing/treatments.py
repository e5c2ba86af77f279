"""Courses and events that an entry tells of: "started sertraline 50mg", "stopped the HRT"."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from math import prod
from typing import get_args

from cyclecore.diary.findings import NamedHrt, TreatmentChange, TreatmentFinding
from cyclecore.diary.grammar.acts import is_a_dose
from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.dosage import count_of, dose_of, milligrams
from cyclecore.diary.grammar.scope import Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest, token_run
from cyclecore.diary.timing.dates import Clock, day_of

NO_COURSE = "@medicine:emergency_contraception"
_LONGEST_COURSE = 366  # days


def treatment_findings(
    text: str, chart: Chart, claims: Sequence[Claim], clock: Clock
) -> tuple[TreatmentFinding, ...]:
    """One for each name. Of two things said of it, the earlier in `TreatmentChange` stands."""

    def written(match: Match) -> str:
        return " ".join(text[slice(*chart.span(match))].split())

    logged = {i for c in claims if c.is_sure and is_a_dose(c.match) for i in c.match.used}
    found: dict[str, TreatmentFinding] = {}
    for change, match in _stated(chart):
        name, when = _name_in(chart, match), day_of(chart, match, clock)
        is_logged = change == "taken" and not logged.isdisjoint(name.used)
        if when and not is_logged and not chart.at(name.start, NO_COURSE):
            dose = dose_of(chart, name)
            strengths = chart.within(dose.start, dose.end, "@milligrams") if dose else []
            kinds = (kind for kind in get_args(NamedHrt) if chart.at(name.start, f"@{kind}"))
            finding = TreatmentFinding(
                change,
                written(name),
                when.day,
                text[slice(*chart.span(match))],
                hrt=next(kinds, None),
                last_day=_last_day(chart, match, when.day) if change == "started" else None,
                strength=written(strengths[0]) if strengths else "",
                milligrams=milligrams(dose) if dose else None,
                taken=count_of(chart, name),
            )
            found.setdefault(finding.name.casefold(), finding)
    return tuple(found.values())


def is_of_a_stopped_course(chart: Chart, claim: Claim) -> bool:
    """A line such as "stopped the metformin" tells of no dose."""
    stops = chart.within(claim.match.start, claim.match.end, "@treatment:stopped")
    return is_a_dose(claim.match) and any(stance(chart, stop) is Stance.AFFIRMED for stop in stops)


def _last_day(chart: Chart, started: Match, first: date) -> date | None:
    sentence = clause(chart, started, edges=("@stop", "@but", "@and"))
    for length in fullest(chart.within(started.start, sentence.stop, "@course_length")):
        days, own = int(prod(length.numbers)), clause(chart, length)
        is_anothers = chart.within(max(own.start, started.end), own.stop, "@symptom")
        if 0 < days <= _LONGEST_COURSE and not is_anothers:
            return first + timedelta(days - 1)
    return None


def _stated(chart: Chart) -> Iterator[tuple[TreatmentChange, Match]]:
    for change in get_args(TreatmentChange):
        for match in fullest(chart.all(f"@treatment:{change}")):
            if stance(chart, match) is Stance.AFFIRMED:
                yield change, match


def _name_in(chart: Chart, match: Match) -> Match:
    """The part of a phrase that names what it is about, or else all of it."""
    for name in ("@drug", "@hrt", "@medicine", "@named_event", "@dosed_word"):
        if parts := [m for m in chart.within(match.start, match.end, name) if m.used <= match.used]:
            part = fullest(parts)[0]
            return token_run(name, part.start, part.start + 1) if name == "@dosed_word" else part
    return match
