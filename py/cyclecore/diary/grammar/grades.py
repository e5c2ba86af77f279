"""Which scores, grading words and counts of a line are said of which finding.

A finding has the grade beside it, and then each that follows with only `@link` words between, as in
"cramps 3/10 in the morning, up to 8/10 by evening".
"""

from collections.abc import Iterator

from cyclecore.diary.grammar.claims import BROADER
from cyclecore.diary.grammar.cues import FURTHEST, clause
from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.matching import Match, fullest
from cyclecore.log.kinds import WORST

_WORD_REACH = 3  # tokens
_EDGES = ("@break", "@and")
_LINKS = (
    "@link", "@filler", "@when", "@turn", "@compared", "@other_days", "@further", "@still_there",
)  # fmt: skip


def grades_of(chart: Chart, symptom: Match) -> list[Match]:
    """Its scores and grading words, in the order written."""
    first = first_grade(chart, symptom)
    grades = [first] if first else []
    end = max(first.end, symptom.end) if first else symptom.end
    while later := _next_grade(chart, end):
        grades.append(later)
        end = later.end
    if not grades:  # "cramps when I walk. 8/10"
        later = _next_grade(chart, clause(chart, symptom).stop)
        return [later] if later and is_score(later) else []
    return grades


def first_grade(chart: Chart, match: Match) -> Match | None:
    return _own_score(chart, match) or _nearest_word(chart, match)


def is_score(grade: Match) -> bool:
    return grade.label != "@degree"


def is_timed(chart: Chart, grade: Match) -> bool:
    """Whether it is of one part of a day: "by evening", "now"."""
    return _beside(chart, grade, "@turn") or _beside(chart, grade, "@part_of_day")


def scored_pain(chart: Chart, match: Match) -> Match:
    """The "pain" of "pain 3/10", without the score."""
    scores = chart.within(match.start, match.end, "@out_of_ten")
    used = match.used.difference(*(score.used for score in scores)) or match.used
    return match._replace(start=min(used), end=max(used) + 1, used=used)


def still_there(chart: Chart, symptom: Match) -> Match | None:
    """The words that carry it on to a later day: "migraine yesterday, still there today"."""
    first = first_grade(chart, symptom)
    later = _next(chart, max(first.end, symptom.end) if first else symptom.end, "@still_there")
    return later if later and _stands_alone(chart, later) else None


def further_counts(chart: Chart, count: Match) -> Iterator[Match]:
    """The 4 of "3 hot flushes in the day and 4 at night"."""
    while later := _next(chart, count.end, "@further_count"):
        if chart.at(later.start - 1, "@clock_word") or not _stands_alone(chart, later):
            return
        is_joined = chart.within(count.end, later.start, "@and")
        is_apart = _beside(chart, count, "@part_of_day") or _beside(chart, later, "@further")
        # In "8 hot flushes, 3 at night", the 3 are among the 8.
        if is_joined or is_apart or not _beside(chart, later, "@part_of_day"):
            yield later
        count = later


def number_counted(chart: Chart, count: Match) -> float:
    """A day has a number too, which comes first in "today 5"."""
    return count.numbers[-1 if chart.at(count.start, "@days_ago") else 0]


def is_further(chart: Chart, count: Match) -> bool:
    """Whether it is on top of the day's count so far, and not the day's count itself."""
    own = clause(chart, count)
    # "Aro" also means "and", and so is the edge of its clause.
    is_more = chart.within(own.start - 1, own.stop, "@further")
    is_later = _beside(chart, count, "@later_in_the_day") and not _beside(chart, count, "@in_all")
    return bool(is_more) or is_later


def _beside(chart: Chart, match: Match, name: str) -> bool:
    own = clause(chart, match)
    return bool(chart.within(own.start, own.stop, name))


def _own_score(chart: Chart, match: Match) -> Match | None:
    """The scores of a clause all follow what they grade, or all lead it: "8/10 cramps"."""
    own = clause(chart, match)
    scores = [s for s in chart.within(own.start, own.stop, "@out_of_ten") if s.numbers[0] <= WORST]
    # In "6 March 8/10", the 6 also reaches the stroke, since a phrase may pass over a date.
    scores = [s for s in scores if not any(o.end == s.end and o.start > s.start for o in scores)]
    if not scores:
        return _bare_zero(chart, match)
    graded = [match, *chart.within(own.start, own.stop, "@graded")]
    starts = [each.start for each in graded]
    if min(starts) >= scores[0].end and max(starts) >= scores[-1].end:
        score = next(s for s in reversed(scores) if s.start < match.end)
    elif not (after := [s for s in scores if s.end > match.start]):
        return None
    else:
        score = after[0]
    between = range(min(match.end, score.end), max(match.start, score.start))
    rivals = chart.within(between.start, between.stop, "@finding")
    is_shared = chart.within(between.start, between.stop, "@or")  # "cramps/back pain 6/10"
    return score if is_shared or not any(_is_rival(each, match) for each in rivals) else None


