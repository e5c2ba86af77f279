"""A day that is named only to be ruled out: "today, not yesterday"."""

from collections.abc import Iterator, Sequence

from cyclecore.diary.grammar.claims import Claim
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.timing.date_phrases import denied_dates
from cyclecore.diary.timing.dates import Clock, When, when_named


def without_denied_days(
    chart: Chart, placed: Sequence[tuple[Claim, When]], clock: Clock
) -> Iterator[tuple[Claim, When]]:
    """A pill that was not taken on such a day was missed on it."""
    for claim in dict.fromkeys(claim for claim, _ in placed):
        denied = _denied_days(chart, claim, clock)
        days = [when for each, when in placed if each == claim]
        kept = [when for when in days if all(when.day != each.day for each in denied)]
        # "No pill, not today" only says it again.
        is_a_denial = claim.label.startswith(("no_", "pill:missed", "contraception:"))
        yield from ((claim, when) for when in (days if is_a_denial and not kept else kept))
        if claim.label == "pill:taken":
            yield from ((claim._replace(label="pill:missed"), when) for when in denied)


def _denied_days(chart: Chart, claim: Claim, clock: Clock) -> list[When]:
    """Those in its clause, or in the next if that says nothing else."""
    own = clause(chart, claim.match)
    end = own.stop + 2 + bool(chart.at(own.stop + 1, "@but"))
    phrases = denied_dates(chart, own.start, end)
    return [when for phrase in phrases if (when := when_named(phrase, clock))]
