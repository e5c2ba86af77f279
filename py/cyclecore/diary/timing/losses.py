"""A baby's death ends the pregnancy, unless that is over. It is never offered as a birth."""

from collections.abc import Iterable, Iterator

from cyclecore.diary.circumstances import Circumstances
from cyclecore.diary.findings import StageFinding
from cyclecore.diary.grammar.scope import Stance, stance
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import fullest
from cyclecore.diary.timing.dates import Clock, day_of
from cyclecore.state.spans import EXPECTING, pregnancy_days


def with_losses(
    stated: Iterable[StageFinding], chart: Chart, clock: Clock, known: Circumstances
) -> Iterator[StageFinding]:
    """Of several that tell of one loss, the most explicit comes last."""
    is_expecting, since = known.status in EXPECTING, known.days_since_pregnancy
    is_recent = since is not None and since <= pregnancy_days("warning_signs").days
    # Whoever's it is taken to be, a missed birth costs less than a mistaken one.
    has_died = any(stance(chart, match) is not Stance.DENIED for match in chart.all("@death"))
    for match in fullest(chart.all("@loss_if_pregnant")) if is_expecting else ():
        if (when := day_of(chart, match, clock)) and stance(chart, match) is Stance.AFFIRMED:
            yield StageFinding("pregnancy_loss", when.day, False, chart.span(match))
    # With no pregnancy to give its length, only the loss of a baby shows that it came late.
    is_late = bool(chart.all("@stillbirth")) and not (is_expecting or is_recent)
    for found in sorted(stated, key=lambda found: found.stage == "pregnancy_loss"):
        is_death = found.stage == "baby_loss"
        is_a_loss = is_death or found.stage == "pregnancy_loss"
        if is_a_loss and is_expecting and chart.all("@feared_loss"):
            continue
        if is_late and found.stage in ("postpartum", "pregnancy_loss"):
            yield found._replace(stage="baby_loss")
        elif (is_death and is_expecting) or (found.stage == "postpartum" and has_died):
            yield found._replace(stage="pregnancy_loss")
        elif is_recent or not is_death:
            yield found