def _is_rival(other: Match, match: Match) -> bool:
    is_another = other.label not in (match.label, BROADER.get(match.label))
    is_named = other.label.startswith("symptom:") and not other.rule.is_conditional
    return is_named and is_another and other.used.isdisjoint(match.used)


def _bare_zero(chart: Chart, match: Match) -> Match | None:
    """As in "cramps 0". Any other bare number may be on any scale, but this is none on all."""
    zeros = [number for number in chart.at(match.end, "@digits") if not number.numbers[0]]
    is_closed = zeros and (_goes_on(chart, zeros[0].end) or chart.at(zeros[0].end, "@symptom"))
    return zeros[0] if is_closed else None


def _nearest_word(chart: Chart, match: Match) -> Match | None:
    own = clause(chart, match)
    start = max(own.start, match.start - _WORD_REACH)
    words = chart.within(start, min(own.stop, match.end + _WORD_REACH), "@degree")
    # In "very mild" and "so severe", the second word is the grade.
    words = [word for word in words if not _strengthens_a_grade(chart, word)]
    words = [word for word in words if not chart.at(word.start, "@played_down")]
    words = [word for word in words if not _only_joins(chart, word, match)]
    words = [word for word in words if not _names_another(chart, word, match)]
    return min(words, key=lambda word: (match.distance(word), -len(word.used)), default=None)


def _names_another(chart: Chart, word: Match, match: Match) -> bool:
    """Whether it is part of another finding, as "badly" is in "slept badly not much nausea"."""
    if word.end == match.start:  # "no sleep bad headache"
        return False
    others = (each for each in chart.at(word.start, "@finding") if not each.rule.is_conditional)
    return any(word.used < each.used and each.used.isdisjoint(match.used) for each in others)


def _only_joins(chart: Chart, word: Match, match: Match) -> bool:
    """As "so" does in "headache so I went home", but not in "cramps so painful"."""
    follows = word.start >= match.end or chart.at(word.start - 1, "@symptom")
    is_joining = follows and not chart.at(word.end, "@pain")
    return bool(is_joining and chart.at(word.start, "@leading_degree"))


def _strengthens_a_grade(chart: Chart, word: Match) -> bool:
    is_last = chart.at(word.end, "@intensifier") or not chart.at(word.end, "@degree")
    return bool(chart.at(word.start, "@intensifier")) and not is_last


def _next_grade(chart: Chart, end: int) -> Match | None:
    score, word = _next(chart, end, "@out_of_ten"), _next(chart, end, "@degree")
    while word and (chart.at(word.end, "@degree") or not _tells_a_change(chart, word)):
        word = _next(chart, word.end, "@degree")
    later = word if word and not (score and score.start < clause(chart, word).stop) else score
    if not later or later.numbers[0] > WORST or _beside(chart, later, "@feeling"):
        return None
    return later if _stands_alone(chart, later) else None


def _tells_a_change(chart: Chart, word: Match) -> bool:
    """As "became severe" and "severe by evening" do, but not "awful night"."""
    grades_a_time = chart.at(word.end, "@part_of_day") and not chart.at(word.end, "@days_ago")
    if grades_a_time or chart.at(word.start, "@played_down"):
        return False
    return is_timed(chart, word) or bool(chart.at(word.start, "@turn"))


def _next(chart: Chart, end: int, name: str) -> Match | None:
    """The first of a class from `end` on, if only links lead to it, or whole asides: "at rest,"."""
    is_aside = is_astray = False
    for index in range(end, min(end + FURTHEST, len(chart.tokens))):
        here = [match for match in chart.at(index, name) if match.start == index]
        if here and not is_astray:
            return fullest(here)[0]
        if any(chart.at(index, edge) for edge in _EDGES):
            is_aside = is_astray = False
        elif chart.at(index, "@digits") or chart.at(index, "@graded"):
            break
        elif chart.at(index, "@circumstance"):
            is_aside = True
        elif not _goes_on(chart, index):
            if not is_aside:
                break
            is_astray = True
    return None


def _stands_alone(chart: Chart, grade: Match) -> bool:
    """Whether it is not of what follows it: "8/10 headache", "8/10 for the film"."""
    for index in range(grade.end, clause(chart, grade).stop):
        if chart.at(index, "@circumstance") or chart.at(index, "@digits"):
            break
        if not _goes_on(chart, index):
            return False
    return True


def _goes_on(chart: Chart, index: int) -> bool:
    """Whether a token brings in nothing else that a number could be about."""
    return index >= len(chart.tokens) or any(chart.at(index, name) for name in (*_EDGES, *_LINKS))
