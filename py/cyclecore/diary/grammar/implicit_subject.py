"""Phrases that leave the period unnamed: "started on Monday", "still nothing", "pretty heavy"."""

from collections.abc import Iterator, Sequence

from cyclecore.diary.grammar.absence import is_plain_fact
from cyclecore.diary.grammar.claims import Claim, inferred
from cyclecore.diary.grammar.cues import clause
from cyclecore.diary.grammar.scope import Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest, token_run

# What may share a clause with a phrase without being its subject.
_NO_SUBJECT = ("@filler", "@aside", "@when", "@first_days", "@bare_lateness", "@no_period")
_METHODS = ("@any_pill", "@pack", "@patch", "@ring", "@uses_injection")  # which can be late too
_REACH = 16  # tokens


def implicit_subject_claims(
    chart: Chart, stated: Sequence[Claim], is_due: bool | None
) -> Iterator[Claim]:
    """`is_due` is None where the last period is not known."""
    flows = [
        match
        for match in chart.all("@finding")
        if match.label.startswith("flow:") and match.rule.about and _stands_alone(chart, match)
    ]
    flows = [match for match in flows if stance(chart, match) is Stance.AFFIRMED]
    bleeds = bool(flows) or any(claim.label.startswith("flow:") for claim in stated)
    bleeds |= any(stance(chart, match) is Stance.AFFIRMED for match in chart.all("@pad"))

    if (bleeds or is_due) and not any(claim.label == "period_start" for claim in stated):
        rivals = ("@topic",) if bleeds else ("@topic", "@unknown")
        for match in _subjectless(chart, "@bare_start", rivals):
            if stance(chart, match) is Stance.AFFIRMED:
                yield inferred("period_start", match)
                yield from (inferred(flow.label, flow) for flow in flows)
                break

    absences = []
    if is_due or chart.all("@period"):
        absences += _subjectless(chart, "@bare_absence", ("@chore", "@medicine", "@unknown"))
    if is_due is not False:  # days of lateness need no other sign
        absences += _subjectless(chart, "@bare_lateness", ("@chore", "@unknown", *_METHODS))
    yield from (inferred("no_period_yet", m) for m in absences if is_plain_fact(chart, m))


def _subjectless(chart: Chart, name: str, rivals: Sequence[str]) -> list[Match]:
    """The matches with no subject in their own clause, and none to borrow from the one before."""
    alone = [match for match in chart.all(name) if _stands_alone(chart, match)]
    return [match for match in alone if not _follows_a_subject(chart, match, rivals)]


def _stands_alone(chart: Chart, match: Match) -> bool:
    own = clause(chart, match)
    symptoms = fullest(chart.within(match.end, own.stop, "@symptom"))
    others = set(own).difference(match.used, *(symptom.used for symptom in symptoms))
    return chart.only(others, *_NO_SUBJECT)


def _follows_a_subject(chart: Chart, match: Match, rivals: Sequence[str]) -> bool:
    first = clause(chart, match).start
    earlier = reversed(range(max(first - _REACH, 0), first))
    empty = ("@break", "@and", *_NO_SUBJECT)
    last = next((i for i in earlier if not any(chart.at(i, name) for name in empty)), None)
    if last is None:
        return False
    before = clause(chart, token_run("", last, last + 1))
    if chart.within(before.start, before.stop, "@other"):
        return True
    if chart.within(before.start, before.stop, "@bleed"):
        return False
    words = (index for index in before if not chart.at(index, "@aside"))
    return any(chart.at(index, name) for index in words for name in (*rivals, "nothing"))
