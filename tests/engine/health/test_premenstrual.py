"""The daily rating, and the C-PASS rules that compare it around each period."""

from datetime import date, timedelta

import pytest

from cyclecore.health.report import report_html
from cyclecore.log import LifeStage, Log, Observation
from cyclecore.log.ratings import ALL_ITEMS, ITEMS, rating_value, scores_in
from cyclecore.views.premenstrual import premenstrual_view
from cyclecore.wording import catalogue
from tests.engine.doors.worker import TODAY, Worker

STARTS = [date(2026, 1, 5) + timedelta(28 * count) for count in range(5)]
MANY = ("sad", "tense", "drained", "cravings", "puffy")
CALM = [1] * 7
EASY = dict.fromkeys(ALL_ITEMS, 1)


def around(start, before, after=CALM, items=("sad",)):
    """A score for each of the days before and after. None leaves a day unrated."""
    days = [*zip(range(-7, 0), before, strict=True), *zip(range(3, 10), after, strict=True)]
    return [
        Observation(
            start + timedelta(offset), "rating", rating_value(EASY | dict.fromkeys(items, score))
        )
        for offset, score in days
        if score
    ]


def page(*ratings, today=date(2026, 5, 10)):
    periods = [Observation(start, "period_start") for start in STARTS]
    return premenstrual_view(Log.of(periods + [seen for week in ratings for seen in week]), today)


BAD = [2, 2, 3, 3, 4, 5, 5]


@pytest.mark.parametrize(
    ("before", "after", "rose"),
    [
        (BAD, CALM, True),
        ([3, 3, 3, 3, 3, 3, 6], CALM, False),  # one high day
        (BAD, [1, 1, 1, 1, 1, 1, 4], False),  # it did not clear
        ([3, 3, 3, 3, 3, 4, 4], [3] * 7, False),  # it is there all month
        ([1, 1, 1, 1, 1, 6, 6], CALM, False),  # 29% of the range
        ([None, None, None, 1, 1, 4, 4], [None, None, None, 1, 1, 1, 1], True),
    ],
)
def test_an_item_counts_only_if_it_is_high_rises_and_clears(before, after, rose):
    [period] = page(around(STARTS[1], before, after))["periods"]
    assert period["domains"] == (["depression"] if rose else [])


def test_an_item_that_was_left_out_is_unknown():
    skipped = [seen._replace(value="tense 1") for seen in around(STARTS[1], BAD)[:4]]
    [period] = page(skipped, around(STARTS[1], BAD)[4:])["periods"]
    assert (period["days_before"], period["domains"]) == (7, [])


def test_three_rated_days_are_too_few_and_an_unfinished_week_waits():
    [period] = page(around(STARTS[1], [None] * 4 + [6] * 3))["periods"]
    assert (period["days_before"], period["domains"]) == (3, None)
    [period] = page(around(STARTS[1], BAD), today=STARTS[1] + timedelta(7))["periods"]
    assert (period["over_on"], period["domains"]) == ("2026-02-11", None)


@pytest.mark.parametrize(
    ("items_by_period", "pattern"),
    [
        ([MANY], None),
        ([MANY, MANY], "mood_and_more"),
        ([MANY, ("sad",)], "mood"),
        ([MANY, MANY, (), ()], "mood_and_more"),
        ([MANY, MANY, (), (), ()], "not_shown"),
        ([ALL_ITEMS[8:]] * 2, "not_shown"),  # many things, but no mood
        ([(*MANY[:4], "in_the_way")] * 2, "mood"),  # daily life is not scored
    ],
)
def test_a_pattern_needs_two_periods_and_half_of_those_rated(items_by_period, pattern):
    pairs = zip(STARTS, items_by_period, strict=False)
    assert page(*(around(start, BAD, items=items) for start, items in pairs))["pattern"] == pattern


def test_the_page_gives_plain_means():
    view = page(around(STARTS[0], BAD), around(STARTS[1], [4] * 7, [2] * 7))
    assert view["items"][0] == {"item": "sad", "before": 3.7, "after": 1.5}
    assert view["by_day"][6:8] == [{"day": -1, "score": 4.5}, {"day": 1, "score": None}]


