"""An event that only sets the scene, as in "spotting since I had my depo", is not today's."""

from collections.abc import Iterator, Sequence

from cyclecore.diary.findings import PERIOD_EVENTS
from cyclecore.diary.grammar.acts import SCHEDULED
from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import is_reached
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.timing.date_phrases import date_phrases
from cyclecore.diary.timing.dates import Clock, When, when_named
from cyclecore.diary.timing.runs import back_from, count_in

_EVENTS = (
    "contraception",
    "pill",
    "medicine",
    "dose",
    "sex",
    "pregnancy_test",
    "lh",
    *PERIOD_EVENTS,
)
# A false one of these moves a schedule or silences advice, so a weaker cue is enough.
_WEIGHTY = (*SCHEDULED, "contraception:no_break", "medicine:emergency_contraception")


def in_the_background(
    chart: Chart, claim: Claim, claims: Sequence[Claim], clock: Clock
) -> list[tuple[Claim, When]] | None:
    """On the day that is named beside it, or else as a guess. None if it is the line's news."""
    if claim.label.partition(":")[0] not in _EVENTS:
        return None
    is_sick = any(each.is_sure and each.label == "contraception:sick" for each in claims)
    if is_sick and chart.within(claim.match.start, claim.match.end, "@sick_after_emergency"):
        return None  # that is only worth telling within hours of it
    for cue in ("@ever_since", "@following") if claim.label in _WEIGHTY else ("@ever_since",):
        for name in (cue, f"{cue}_after"):
            if is_reached(chart, claim.match, name):
                return list(_placed(chart, claim, clock, is_cue_first=name == cue))
    return None


def _placed(
    chart: Chart, claim: Claim, clock: Clock, *, is_cue_first: bool
) -> Iterator[tuple[Claim, When]]:
    """A date beyond the cue is the other clause's: "sore today since I had my depo"."""
    match = claim.match
    start, end = (match.start, match.end + 1) if is_cue_first else (match.start - 1, match.end)
    for phrase in date_phrases(chart, start, end, is_event=claim.label in PERIOD_EVENTS)[:1]:
        if when := when_named(phrase, clock):
            count = count_in(chart, match) if claim.label == "pill:missed" else 1
            yield from ((claim, when._replace(day=day)) for day in back_from(when.day, count))
        return
    yield claim._replace(is_sure=False), When(clock.today, is_fixed=False)
