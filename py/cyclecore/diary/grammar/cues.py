"""How far a cue such as "no", "if" or "my sister" reaches.

Each cue in a lexicon carries its reach in words. Its class gives its direction, so English can
negate rightward and Bengali leftward within one sentence.
"""

from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match

FURTHEST = 16  # tokens searched for a cue, a topic or the edge of a clause
_LONGEST_ITEM = 4  # words, of a list
_ENDS_A_SCENE = ("@break", "@and", "@finding", "@when", "@time_of_day", "@writer")
_PLAINLY = ("@filler", "@had_it", "@listed", "@or", "@part", "@self")  # between "no" and its object

# Each class of cue, and what it does not reach past.
STOPS = {
    "@not": ("@break", "@and", "@finding", "@ends_negation"),
    "@not_after": ("@break", "@and", "@finding", "@topic", "@ends_negation"),
    "@unreal": ("@break", "@real"),
    "@unreal_if_first": ("@break", "@real"),
    "@unreal_after": ("@break", "@and", "@real", "@self"),
    "@hearsay": ("@stop", "@but", "@real"),
    "@hearsay_after": ("@break", "@and", "@real"),
    "@doubt": ("@break", "@real", "@writer"),
    "@doubt_after": ("@break", "@real", "@writer"),
    "@taken_back_after": ("@finding",),
    "@undone_after": ("@finding",),
    "@omitted": ("@break", "@and"),
    "@omitted_after": ("@break", "@and"),
    "@intended": ("@break", "@writer"),
    "@intended_after": ("@break", "@and"),
    "@ever_since": _ENDS_A_SCENE,
    "@ever_since_after": _ENDS_A_SCENE,
    "@following": _ENDS_A_SCENE,
    "@following_after": _ENDS_A_SCENE,
    "@other": ("@break", "@self"),
    "@other_if_first": ("@break", "@self"),
}


def clause(chart: Chart, match: Match, edges: tuple[str, ...] = ("@break", "@and")) -> range:
    """The tokens around a match, out to the nearest edge on each side."""

    def extent(first: int, direction: int) -> int:
        index = first
        while 0 <= index < len(chart.tokens) and abs(index - first) < FURTHEST:
            is_in_a_date = chart.at(index, "@days_month")  # the dash of "3-6 March"
            if any(chart.at(index, edge) for edge in edges) and not is_in_a_date:
                break
            index += direction
        return index

    return range(extent(match.start - 1, -1) + 1, extent(match.end, 1))


def is_reached(chart: Chart, match: Match, name: str) -> bool:
    """Whether a cue of class `name` governs a match."""
    if name.endswith("_after"):
        cues = chart.within(match.start, match.end + FURTHEST, name)
    else:
        cues = chart.within(match.start - FURTHEST, match.end, name)
    return any(_reaches(chart, cue, match) for cue in cues)


def is_in_denied_list(chart: Chart, match: Match) -> bool:
    """Whether it is an item of "no weight gain, acne or hair loss", whatever the others are."""
    sentence = clause(chart, match, edges=("@stop", "@but", "@and", "@writer"))
    joints = [i for i in sentence if chart.at(i, "@comma") or chart.at(i, "@or")]
    joints = [i for i in joints if not chart.at(i, "@numeric_date")]  # the stroke of 5/10
    for cue in chart.within(sentence.start, match.start, "@not"):
        passed = [joint for joint in joints if cue.end <= joint < match.start]
        closes = any(chart.at(joint, "@or") for joint in joints if passed and joint >= passed[-1])
        if closes and not _is_spent(chart, cue, match):
            items = map(range, (cue.end, *(joint + 1 for joint in passed)), (*passed, match.start))
            *earlier, own = (_words(chart, item) for item in items)
            if max(earlier) <= _LONGEST_ITEM and own <= 1:
                return True
    return False


def may_deny_something_else(chart: Chart, match: Match) -> bool:
    """Whether a "no" reaches it only across other words, as in "no appetite nausea"."""
    cues = chart.within(match.start - FURTHEST, match.start, "@not")
    passed = [range(cue.end, match.start) for cue in cues if _reaches(chart, cue, match)]
    return bool(passed) and not any(chart.only(words, *_PLAINLY) for words in passed)


def _reaches(chart: Chart, cue: Match, match: Match) -> bool:
    if _is_spent(chart, cue, match):
        return False
    if cue.label.endswith("_if_first") and not _is_subject(chart, cue):
        return False
    between = range(min(cue.end, match.end), max(cue.start, match.start))
    stops = (m for index in between for stop in STOPS[cue.label] for m in chart.at(index, stop))
    is_stopped = any(_stands_apart(stop, match) for stop in stops)
    return not is_stopped and _words(chart, between) <= cue.numbers[0]


def _words(chart: Chart, tokens: range) -> int:
    return sum(not chart.at(index, "@filler") for index in tokens)


def _is_subject(chart: Chart, cue: Match) -> bool:
    """Whether a word opens its clause, and does not just join one more body part to a list."""
    opens = chart.at(cue.start - 1, "@break")
    return bool(opens) and not (chart.at(cue.start, "@filler") and chart.at(cue.end, "@part"))


def _is_spent(chart: Chart, cue: Match, match: Match) -> bool:
    """Whether a cue is part of this phrase, or of a separate idiom or finding.

    So "will not stop" leaves a headache standing, but denies "bleeding stopped".
    """
    is_the_partner = cue.label.startswith("@other") and chart.within(cue.start, cue.end, "@he")
    is_sex = match.label.startswith(("sex:", "@health")) and chart.at(match.start, "@sex")
    if is_the_partner and is_sex:  # his is the writer's too
        return True
    # "It has not helped my acne" leaves no doubt of the acne.
    idiom = "@no_relief" if cue.label.startswith("@doubt") else "@idiom"
    phrases = (*chart.at(cue.start, "@finding"), *chart.at(cue.start, idiom))
    separate = (phrase for phrase in phrases if _stands_apart(phrase, match))
    return bool(cue.used & match.used) or any(cue.used <= phrase.used for phrase in separate)


def _stands_apart(other: Match, match: Match) -> bool:
    return not other.rule.is_conditional and other.used.isdisjoint(match.used)