def test_rating_a_day_again_replaces_it_and_can_be_undone():
    worker = Worker()
    assert worker.ask("rating", day=TODAY) is None
    worker.do("rate", day=TODAY, scores={"sad": 4, "tense": 1})
    again = worker.do("rate", day=TODAY, scores=EASY)
    assert worker.facts() == [(TODAY, "rating", "none")]
    worker.undo(again)
    assert worker.ask("rating", day=TODAY) == {"sad": 4, "tense": 1}


def test_two_devices_that_rate_one_day_are_asked_which_stands():
    ours, theirs = Worker(), Worker(device="b")
    ours.do("rate", day=TODAY, scores={"sad": 4})
    theirs.do("rate", day=TODAY, scores={"sad": 2})
    ours.merge(theirs.backup())
    assert len(ours.conflicts()) == 1


def test_other_text_is_no_rating():
    assert [scores_in(text) for text in ("fine", "sad 7", "")] == [{}] * 3


@pytest.mark.parametrize("language", ["en", "bn"])
def test_every_item_and_domain_has_words(language):
    keys = [*(f"rating.item.{i}" for i in ALL_ITEMS), *(f"rating.domain.{d}" for d in ITEMS)]
    assert [key for key in keys if key not in catalogue(language)] == []


def test_the_pattern_reaches_the_report_unless_mood_is_left_out():
    periods = [Observation(start, "period_start") for start in STARTS]
    log = Log.of(periods + [seen for start in STARTS[2:4] for seen in around(start, BAD)])
    shown = report_html(log, date(2026, 5, 10), {})
    assert "before 2 of 2 bleeds" in shown
    assert "Sad or low" in shown
    assert "PMDD" not in shown
    withheld = report_html(log, date(2026, 5, 10), {"withheld": ["mood"]})
    assert "rating" not in withheld.partition("</style>")[2].lower()


def test_the_report_says_that_rated_bleeds_came_on_hormones_unless_those_are_left_out():
    facts = [*(Observation(start, "period_start") for start in STARTS), *around(STARTS[2], BAD)]
    on_the_pill = Log.of(facts, stages=[LifeStage("hormonal_contraception", date(2025, 9, 1))])
    caveat, today = "made for natural cycles", date(2026, 5, 10)
    assert caveat in report_html(on_the_pill, today, {})
    assert caveat not in report_html(on_the_pill, today, {"withheld": ["contraception"]})
    assert caveat not in report_html(Log.of(facts), today, {})


def test_the_report_states_a_rated_pattern_though_words_told_of_more_periods():
    starts = [date(2025, 6, 2) + timedelta(28 * count) for count in range(11)]
    facts = [Observation(start, "period_start") for start in starts]
    facts += (Observation(starts[0] + timedelta(days), "note") for days in range(168))
    written = (start - timedelta(days) for start in starts[1:7] for days in range(1, 8))
    facts += (Observation(day, "symptom", "low_mood") for day in written)
    facts += (seen for start in starts[7:] for seen in around(start, BAD))
    report = report_html(Log.of(facts), starts[-1] + timedelta(12), {})
    assert "mood was clearly worse before 4 of 4 bleeds" in report
    assert "take a daily record" not in report
    assert "Nov 2025" not in report.partition("<article>")[2].partition("</article>")[0]


def test_the_page_tells_of_an_earlier_pattern_that_the_report_has():
    starts = [date(2025, 8, 4) + timedelta(28 * count) for count in range(8)]
    seen = [Observation(start, "period_start") for start in starts]
    for number, start in enumerate(starts):
        seen += around(start, BAD if number < 4 else CALM)
    view = premenstrual_view(Log.of(seen), date(2026, 3, 1))
    assert view["pattern"] == "not_shown"
    assert view["earlier"] == {"showing": 4, "scored": 8, "since": "2025-08-04"}
