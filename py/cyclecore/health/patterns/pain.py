"""Pelvic pain that is severe, stops daily life or keeps coming back. No method silences it."""

from collections.abc import Iterator, Sequence
from datetime import date

from cyclecore.health.messages import message
from cyclecore.health.patterns.review import Concern, Review, rule, single_days
from cyclecore.health.views import MessageView
from cyclecore.log.kinds import DAY_LOST, OTHER_PAIN, PLACED_PAINS, SEVERITIES, WORST
from cyclecore.model.symptoms.record import may_be_own_pain

PELVIC_PAINS = ("cramps", "pelvic_pain", "bowel_pain", "bladder_pain")
PELVIC_PAIN = tuple(f"symptom:{name}" for name in PELVIC_PAINS)
PAINS_ELSEWHERE = frozenset(PLACED_PAINS) - {*PELVIC_PAINS, "pain_with_sex"}
MONTH_DAYS = 30

Sign = tuple[MessageView, list[date]]


def pain(review: Review) -> Iterator[Concern]:
    """One finding at most. It names endometriosis only for a sign that NICE lists, at any age."""
    chronic = list(_chronic(review))
    listed = [*_around_bleeds(review), *_with_sex(review), *chronic]
    others = [*_severe(review), *_disabling(review), *([] if chronic else _frequent(review))]
    if not (signs := [*listed, *others]):
        return
    name = "endometriosis" if listed else "pain"
    sources = ["nice_endometriosis"] if listed else ["pelvic_pain", "severe_period_pain"]
    lines = [*(line for line, _ in signs), message(f"guide.{name}")]
    seen = single_days({day for _, days in signs for day in days})
    sources += ["rcog_pelvic_pain"] * len(chronic)
    yield Concern(name, "routine", lines, seen, sources, first_line_seen=max(signs[0][1]))


def _around_bleeds(review: Review) -> Iterator[Sign]:
    for symptom in (DAY_LOST, "bowel_pain", "bladder_pain"):
        logged = review.days_with(review.year, f"symptom:{symptom}")
        periods = review.by_period(_days_lost(review) if symptom == DAY_LOST else logged)
        if len(periods) >= rule("repeats"):
            days = [day for around in periods.values() for day in around]
            yield message(review.worded_for(f"seen.{symptom}", periods), count=len(periods)), days


def _with_sex(review: Review) -> Iterator[Sign]:
    if len(days := review.days_with(review.year, "symptom:pain_with_sex")) >= rule("repeats"):
        yield message("seen.pain_with_sex", count=len(days)), days


def _chronic(review: Review) -> Iterator[Sign]:
    """Six months cannot hold six months of it, so earlier days may show that it has lasted.

    They do no more: it must recur within the dates, and only those days are counted.
    """
    params = rule("chronic_pain")
    logged = review.days_with(min(review.year, review.year_ago), "symptom:pelvic_pain")
    lasting = _between_bleeds(review, logged)
    every, days = ([day for day in some if day >= review.year] for some in (logged, lasting))
    months = params["months_with_pain"]
    if (
        _recurs(days)
        and _months(days) >= min(months, (review.today - review.year).days // MONTH_DAYS)
        and _months(lasting) >= months
        and (lasting[-1] - lasting[0]).days >= params["days"]
    ):
        key = _worded(review, "seen.pelvic_pain")
        yield message(key, total=len(every), start=every[0], count=len(days)), every


def _months(days: Sequence[date]) -> int:
    return len({(day.year, day.month) for day in days})


def _severe(review: Review) -> Iterator[Sign]:
    """As the person graded it, or as they scored the day's pain."""
    log, first, least = review.log, review.year, SEVERITIES["severe"][1]
    severe = {
        seen.day
        for seen in log.observations("symptom", first)
        if seen.value in PELVIC_PAINS and (seen.amount or 0) >= least
    }
    severe.update(
        seen.day
        for seen in log.observations("pain_score", first)
        if (seen.amount or 0) >= least * WORST and _is_pelvic(review, seen.day, if_unsure=False)
    )
    days = [day for day in review.days_with(first, *PELVIC_PAIN) if day in severe]
    if _recurs(days):
        yield message("seen.severe_pain", count=len(days)), days


def _disabling(review: Review) -> Iterator[Sign]:
    """Many methods stop the bleeding, and leave no period for pain to come around."""
    if _recurs(days := _between_bleeds(review, _days_lost(review))):
        yield message(_worded(review, "seen.days_lost"), count=len(days)), days


def _frequent(review: Review) -> Iterator[Sign]:
    every = review.days_with(review.year, *PELVIC_PAIN)
    days = _between_bleeds(review, every)
    if any(
        (last - first).days < limit["within_days"]
        for limit in rule("frequent_pain")
        for first, last in zip(days, days[limit["days"] - 1 :], strict=False)
    ):
        key = _worded(review, "seen.frequent_pain")
        yield message(key, total=len(every), count=len(days)), every


def _days_lost(review: Review) -> list[date]:
    """Less those lost to a pain elsewhere, such as a migraine."""
    days = review.days_with(review.year, f"symptom:{DAY_LOST}")
    return [day for day in days if _is_pelvic(review, day, if_unsure=True)]


def _is_pelvic(review: Review, day: date, *, if_unsure: bool) -> bool:
    """Whether the day's worst pain was. One that has no place is taken to be."""
    symptoms = review.log.observations("symptom", day, day)
    pelvic = [seen.amount for seen in symptoms if seen.value in (*PELVIC_PAINS, "pain_with_sex")]
    others = [seen.amount for seen in symptoms if seen.value in PAINS_ELSEWHERE]
    unlisted = [seen.amount for seen in symptoms if may_be_own_pain(seen.value)]
    scores = review.log.observations("pain_score", day, day)
    top = max(scores, key=lambda seen: (seen.amount or 0, seen.value), default=None)
    if top and top.amount and top.value == OTHER_PAIN:
        unlisted.append(top.amount / WORST)
    others += unlisted
    if not (pelvic and others):
        return not others
    worst = max(filter(None, pelvic), default=0)
    is_mild = None not in pelvic and worst < SEVERITIES["moderate"][1]
    if is_mild and any(seen.value == "migraine" and seen.amount is None for seen in symptoms):
        return False
    if None in pelvic or None in others:
        # A pain in the person's own words is taken as the worse, unless the pelvic one was severe.
        return if_unsure and (not unlisted or worst >= SEVERITIES["severe"][1])
    return worst >= max(filter(None, others), default=0)


def _between_bleeds(review: Review, days: Sequence[date]) -> list[date]:
    return [day for day in days if not review.period_around(day)]


def _worded(review: Review, key: str) -> str:
    """Of a line about the days between bleeds."""
    return review.worded_for(key, (b for b in review.state.periods if b.last_day >= review.year))


def _recurs(days: Sequence[date]) -> bool:
    """Whether it came back after a break, or went on for longer than one bout does."""
    return bool(days and (days[-1] - days[0]).days >= rule("bout_days"))
