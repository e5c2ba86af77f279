"""How much each symptom weighed on the person, which decides what the first page has room for."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cyclecore.health.report.topics import second_names
from cyclecore.log.kinds import DAY_LOST, SEVERITIES, WORST
from cyclecore.model.symptoms.record import ANY_PAIN, Bools, DailyRecord, is_pain

MOST_IN_BRIEF = 5
TOLD_ELSEWHERE = (DAY_LOST, "flooding", "clots")  # on the first page
STEEPNESS = 3  # so that a day at 7 of 10 weighs as much as about thirteen at 3


class Burden(NamedTuple):
    """One symptom within the dates."""

    record: DailyRecord
    severe_days: int
    lost_days: int  # of a pain: those on which it came and pain stopped daily life
    weight: float
    grave_days: int  # severe or lost

    @property
    def gravity(self) -> float:
        """Its grave days × their share of its days, which mild days can only lower.

        A daily ache shares each day lost to a migraine, and so must not tie with it.
        """
        return self.grave_days**2 / self.record.present_days


def burdens(records: Sequence[DailyRecord], lost: DailyRecord) -> list[Burden]:
    """The heaviest first. A lost day counts for each pain of that day."""
    news = {record.symptom: _untold_days(record, records) for record in records}
    told = (record for record in records if news[record.symptom].any())
    weighed = (_burden(record, lost, news[record.symptom]) for record in told)
    return sorted(weighed, key=lambda burden: -burden.weight)


def worst_first(burdens: Sequence[Burden]) -> list[Burden]:
    """The heaviest first, but the pain that cost most days always has a row on the first page.

    Among equals, or with no day lost, that row is the gravest symptom's.
    """
    ranked = [burden for burden in burdens if burden.record.symptom not in TOLD_ELSEWHERE]
    ranked = [burden for burden in ranked if not _only_repeats(burden.record, ranked)]
    costs = [(burden.lost_days, burden.gravity) for burden in ranked]
    costliest = max(range(len(ranked)), key=costs.__getitem__, default=0)
    if costliest >= MOST_IN_BRIEF:
        ranked.insert(MOST_IN_BRIEF - 1, ranked.pop(costliest))
    return ranked


def _only_repeats(record: DailyRecord, burdens: Sequence[Burden]) -> bool:
    """As "Anxiety" may, beside the person's own "Panic attack"."""
    covering = (b.record for b in burdens if b.record.present[record.present].all())
    return any(record.symptom in second_names(other.symptom) for other in covering)


def _burden(record: DailyRecord, lost: DailyRecord, weighed: Bools) -> Burden:
    """An ungraded day is taken to be like the graded ones, or else mild, and a lost one severe."""
    is_lost = record.present & lost.present & is_pain(record.symptom)
    mild, severe = (SEVERITIES[name][0] * WORST for name in ("mild", "severe"))
    severity = np.where(np.isnan(record.severity), record.mean_severity or mild, record.severity)
    times = np.fmax(record.estimated_counts, 1)
    days = np.maximum(severity, severe * is_lost) ** STEEPNESS * times
    is_severe = record.severity >= SEVERITIES["severe"][1] * WORST
    weight, grave = float(days[weighed].sum()), int((is_severe | is_lost)[weighed].sum())
    return Burden(record, int(is_severe.sum()), int(is_lost.sum()), weight, grave)


def _untold_days(record: DailyRecord, records: Sequence[DailyRecord]) -> Bools:
    """Its days. Pain of any kind has only those on which it was worse than each named pain."""
    untold = record.present.copy()
    for other in records if record.symptom == ANY_PAIN else ():
        if other is not record and is_pain(other.symptom):
            is_worse = np.nan_to_num(record.severity) > np.nan_to_num(other.severity)
            untold &= is_worse | ~other.present
    return untold
