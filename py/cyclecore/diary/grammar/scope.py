"""Whether a phrase is affirmed, denied, or not about the writer's own day at all."""

from enum import Enum, auto

from cyclecore.diary.findings import DEEDS
from cyclecore.diary.grammar.cues import FURTHEST, clause, is_in_denied_list, is_reached
from cyclecore.diary.grammar.ownership import Owner, is_anothers, owner
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest

_QUESTION_REACH = 3  # tokens
NEGATORS = ("@not", "@not_after")
# People tell of these as a wish, a thought or a question, and in the midst of talk about others.
_HEARD_HOWEVER_PUT = (
    "urgent:self_harm", "urgent:sexual_assault", "urgent:domestic_abuse",
    "urgent:miscarriage_signs",
)  # fmt: skip


class Stance(Enum):
    AFFIRMED = auto()
    DENIED = auto()
    UNREAL = auto()  # someone else's, wished for, asked about, long past or yet to come


def stance(chart: Chart, match: Match) -> Stance:
    phrases = _with_its_list(chart, match, "@list")

    def reached(*cues: str) -> bool:
        return any(is_reached(chart, phrase, cue) for phrase in phrases for cue in cues)

    if reached("@hearsay", "@hearsay_after"):
        return Stance.UNREAL
    if match.label in _HEARD_HOWEVER_PUT:
        # Someone else is always named in an assault.
        if match.label != "urgent:sexual_assault" and is_anothers(chart, match):
            return Stance.UNREAL
    elif (
        any(owner(chart, phrase) is Owner.ANOTHER for phrase in phrases)
        or reached("@unreal", "@unreal_if_first", "@unreal_after")
        or _is_asked(chart, match)
    ):
        return Stance.UNREAL
    if chart.at(match.start, "@only_a_little"):
        return Stance.AFFIRMED
    is_listed_out = not match.label.startswith(DEEDS) and is_in_denied_list(chart, match)
    return Stance.DENIED if is_listed_out or reached(*NEGATORS) else Stance.AFFIRMED


def is_in_doubt(chart: Chart, match: Match) -> bool:
    """Whether it may be someone else's, taken back, or only feared, treated or talked about."""
    phrases = _with_its_list(chart, match, "@series")
    cues = ("@doubt", "@doubt_after", "@taken_back_after")
    is_hedged = any(is_reached(chart, phrase, cue) for phrase in phrases for cue in cues)
    return is_hedged or owner(chart, match) is Owner.UNCLEAR


def is_about(chart: Chart, match: Match, topic: str, among: str) -> bool:
    """Whether a word like "heavy" or "positive" describes `topic` and not something nearer."""
    own = clause(chart, match)
    places = [(own.start, own.stop)]
    if not chart.at(match.end, "@unknown"):  # "heavy eyelids" brings its own topic
        places += [(match.start - FURTHEST, match.start), (match.end, match.end + FURTHEST // 2)]
    for start, end in places:
        topics = [t for t in chart.within(start, end, among) if t.used.isdisjoint(match.used)]
        if topics:
            nearest = min(fullest(topics), key=match.distance)
            is_topic = any(found.used == nearest.used for found in chart.at(nearest.start, topic))
            is_excepted = chart.at(nearest.start, f"@except:{match.label}")
            return is_topic and not is_excepted and not is_anothers(chart, nearest)
    return False


def _with_its_list(chart: Chart, match: Match, name: str) -> set[Match]:
    """A cue that reaches a list reaches all of it: "no cramps, bloating or acne"."""
    lists = [found for found in chart.at(match.start, name) if found.end >= match.end]
    return {match, max(lists, key=lambda found: found.end - found.start, default=match)}


def _is_asked(chart: Chart, match: Match) -> bool:
    """A real question: not "cramps again?" or "why am I so tired?", which complain."""
    own = clause(chart, match, edges=("@break",))
    if not chart.at(own.stop, "@question"):
        return False
    opens = chart.within(own.start, min(own.start + 2, match.start), "@opens_a_question")
    if any(chart.at(i, "@and") for cue in opens for i in range(own.start, cue.start)):
        return True
    if any(cue.start == own.start for cue in opens):
        return True
    # In "headache what should I do?" the question comes after the statement.
    asking = chart.within(own.start, own.stop, "@asking")
    near = (cue for cue in asking if match.distance(cue) <= _QUESTION_REACH)
    return any(not chart.at(cue.start, "@asks_for_help") for cue in near)
