"""How the worst symptoms changed since a treatment began or stopped. Never why they did."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import accumulate

from cyclecore.health.report.compared import comparisons_across
from cyclecore.health.report.excerpt import Excerpt, clipped
from cyclecore.health.report.markup import Html, small, table, tag
from cyclecore.model.symptoms.change import Change, Comparison
from cyclecore.model.symptoms.sides import days_across, setting
from cyclecore.model.symptoms.turning_points import TurningPoint, turning_points

COMPARED_POINTS = 10
MOST_IN_BRIEF = 2
ROOM_FOR_NAMES = 40  # letters
# Their sentences have the symptom's name.
NAMING_LACKS = ("first_logged_late", "new_since", "logged_otherwise", "too_little_counted")
COLUMNS = ("before", "after", "difference")


def points(excerpt: Excerpt) -> list[TurningPoint]:
    """None if there is no symptom to speak of, within the dates or around any of them."""
    has_symptoms = excerpt.worst or excerpt.days_with("symptom:flooding")
    is_told = has_symptoms or any(comparisons_across(excerpt, p) for p in _compared(excerpt))
    return _told(excerpt) if is_told else []


def first_compared(excerpt: Excerpt) -> date:
    """A symptom can be named from this day on, which may be before the dates."""
    return min([excerpt.first, *(days_across(excerpt.state, p)[0] for p in _compared(excerpt))])


def _told(excerpt: Excerpt) -> list[TurningPoint]:
    """Those within the dates, and the starts of what was still going on as the dates begin."""
    every = turning_points(excerpt.state)
    latest = {
        (point.name, point.turn.rpartition("_")[0]): point
        for point in every
        if point.day < excerpt.first and point.turn != "event"
    }
    standing = [point for point in latest.values() if not point.is_stop]
    told = [point for point in every if point.day >= excerpt.first or point in standing]
    last_of_each = {point.name: point for point in every}.values()

    def worth(point: TurningPoint) -> tuple[bool, bool, date]:
        goes_on = point in last_of_each and not point.is_stop
        return has_room(excerpt, point), goes_on, point.day

    return sorted(sorted(told, key=worth)[-COMPARED_POINTS:])


def has_room(excerpt: Excerpt, point: TurningPoint) -> bool:
    """For a comparison, as neither end of a few days' course has."""
    first, last = days_across(excerpt.state, point)
    return bool(min(point.day - first, last - point.day).days >= setting("fewest_logged_days"))


def has_news(excerpt: Excerpt, point: TurningPoint) -> bool:
    comparisons = {} if _is_long_past(excerpt, point) else comparisons_across(excerpt, point)
    return any(_news(excerpt, name, each) for name, each in comparisons.items())


def _compared(excerpt: Excerpt) -> list[TurningPoint]:
    return [point for point in _told(excerpt) if not _is_long_past(excerpt, point)]


def _is_long_past(excerpt: Excerpt, point: TurningPoint) -> bool:
    """Whether all the days that would be compared lie before the dates."""
    return bool((excerpt.first - point.day).days >= setting("longest_days"))


def in_brief(excerpt: Excerpt, point: TurningPoint) -> str:
    """The worst symptoms that are new or clearly changed, or else why none is named."""
    if _is_long_past(excerpt, point):
        return excerpt.say("report.change.long_past")
    comparisons = {clipped(name): each for name, each in comparisons_across(excerpt, point).items()}
    news = {
        name: said for name, each in comparisons.items() if (said := _news(excerpt, name, each))
    }
    news |= _clear_alone(excerpt, comparisons)
    uncompared = [name for name, each in comparisons.items() if each.lack and name not in news]
    if news:
        sentences = [*news.values()][:MOST_IN_BRIEF]
        if more := len(news) - len(sentences):
            sentences.append(excerpt.say("report.change.more", count=more))
        sentences += _reach(excerpt, [comparisons[name] for name in news][:MOST_IN_BRIEF])
        sentences += _overlap(excerpt, comparisons[next(iter(news))])
        return _since(excerpt, point, *sentences, *_named(excerpt, "uncompared", uncompared))
    compared = [name for name, comparison in comparisons.items() if comparison.changes]
    lacks = _lacks(excerpt, comparisons)
    if len(lacks) > 1:
        lacks[1:] = _named(excerpt, "also_uncompared", uncompared[1:])
    reach = _reach(excerpt, [comparisons[name] for name in compared])
    return _since(excerpt, point, *_named(excerpt, "none_clear", compared), *reach, *lacks)


