"""What the log knows of the writer, which an entry does not repeat."""

from datetime import date
from typing import Literal, NamedTuple

from cyclecore.log import Status
from cyclecore.log.regimens import METHODS, Method
from cyclecore.resources import param

DateOrder = Literal["dmy", "mdy"]


class Circumstances(NamedTuple):
    status: Status = "cycling"
    may_be_pregnant: bool = False  # the period is late, or a positive test was recent
    days_since_pregnancy: int | None = None  # since the last birth or loss
    in_midlife: bool = False
    charts_temperature: bool = False  # so a bare "36.41" is a temperature
    is_trying: bool = False  # to conceive, so "BD" is sex
    date_order: DateOrder | None = None  # if None, 3/4 is asked for
    courses: tuple[str, ...] = ()  # the names of theirs
    # The bleeding that their HRT accounts for: one a month, any while it settles, or none.
    hrt_allows: Literal["monthly", "any", "none"] | None = None
    method: Method | None = None  # of contraception, if they have said which
    may_have_switched: bool = False  # to another, which is not recorded
    break_days: frozenset[date] = frozenset()  # of its schedule, lately
    taken_days: frozenset[date] = frozenset()  # on which a pill is marked as taken, lately
    late_days: frozenset[date] = frozenset()  # as late
    missed_days: frozenset[date] = frozenset()  # as missed
    took_emergency_pill: bool = False  # that day
    mid_run_days: frozenset[date] = frozenset()  # of several packs without a break, lately
    sex_just_told: date | None = None  # the day of that which an earlier line of the day told of
    has_just_missed: bool = False  # a pill, that day or the day before
    has_reminder_pills: bool = False
    is_due: bool = False  # for an injection, or to take a ring out or a patch off
    awaits_removal: bool = False  # of a ring or patch, for a break that is due and not marked
    is_heavy_flow_urgent: bool = False  # so soon after a pregnancy
    is_a_year_without_period: bool = False  # in midlife
    may_be_expecting: bool = False  # by a positive test that is yet to be confirmed

    @property
    def has_periods(self) -> bool:
        """Whether what the writer calls a period can be one."""
        if self.hrt_allows:
            return self.hrt_allows == "monthly"
        return self.status not in ("pregnant", "postmenopausal")

    @property
    def expects_a_period(self) -> bool:
        """Whether one can be due, and whether plain bleeding would open it."""
        return self.has_periods and self.status != "positive_test"

    @property
    def needs_no_method(self) -> bool:
        is_past_it = self.status in ("pregnant", "postmenopausal")
        return is_past_it or bool(self.hrt_allows and self.status != "hormonal_contraception")

    @property
    def has_other_pills(self) -> bool:
        """Whether "my pill" is likelier HRT or a vitamin than contraception."""
        route = METHODS[self.method].route if self.method and not self.may_have_switched else None
        return self.needs_no_method or route not in (None, "pill")


ORDINARY = Circumstances()

_WATCH_BLEEDING = ("@on_hrt", "@pregnant_or_postpartum", "@menopause", "@year_without_period")


def known_classes(circumstances: Circumstances) -> dict[str, bool]:
    """The lexicons' conditions that hold, or fail, whatever the entry says."""
    status, may_be_pregnant, days, in_midlife, *_ = circumstances
    spans = param("health/urgent", "after_pregnancy_days")
    known: dict[str, bool] = {}

    def settle(holds: bool, *names: str) -> None:
        known.update(dict.fromkeys(names, holds))

    if circumstances.charts_temperature:
        settle(True, "@charting")
    if circumstances.is_trying:
        settle(True, "@trying", "@charting")
    if may_be_pregnant:
        settle(True, "@maybe_pregnant")
    if status in ("pregnant", "positive_test") or circumstances.may_be_expecting:
        settle(True, "@pregnant", "@maybe_pregnant", "@pregnant_or_postpartum")
        settle(True, "@pregnant_or_just_after", "@clot_risk")
        settle(False, "@postpartum", "@just_after_pregnancy", "@menopause")
    elif days is not None and days <= spans["warning_signs"]:
        settle(True, "@postpartum", "@pregnant_or_postpartum", "@clot_risk")
        if days <= spans["recovery"]:
            settle(True, "@just_after_pregnancy", "@pregnant_or_just_after")
            # "The midwife" and "my pregnancy" are now words about the one that has ended.
            settle(False, "@pregnant", "@maybe_pregnant")
    if circumstances.may_have_switched:
        settle(True, *_of_the_method(None), "@has_a_pack")
    elif status == "hormonal_contraception":
        settle(True, *_of_the_method(circumstances.method))
    if circumstances.method and METHODS[circumstances.method].route == "pill":
        settle(True, "@has_a_pack")
    if circumstances.method in ("hormonal_iud", "copper_iud"):
        settle(True, "@uses_iud")
    if circumstances.took_emergency_pill:
        settle(True, "@took_emergency_pill")
    if circumstances.sex_just_told:
        settle(True, "@names_a_condom")
    if circumstances.has_just_missed:
        settle(True, "@just_missed")
    if circumstances.is_due:
        settle(True, "@is_due")
    if circumstances.awaits_removal:
        settle(True, "@awaits_removal")
    if circumstances.is_heavy_flow_urgent and status not in ("pregnant", "positive_test"):
        settle(True, "@weeks_after_pregnancy")
    if circumstances.is_a_year_without_period:
        settle(True, "@year_without_period")
    if in_midlife:
        settle(True, "@over_45")
    elif status in ("hormonal_contraception", "after_pregnancy"):
        settle(False, "@menopause")  # a year without a period has another reason
    if status == "postmenopausal":
        settle(True, "@menopause")
    if circumstances.hrt_allows:
        settle(True, "@on_hrt")
        settle(False, "@menopause", "@year_without_period")
        settle(circumstances.hrt_allows == "none", "@settled_on_hrt")
    if any(map(known.get, _WATCH_BLEEDING)):
        settle(True, "@watches_bleeding")
    return known


def _of_the_method(method: Method | None) -> list[str]:
    """One of an unknown kind may be any, and a message that turns on its oestrogen then asks."""
    rows = [METHODS[method]] if method else METHODS.values()
    uses = {f"@uses_{row.route}" for row in rows if row.route != "device"}
    is_combined = any(row.is_combined for row in rows)
    return [*uses, *(("@oestrogen", "@clot_risk", "@uses_breaks") if is_combined else ())]
