"""What was logged on each day besides bleeding: its groups, and the signs to filter days by."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import TypedDict, get_args

from cyclecore.log import KINDS, Kind, Log, Observation
from cyclecore.log.days import ONE_DAY
from cyclecore.log.kinds import Group
from cyclecore.log.records import Fact, as_fact
from cyclecore.state import State
from cyclecore.state.spans import pregnancy_days

RECENT = timedelta(365)
MOST_USED = 24  # enough to fill the screen's few places, whichever groups are tracked
IN_PREGNANCY = (
    ("symptom", "nausea"), ("symptom", "fatigue"), ("symptom", "back_pain"),
    ("symptom", "headache"), ("symptom", "dizziness"), ("sleep", "poor"),
)  # fmt: skip

# An absent symptom is no mark, and the bleeding itself is drawn as the day's colour.
MARKED = [
    kind
    for kind, row in KINDS.items()
    if row.group not in (None, "bleeding") and kind != "no_symptom"
]


class SignView(TypedDict):
    kind: Kind
    value: str
    days: int  # on which it was ever logged


def groups_by_day(log: Log, first: date, last: date) -> dict[date, list[Group]]:
    groups: defaultdict[date, set[Group | None]] = defaultdict(set)
    for seen in _marked(log, first, last):
        groups[seen.day].add(KINDS[seen.kind].group_of(seen.value))
    return {day: [g for g in get_args(Group) if g in held] for day, held in groups.items()}


def signs_by_day(log: Log, first: date, last: date) -> dict[date, list[str]]:
    signs: defaultdict[date, list[str]] = defaultdict(list)
    for day, kind, value in sorted(_signs(log, first, last)):
        signs[day].append(f"{kind}:{value}")
    return signs


def logged_signs(log: Log, today: date) -> list[SignView]:
    """Symptoms come first, and among them those logged most in the last year."""
    ever, lately = (
        Counter((kind, value) for _, kind, value in _signs(log, first, today))
        for first in (date.min, today - RECENT)
    )
    ranked = sorted(ever, key=lambda s: (s[0] != "symptom", -lately[s], -ever[s], s))
    return [{"kind": kind, "value": value, "days": ever[kind, value]} for kind, value in ranked]


def most_used(log: Log, state: State) -> list[Fact]:
    """The person's own habits, and then the usual chips. Nothing that today has settled already."""
    today, likely = state.today, IN_PREGNANCY if state.status == "pregnant" else ()
    counts = Counter(sign[1:] for sign in _signs(log, _habits_since(state), today - ONE_DAY))
    own = [(word.kind, word.value) for word in log.words if word.kind and KINDS[word.kind].own_list]
    usual = [(kind, value) for kind in log.in_sight(MARKED) for value in KINDS[kind].chips]
    del counts["medicine", "emergency_contraception"]  # someone may be looking over their shoulder
    habits = sorted(counts, key=lambda sign: (-counts[sign], sign))
    logged = {(KINDS[seen.kind].named_as or seen.kind, seen.value) for seen in log.on(today)}
    settled = {kind for kind, _ in logged if KINDS[kind].one_a_day}
    open_signs = (
        (kind, value)
        for kind, value in dict.fromkeys([*habits, *likely, *own, *usual])
        if KINDS[kind].chips and kind not in settled and (kind, value) not in logged
    )
    return [as_fact(Observation(today, *sign)) for sign in open_signs][:MOST_USED]


def _habits_since(state: State) -> date:
    """Those of a cycle say little about a pregnancy, once it is known, or the time after one."""
    span, ended = state.span_on(state.today), state.last_span_over_by(state.today)
    if span and span.status == "pregnant":
        return span.start + 2 * pregnancy_days("undetectable")
    return ended.until if ended and state.status == "after_pregnancy" else state.today - RECENT


def _marked(log: Log, first: date, last: date) -> Iterator[Observation]:
    return (seen for kind in log.in_sight(MARKED) for seen in log.observations(kind, first, last))


def _signs(log: Log, first: date, last: date) -> set[tuple[date, Kind, str]]:
    """A measurement is none: that it was taken says nothing about the day."""
    kinds = (kind for kind in log.in_sight(MARKED) if not KINDS[kind].units)
    return {seen[:3] for kind in kinds for seen in log.observations(kind, first, last)}
