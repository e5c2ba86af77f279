"""What to do next after a slip with contraception, or after sex without it."""

from cyclecore.health.contraception.cards import StepsView
from cyclecore.health.contraception.exposure import could_conceive
from cyclecore.health.contraception.rules import RulesView, guide
from cyclecore.health.contraception.steps import next_steps

__all__ = ["RulesView", "StepsView", "could_conceive", "guide", "next_steps"]
