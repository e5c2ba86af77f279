"""A change in how a symptom is logged is never told as a change in the symptom."""

import pytest

from cyclecore.log.ratings import ALL_ITEMS, OVERLAPS, rating_value
from cyclecore.log.window import DayWindow
from cyclecore.model.symptoms.record import SymptomDays, daily_record
from tests.engine.health.reports import body, section, text
from tests.engine.symptoms.diaries import TODAY, ago, diary, had, page, physio, said

BEFORE, AFTER = range(85, 300), range(85)
OFTEN_BEFORE, OFTEN_AFTER = ([day for day in side if day % 7 < 5] for side in (BEFORE, AFTER))


def rated(days, **scores):
    return said(days, "rating", rating_value(dict.fromkeys(ALL_ITEMS, 1) | scores))


def treated(*facts):
    return diary(*said(BEFORE, "note"), *facts, days=0, treatments=[physio()])


def only_rated_since(bad_days=OFTEN_AFTER, symptom="low_mood"):
    good_days = set(AFTER) - set(bad_days)
    return treated(*had(OFTEN_BEFORE, symptom), *rated(bad_days, sad=5), *rated(good_days))


@pytest.mark.parametrize(("symptom", "items"), OVERLAPS.items())
def test_a_rating_never_frees_a_day_of_what_it_rates(symptom, items):
    for item in items:
        log = diary(*rated([1], **{item: 2}), *rated([0]), days=2)
        assert daily_record(log, symptom, ago(1), TODAY).logged.tolist() == [False, True]
        assert SymptomDays.of(DayWindow(log, ago(1), 2)).logged(symptom) == [1]


@pytest.mark.parametrize(
    ("item", "symptom"),
    [
        ("aches", "back_pain"),
        ("ate_more", "cravings"),
        ("slept_more", "fatigue"),
        ("easily_hurt", "mood_swings"),
        ("no_interest", "low_mood"),
        ("self_blame", "low_mood"),
        ("losing_grip", "stress:high"),
    ],
)
def test_an_item_is_no_sign_of_a_symptom_that_it_does_not_name(item, symptom):
    log = diary(*rated([0, 1], **{item: 5}), days=2)
    assert page(log, symptom)["lately"]["implied"] == 0


@pytest.mark.parametrize("beside", [[], had(AFTER, "acne")])
def test_rating_aches_in_place_of_naming_back_pain_is_no_recovery(beside):
    log = treated(*had(OFTEN_BEFORE, "back_pain"), *rated(AFTER, aches=5), *beside)
    assert page(log, "back_pain")["comparison"]["lack"] == "logged_otherwise"


@pytest.mark.parametrize("bad_days", [OFTEN_AFTER, [day for day in AFTER if day % 7 < 3]])
def test_rating_low_mood_in_place_of_naming_it_is_no_recovery(bad_days):
    log = only_rated_since(bad_days)
    assert page(log, "low_mood")["comparison"]["lack"] == "logged_otherwise"
    assert "Low mood is not compared" in text(section(body(log), "tried"))


def test_ratings_of_not_at_all_are_one():
    [change] = page(only_rated_since([]), "low_mood")["comparison"]["changes"]
    assert (change["is_clear"], change["size"]) == (True, 5)


def test_the_rated_days_are_in_the_report():
    report = body(only_rated_since())
    assert "Sad or low (61)" in text(section(report, "worst"))
    assert "given on 85 days" in text(section(report, "ratings"))
    assert "Sad or low 61 3.9" in text(section(report, "ratings"))


def test_leaving_the_ratings_out_makes_no_recovery():
    log = treated(*had(OFTEN_BEFORE, "bloating"), *rated(AFTER, puffy=5))
    report = text(body(log, withheld=["mood"], words={"physio": True}))
    assert "Bloating is not compared" in report
    assert "rating" not in report


@pytest.mark.parametrize(
    ("symptom", "instead"),
    [
        ("headache", ("symptom", "migraine")),
        ("migraine", ("symptom", "headache")),
        ("migraine", ("medicine", "triptan")),
        ("cramps", ("pain_score", "", 7)),
        ("cramps", ("symptom", "pelvic_pain")),
        ("cramps", ("symptom", "womb pain")),
        ("anxiety", ("stress", "high")),
        ("hot_flashes", ("symptom", "night_sweats")),
    ],
)
def test_another_word_for_it_is_no_recovery_and_no_worsening(symptom, instead):
    for named, other in ((OFTEN_BEFORE, OFTEN_AFTER), (OFTEN_AFTER, OFTEN_BEFORE)):
        log = treated(*said(AFTER, "note"), *had(named, symptom), *said(other, *instead))
        assert page(log, symptom)["comparison"]["lack"] == "logged_otherwise"


def test_a_kindred_symptom_that_was_there_all_along_hides_no_change():
    log = treated(*had(OFTEN_BEFORE, "cramps"), *had([*BEFORE, *AFTER], "pelvic_pain"))
    assert page(log, "cramps")["comparison"]["changes"][0]["is_clear"]


@pytest.mark.parametrize(
    "routine", [("rating", "none"), ("temperature", "", 36.5), ("flow", "none")]
)
def test_days_that_answer_only_another_question_are_no_recovery_until_one_says_so(routine):
    facts = *had(OFTEN_BEFORE), *said(AFTER, *routine)
    assert page(treated(*facts))["comparison"]["lack"] == "logged_otherwise"
    told = treated(*facts, *said([3], "no_symptom", "headache"))
    assert page(told)["comparison"]["changes"][0]["is_clear"]
