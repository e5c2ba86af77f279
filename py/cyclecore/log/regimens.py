"""The table of contraceptive methods, and the schedule on which a person uses theirs."""

from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple

# How it is kept up: a pill a day, a patch a week, a ring or an injection at a time, or for years.
Route = Literal["pill", "patch", "ring", "injection", "device"]

LONGEST_RUN_DAYS = 365
LONGEST_BREAK_DAYS = 7  # no method allows a longer one
LONGEST_PACK_DAYS = 28
PATCH_DAYS = 7


class MethodRow(NamedTuple):
    route: Route
    is_combined: bool = False  # it has an oestrogen, so a break brings a withdrawal bleed
    stage: str = "hormonal_contraception"


METHODS: dict[str, MethodRow] = {
    "combined_pill": MethodRow("pill", is_combined=True),
    "progestogen_pill": MethodRow("pill"),  # the traditional kind, which has the shortest window
    "desogestrel_pill": MethodRow("pill"),
    "drospirenone_pill": MethodRow("pill"),
    "patch": MethodRow("patch", is_combined=True),
    "ring": MethodRow("ring", is_combined=True),
    "injection": MethodRow("injection"),
    "implant": MethodRow("device"),
    "hormonal_iud": MethodRow("device"),
    "copper_iud": MethodRow("device", stage="copper_iud"),
}
METHOD_STAGES = tuple(dict.fromkeys(row.stage for row in METHODS.values()))

if TYPE_CHECKING:
    Method = str
    NamedMethod = str
else:
    Method = Literal[*METHODS]
    NamedMethod = Literal[Method, "pill", "iud"]  # a line may not say which kind


class Regimen(NamedTuple):
    method: Method
    active_days: int = 0  # on hormones before a break, or from one injection to the next
    break_days: int = 0
    has_reminder_pills: bool = False  # inactive or iron pills, for the days of the break
    renew_on: date | None = None  # of an implant or IUD

    @property
    def route(self) -> Route:
        return METHODS[self.method].route

    @property
    def is_extended(self) -> bool:
        return self.route == "pill" and self.active_days > LONGEST_PACK_DAYS

    @property
    def is_combined(self) -> bool:
        return METHODS[self.method].is_combined

    def fits(self, stage: str) -> bool:
        """Whether it is a schedule that can be followed, for a method of that life stage."""
        if self.method not in METHODS or METHODS[self.method].stage != stage:
            return False
        if self.route == "device":
            return not (self.active_days or self.break_days or self.has_reminder_pills)
        may_break = self.is_combined or self.method == "drospirenone_pill"
        return (
            PATCH_DAYS <= self.active_days <= LONGEST_RUN_DAYS
            and 0 <= self.break_days <= (LONGEST_BREAK_DAYS if may_break else 0)
            and not (self.route == "patch" and self.active_days % PATCH_DAYS)
            and not (self.has_reminder_pills and (self.route != "pill" or not self.break_days))
            and self.renew_on is None
        )
