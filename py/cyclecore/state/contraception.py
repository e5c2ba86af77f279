"""The contraception in use on a day, and what it asks of the person on each day ahead."""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter
from typing import Literal, NamedTuple

from cyclecore.log import LifeStage, Log
from cyclecore.log.days import days_from
from cyclecore.log.regimens import LONGEST_PACK_DAYS, PATCH_DAYS, Regimen
from cyclecore.state.packs import Pack, lay_out
from cyclecore.state.timeline import Timeline

LAID_OUT = timedelta(800)  # ahead of today: a year, and the longest pack after it

Task = Literal[
    "pill", "reminder_pill", "new_patch", "patch_off", "new_ring", "ring_out", "injection",
    "renewal", "new_pack",
]  # fmt: skip

# The facts that show it done. The first is what a tap records.
DONE_BY: dict[Task, tuple[str, ...]] = {
    "new_patch": ("new_patch", "new_pack"),
    "patch_off": ("break",),
    "new_ring": ("new_ring", "new_pack"),
    "ring_out": ("break",),
    "injection": ("injection",),
    "new_pack": ("new_pack",),
}
EARLY = timedelta(1)  # a change made so much sooner is still that change


class Due(NamedTuple):
    day: date
    task: Task


class Contraception:
    """One life stage's method. Its `regimen` is None where the person has not said which."""

    def __init__(self, stage: LifeStage, log: Log, end: date | None, today: date) -> None:
        self.stage, self.regimen, self.start = stage, stage.regimen, stage.start
        self.end = end  # the first day without it
        self.today = min(today, end or today)  # one that has ended stands as it was left
        self._log = log

    @cached_property
    def packs(self) -> list[Pack]:
        """Oldest first, and on into the year ahead. An implant or IUD has none."""
        if not self.regimen or self.regimen.route == "device":
            return []
        last = self.end - timedelta(1) if self.end else self.today + LAID_OUT
        said = self._log.observations("contraception", self.start, last)
        return lay_out(self.regimen, self.start, said, last)

    @cached_property
    def known_since(self) -> date:
        """The first pack that was told of. Those before it are counted from a rough start."""
        return next((pack.start for pack in self.packs if pack.is_stated), self.start)

    def pack_on(self, day: date) -> Pack | None:
        """The last one that began by `day`."""
        index = bisect_right(self.packs, day, key=attrgetter("start"))
        return self.packs[index - 1] if index else None

    def is_break_on(self, day: date) -> bool:
        pack = self.pack_on(day)
        return bool(pack and pack.break_start <= day < pack.next_start)

    def is_mid_run_on(self, day: date) -> bool:
        """Past the first days of a run of pills that is longer than any one pack."""
        pack = self.pack_on(day)
        if not (pack and self.regimen and self.regimen.is_extended):
            return False
        return pack.is_active_on(day) and (day - pack.start).days > LONGEST_PACK_DAYS // 2

    def days_on_hormones(self, pack: Pack) -> int:
        """By the schedule, up to its break, with the packs that were run on into it."""
        start = pack.start
        while (before := self.pack_on(start - timedelta(1))) and before.break_start == start:
            start = before.start
        return (pack.break_start - start).days

    def packs_between(self, first: date, last: date) -> list[Pack]:
        index, end = (bisect_right(self.packs, d, key=attrgetter("start")) for d in (first, last))
        return self.packs[max(index - 1, 0) : end]

    def due(self, first: date, last: date) -> list[Due]:
        """From `first` to `last`, soonest first. Only the next injection is known."""
        if not (regimen := self.regimen):
            return []
        tasks = [due for pack in self.packs_between(first, last) for due in _tasks(regimen, pack)]
        tasks += [Due(regimen.renew_on, "renewal")] if regimen.renew_on else []
        if regimen.route == "injection":
            tasks = [Due(self.packs[-1].next_start, "injection")]
        return [due for due in tasks if first <= due.day <= last]

    def done_on(self, due: Due) -> date | None:
        """When a change of patch or ring was marked as made, early or late."""
        signs = (f"contraception:{value}" for value in DONE_BY.get(due.task, ()))
        first, last = due.day - EARLY, due.day + timedelta(PATCH_DAYS - 1) - EARLY
        return next(iter(self._log.days_with(first, last, *signs)), None)

    @cached_property
    def outstanding(self) -> Due | None:
        """What was due by today and is not marked as done. A patch or ring stands for a week.

        An unmarked change is unknown, so it stands only for someone who marked the one before.
        """
        if not self.regimen:
            return None
        if self.regimen.route == "pill":
            due_on = self.packs[-1].next_start  # long after today, unless a pack was not started
            return Due(due_on, "new_pack") if due_on <= self.today and due_on != self.end else None
        if self.regimen.route in ("injection", "device"):
            return next(iter(self.due(date.min, self.today)), None)
        recent = self.due(self.today - timedelta(PATCH_DAYS - 1), self.today)
        if not recent or self.done_on(due := recent[-1]):
            return None
        is_known = self.is_left_in or self.would_be_marked(due)
        return due if due.day == self.today or is_known else None

    @cached_property
    def removal(self) -> Due | None:
        """Of the ring or patch, for a break that is due or under way, unless it is marked."""
        pack = self.pack_on(self.today)
        ahead = self.due(pack.break_start, self.today + EARLY) if pack else []
        removals = (due for due in ahead if due.task in ("ring_out", "patch_off"))
        return next((due for due in removals if not self.done_on(due)), None)

    @property
    def is_left_in(self) -> bool:
        """The person has said that the break did not begin, and not since that it has."""
        due = self.removal
        return bool(due and self._log.days_with(due.day, self.today, "contraception:left_in"))

    def would_be_marked(self, due: Due) -> bool:
        """They marked either of the two changes before it, or say that they forgot this one.

        Giving a schedule marks none.
        """
        last = due.day + timedelta(PATCH_DAYS - 1)
        if self._log.days_with(due.day, last, "contraception:forgot"):
            return True
        cycle = self.regimen.active_days + self.regimen.break_days if self.regimen else 0
        earlier = self.due(due.day - timedelta(cycle), due.day - timedelta(1))
        marked = filter(None, map(self.done_on, earlier[-2:]))
        return any(
            day > self.known_since and "contraception:new_pack" not in self._log.tags(day)
            for day in marked
        )


def contraception_on(timeline: Timeline, day: date) -> Contraception | None:
    """Only an implant or IUD lasts into a pregnancy, a positive test or the menopause."""
    span = timeline.span_on(day)
    if span and span.stage and span.status == "hormonal_contraception":
        return Contraception(span.stage, timeline.log, span.end, timeline.today)
    for stage, end in timeline.devices.items():
        if stage.start <= day < (end or date.max):
            return Contraception(stage, timeline.log, end, timeline.today)
    return None


def _tasks(regimen: Regimen, pack: Pack) -> Iterator[Due]:
    if regimen.route == "pill":
        for day in days_from(pack.start, pack.next_start - timedelta(1)):
            if pack.is_active_on(day) or regimen.has_reminder_pills:
                yield Due(day, "pill" if pack.is_active_on(day) else "reminder_pill")
        return
    is_patch = regimen.route == "patch"
    for offset in range(0, pack.active_days, PATCH_DAYS if is_patch else pack.active_days):
        yield Due(pack.start + timedelta(offset), "new_patch" if is_patch else "new_ring")
    if pack.break_days:
        yield Due(pack.break_start, "patch_off" if is_patch else "ring_out")