def _reach(excerpt: Excerpt, comparisons: Sequence[Comparison]) -> Iterator[str]:
    """Where the time before lies outside the report's dates, the first page says so."""
    first = min((comparison.before.first for comparison in comparisons), default=excerpt.first)
    if first < excerpt.first:
        yield excerpt.say("report.change.reach", date=first)


def _named(excerpt: Excerpt, key: str, names: Sequence[str]) -> Iterator[str]:
    """A sentence with as many as there is room for, and a count of the rest."""
    if names:
        fitting = sum(letters <= ROOM_FOR_NAMES for letters in accumulate(map(len, names)))
        yield excerpt.say(f"report.change.{key}", names=excerpt.some(names, fitting))


def _news(excerpt: Excerpt, name: str, comparison: Comparison) -> str | None:
    if comparison.lack == "new_since":
        return _lacks(excerpt, {name: comparison})[0]
    change = comparison.leading
    if not change or not change.is_clear:
        return None
    said = _sentence(excerpt, "clear", name, change)
    return " ".join([said, *_earlier(excerpt, name, change)])


def _clear_alone(excerpt: Excerpt, comparisons: Mapping[str, Comparison]) -> dict[str, str]:
    """Of each change that the symptom's own page claims and the report does not, why not."""
    return {
        name: " ".join(
            [_sentence(excerpt, "clear_alone", name, change), *_earlier(excerpt, name, change)]
        )
        for name, (before, _, changes, _) in comparisons.items()
        if before.present_days and not any(change.is_clear for change in changes)
        if (change := next((each for each in changes if each.among(1).is_clear), None))
    }


def _sentence(excerpt: Excerpt, key: str, name: str, change: Change) -> str:
    return excerpt.say(
        f"report.change.{key}",
        count=change.tries,
        name=name,
        before=change.before,
        after=change.after,
        unit=excerpt.say(f"report.change.unit.{change.measure}"),
        difference=_difference(excerpt, change),
    )


def _earlier(excerpt: Excerpt, name: str, change: Change) -> Iterator[str]:
    if spell := change.already:
        unit = excerpt.say(f"report.change.unit.{change.measure}")
        yield excerpt.say("report.change.earlier", name=name, unit=unit, **spell._asdict())


def _lacks(excerpt: Excerpt, comparisons: Mapping[str, Comparison]) -> list[str]:
    """Why some were not compared. A reason that they all share is given once."""
    if not comparisons:
        return [excerpt.say("report.change.no_symptoms")]
    reasons = {
        name: excerpt.say(
            f"report.change.{lack}",
            name=name,
            before=before.logged_days,
            after=after.logged_days,
            had=after.present_days,
        )
        for name, (before, after, _, lack) in comparisons.items()
        if lack
    }
    if len(reasons) == len(comparisons) and len(shared := set(reasons.values())) == 1:
        return [*shared]
    return [
        reason if comparisons[name].lack in NAMING_LACKS else f"{name}: {reason}"
        for name, reason in reasons.items()
    ]


def _overlap(excerpt: Excerpt, comparison: Comparison) -> Iterator[str]:
    """Or one change would be put down to each of two treatments."""
    if _overlaps(turning_points(excerpt.state), comparison):
        yield excerpt.say("report.change.overlap")


