"""Today's parts for a pregnancy, the time after one, and the menopause."""

from typing import Literal, TypedDict

from cyclecore.analysis import Analysis
from cyclecore.health.warning_signs import WarningSignsView, warning_signs
from cyclecore.state.gestation import gestation
from cyclecore.views.pauses import (
    EndingView,
    GuideView,
    PauseView,
    ending_view,
    guide_view,
    pause_view,
)
from cyclecore.views.pregnancy import PregnancyView, pregnancy_view

LifeMode = Literal["pregnancy", "pause"]

# Their headlines and rows say as much.
UNSPOKEN = (
    "paused_pregnancy",
    "paused_menopause",
    "awaiting_first_period",
    "rough_until_first_period",
)


class LifeView(TypedDict):
    mode: LifeMode | None  # if it leads the screen
    pregnancy: PregnancyView | None
    pause: PauseView | None
    guide: GuideView | None
    warning_signs: WarningSignsView | None
    ending: EndingView | None


def life_view(analysis: Analysis, country: str) -> LifeView:
    state, dated, pause = analysis.state, gestation(analysis.state), pause_view(analysis)
    return {
        "mode": "pregnancy" if dated else "pause" if pause else None,
        "pregnancy": pregnancy_view(dated, state) if dated else None,
        "pause": pause,
        "guide": guide_view(state),
        "warning_signs": warning_signs(state, country),
        "ending": ending_view(state),
    }
