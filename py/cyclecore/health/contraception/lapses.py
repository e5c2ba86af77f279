"""What the log shows to have gone wrong with one method. An unmarked day is unknown."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, NamedTuple

from cyclecore.log import Log
from cyclecore.log.days import ONE_DAY
from cyclecore.log.kinds import FRESH_STARTS
from cyclecore.resources import param
from cyclecore.state.contraception import EARLY, Contraception
from cyclecore.state.packs import Pack

EMERGENCY = "medicine:emergency_contraception"
SICK = "contraception:sick"
PUT_BACK = "contraception:put_back"
TAKEN = ("pill:taken", "pill:late")
SIGNS_OF_USE = (*TAKEN, "contraception:new_patch", "contraception:break")
LONGEST_GAP = timedelta(366)
USUAL_BREAK = timedelta(7)

LapseKind = Literal[
    "missed_pill",
    "late_pill",
    "late_start",  # of a pack, after its break
    "not_started",
    "late_change",  # of a patch
    "came_off",
    "forgot",  # a change, a pack or an injection, for nobody knows how long
    "left_in",  # a ring, or a patch, past its day
    "ran_out",
    "went_without",  # on days that the person did not fix
    "sick",
    "displaced",  # an IUD or implant, which has come out or may have
    "gap",  # in marks that were being kept
    "early_break",
    "undue_break",  # from a mini-pill, whose schedule no break can move
    "unmarked",  # a patch or ring that was due
    "injection_due",
    "late_injection",
    "renewal_due",
    "emergency",  # contraception, one kind of which interrupts the person's own
]
OVERDUE: dict[str, LapseKind] = {
    "injection": "injection_due",
    "renewal": "renewal_due",
    "new_pack": "not_started",
}


class Lapse(NamedTuple):
    kind: LapseKind
    first: date
    last: date
    is_open: bool = False  # it goes on until something is marked

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def named_day(self) -> date:
        """One that stays the same while it goes on, so that steps put away stay away."""
        return self.first if self.is_open or self.kind == "undue_break" else self.last


def lapses(log: Log, use: Contraception | None, first: date, last: date) -> Iterator[Lapse]:
    """Those from `first` to `last`, all of which days had this method, or none."""
    yield from _marked(log, use, first, last)
    if not (use and use.regimen):
        return
    yield from _overdue(log, use)
    yield from _said_to_be_late(log, use, first, last)
    for pack in use.packs_between(first, last):
        yield from _late_start(log, use, pack)
        yield from _early_break(use, pack, last)
    yield from undue_breaks(log, use, first, last)
    yield from _late_changes(log, use, first, last)
    yield from _unmarked(use, first, last)


def _marked(log: Log, use: Contraception | None, first: date, last: date) -> Iterator[Lapse]:
    def each(kind: LapseKind, sign: str) -> Iterator[Lapse]:
        return (Lapse(kind, day, day) for day in log.days_with(first, last, sign))

    route = use.regimen.route if use and use.regimen else None
    pills = [*each("missed_pill", "pill:missed"), *each("late_pill", "pill:late")]
    sick = [lapse for lapse in each("sick", SICK) if not follows_emergency(log, lapse.last)]
    for lapse in [*pills, *sick]:
        if not (use and route == "pill" and use.is_break_on(lapse.last)):
            yield lapse
    for lapse in each("came_off", "contraception:came_off"):
        if not (use and route != "pill" and use.is_break_on(lapse.last)):
            if _was_left_in(log, use, first, lapse.last):
                yield lapse._replace(kind="left_in")
            else:
                yield _until_put_back(log, lapse, last)
    yield from each("forgot", "contraception:forgot")
    yield from each("left_in", "contraception:left_in")
    yield from each("went_without", "contraception:went_without")
    for lapse in each("forgot", "contraception:not_started"):  # where no pack was waiting
        pack = use.pack_on(lapse.last) if use else None
        if not pack or pack.start < lapse.last < pack.break_start:
            yield lapse
    yield from displacements(log, use.start if use else first, last)
    for seen in log.observations("contraception", first, last):
        if seen.value == "ran_out":
            yield Lapse("ran_out", seen.day, max(seen.day, min(seen.recorded_on or seen.day, last)))
    if use and route not in ("injection", "device") and use.stage.stage != "copper_iud":
        yield from each("emergency", EMERGENCY)


def _until_put_back(log: Log, lapse: Lapse, last: date) -> Lapse:
    fresh = log.days_with(lapse.first, last, *(f"contraception:{v}" for v in FRESH_STARTS))
    back = log.days_with(lapse.first, min([last, *fresh]), PUT_BACK)
    return lapse._replace(last=max(lapse.first, back[0] - ONE_DAY)) if back else lapse


def _was_left_in(log: Log, use: Contraception | None, first: date, day: date) -> bool:
    """Past its time and until `day`, so that taking it out ends that slip and begins no other."""
    changes = (f"contraception:{value}" for value in (*FRESH_STARTS, "break", "came_off"))
    changed = log.days_with(first, day - ONE_DAY, *changes)
    since = max([first, *changed])
    is_marked = "contraception:new_ring" in log.tags(since)
    pack = use.pack_on(since) if use and is_marked else None
    is_overdue = pack is not None and pack.next_start < day
    return is_overdue or bool(log.days_with(since, day, "contraception:left_in"))


def displacements(log: Log, since: date, last: date) -> Iterator[Lapse]:
    """However long ago, until the device is replaced or found to be in place."""
    for day in log.days_with(since, last, "contraception:displaced"):
        if not log.days_with(day, last, "contraception:in_place"):
            yield Lapse("displaced", day, last, is_open=True)


def follows_emergency(log: Log, day: date) -> bool:
    return bool(log.days_with(day - ONE_DAY, day, EMERGENCY))


def _said_to_be_late(log: Log, use: Contraception, first: date, last: date) -> Iterator[Lapse]:
    """It needs no earlier pack to count from."""
    starts = [f"contraception:{value}" for value in FRESH_STARTS]
    for seen in log.observations("contraception", first - LONGEST_GAP, last):
        told_on = min(seen.recorded_on or last, last)
        if seen.value == "was_due" and (
            done := log.days_with(seen.day + ONE_DAY, told_on, *starts)
        ):
            pack = use.pack_on(done[-1])
            if pack and pack.start < done[-1]:
                yield Lapse("late_change", seen.day, done[-1] - ONE_DAY)
            else:
                yield from _late(use, seen.day, done[-1])


def _late(use: Contraception, due: date, done: date) -> Iterator[Lapse]:
    if not (use.regimen and use.regimen.route == "injection"):
        yield from [Lapse("late_start", due, done - ONE_DAY)] if due < done else ()
    elif (done - due).days > param("contraception", "next_steps")["injection_slack_days"]:
        yield Lapse("late_injection", due, done - ONE_DAY)


def _overdue(log: Log, use: Contraception) -> Iterator[Lapse]:
    if not ((due := use.outstanding) and (kind := OVERDUE.get(due.task))):
        return
    last = use.today - ONE_DAY
    if kind != "not_started":
        yield from [Lapse(kind, due.day, last, is_open=True)] if due.day <= last else ()
    elif taken := log.days_with(due.day, use.today, *TAKEN):
        yield from [Lapse("late_start", due.day, taken[0] - ONE_DAY)] if due.day < taken[0] else ()
    else:
        yield Lapse(kind, due.day, max(due.day, last), is_open=True)


def _late_start(log: Log, use: Contraception, pack: Pack) -> Iterator[Lapse]:
    """By the schedule, unless a pack that was marked is followed by whole ones that were not."""
    if not (use.regimen and pack.is_stated and pack.start > use.known_since):
        return

    def is_marked(each: Pack) -> bool:
        return bool(log.days_with(each.start, each.break_start - ONE_DAY, *SIGNS_OF_USE))

    eve = pack.start - ONE_DAY
    earlier = use.packs_between(max(pack.start - LONGEST_GAP, use.known_since), eve)
    before = earlier[-1]
    is_cut_short = before.active_days < use.regimen.active_days and not before.break_days
    never_was = is_cut_short and not (before.is_stated or is_marked(before))
    due = before.start if never_was else before.next_start
    if use.regimen.route == "injection":
        yield from _late(use, due, pack.start)
        return
    seen = next((each for each in reversed(earlier) if each.is_stated or is_marked(each)), None)
    first = max([due, *(day + ONE_DAY for day in log.days_with(due, eve, *TAKEN))])
    if seen and is_marked(seen) and seen.next_start < due and first == due:
        yield Lapse("gap", min(due, eve), eve)
    else:
        yield from _late(use, first, pack.start)


def _late_changes(log: Log, use: Contraception, first: date, last: date) -> Iterator[Lapse]:
    """A patch in place of one that came off says nothing of an unmarked change before it."""
    for due in use.due(first, last):
        day = use.done_on(due) if due.task == "new_patch" else None
        if day and day > due.day and not log.days_with(due.day, day, "contraception:came_off"):
            yield Lapse("late_change", due.day, day - ONE_DAY)


def _unmarked(use: Contraception, first: date, last: date) -> Iterator[Lapse]:
    """From a patch or ring that someone who was marking did not mark, until the next mark.

    With none, the person is soon taken to have only stopped marking. Its days stay in doubt.
    """
    if not use.regimen or use.regimen.route not in ("patch", "ring"):
        return
    longest = timedelta(param("contraception", "next_steps")["unmarked_days"])
    resumed = date.min
    for due in use.due(first - longest, min(last, use.today - ONE_DAY)):
        is_new = due.task in ("new_patch", "new_ring") and due.day >= resumed
        if is_new and not use.done_on(due) and use.would_be_marked(due):
            marks = filter(None, map(use.done_on, use.due(due.day, use.today + EARLY)))
            end = min([due.day + longest, *marks])
            resumed, is_open = end, end > use.today
            is_awaited = is_open and use.outstanding and use.outstanding.task == due.task
            kind: LapseKind = "unmarked" if is_awaited else "gap"
            yield Lapse(kind, due.day, min(end, use.today) - ONE_DAY, is_open)


def _early_break(use: Contraception, pack: Pack, last: date) -> Iterator[Lapse]:
    fewest = param("contraception", "next_steps")["fewest_active_days"]
    if not (use.regimen and pack.break_days and pack.break_start <= last):
        return
    if use.days_on_hormones(pack) < min(fewest, use.regimen.active_days):
        yield Lapse("early_break", pack.break_start, min(last, pack.next_start - ONE_DAY))


def undue_breaks(log: Log, use: Contraception, first: date, last: date) -> Iterator[Lapse]:
    """Each is taken to last a week, or until a pill is marked."""
    if not use.regimen or use.regimen.is_combined or use.regimen.route != "pill":
        return
    for day in log.days_with(first, last, "contraception:break"):
        if not use.is_break_on(day):
            resumed = log.days_with(day + ONE_DAY, last, *TAKEN, "contraception:new_pack")
            end = min([day + USUAL_BREAK, *resumed]) - ONE_DAY
            yield Lapse("undue_break", day, min(end, last))