def _overlaps(every: Sequence[TurningPoint], comparison: Comparison) -> bool:
    """Whether it spans any of another treatment."""
    spanned = (p for p in every if comparison.before.first < p.day <= comparison.after.last)
    return len({(point.name, point.turn.rpartition("_")[0]) for point in spanned}) > 1


def hides_overlap(excerpt: Excerpt) -> bool:
    """Whether a comparison is printed without that caveat, since the other treatment is out."""
    shown, every = turning_points(excerpt.state), turning_points(excerpt.unabridged.state)
    return shown != every and any(
        _overlaps(every, comparison) and not _overlaps(shown, comparison)
        for point in points(excerpt)
        if not _is_long_past(excerpt, point)
        for comparison in comparisons_across(excerpt, point).values()
        if comparison.lack in (None, "new_since")
    )


def in_full(excerpt: Excerpt, point: TurningPoint) -> Html:
    if _is_long_past(excerpt, point):
        return tag("p", excerpt.say("report.change.long_past"))
    comparisons = comparisons_across(excerpt, point)
    lacks = _lacks(excerpt, comparisons)
    rows = [
        _row(excerpt, name, change)
        for name, comparison in comparisons.items()
        for change in comparison.changes
    ]
    if not rows:
        return tag("p", _since(excerpt, point, *lacks))
    compared = {name: each for name, each in comparisons.items() if each.changes}
    widest = min(compared.values(), key=lambda comparison: comparison.before.first)
    bases = [_basis(excerpt, widest)]
    bases += (
        f"{name}: {basis}"
        for name, comparison in compared.items()
        if (basis := _basis(excerpt, comparison)) != bases[0]
    )
    head = _since(excerpt, point), *(excerpt.say(f"report.change.column.{c}") for c in COLUMNS)
    for name, comparison in compared.items():
        if (change := comparison.leading) and change.is_clear:
            bases += _earlier(excerpt, name, change)
        bases += *_graded(excerpt, name, comparison), *_implied(excerpt, name, comparison)
    key = small(" ".join([*bases, *_overlap(excerpt, widest)]))
    lacking = (tag("p", said) for said in (*_clear_alone(excerpt, compared).values(), *lacks))
    return tag("div", table(head, rows, "changes"), *lacking, key, class_="compared")


def _basis(excerpt: Excerpt, comparison: Comparison) -> str:
    before, after = comparison.before, comparison.after
    return excerpt.say(
        "report.change.basis",
        before=before.logged_days,
        before_dates=excerpt.span(before.first, before.last),
        after=after.logged_days,
        after_dates=excerpt.span(after.first, after.last),
    )


def _graded(excerpt: Excerpt, name: str, comparison: Comparison) -> Iterator[str]:
    if any(change.measure == "severity" for change in comparison.changes):
        before, after = comparison.before.graded_days, comparison.after.graded_days
        yield excerpt.say("report.change.graded", name=name, before=before, after=after)


def _implied(excerpt: Excerpt, name: str, comparison: Comparison) -> Iterator[str]:
    before, after = comparison.before.implied_days, comparison.after.implied_days
    if before or after:
        yield excerpt.say("report.change.implied", name=name, before=before, after=after)


def _row(excerpt: Excerpt, name: str, change: Change) -> list[str]:
    cells = [
        f"{name}, {excerpt.say(f'report.change.unit.{change.measure}')}",
        excerpt.number(change.before),
        excerpt.number(change.after),
        _difference(excerpt, change),
    ]
    return [tag("strong", cell) for cell in cells] if change.is_clear else cells


def _since(excerpt: Excerpt, point: TurningPoint, *sentences: str) -> str:
    turn = point.turn.rpartition("_")[2]
    return " ".join([excerpt.say(f"report.change.{turn}", date=point.day), *sentences])


def _difference(excerpt: Excerpt, change: Change) -> str:
    ends = (round(end, 1) for end in change.interval())
    low, high = ("−" * (end < 0) + "+" * (end > 0) + excerpt.number(abs(end)) for end in ends)
    return excerpt.say("report.change.range", low=low, high=high)
