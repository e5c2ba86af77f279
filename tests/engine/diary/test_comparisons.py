"""A symptom that is told by what it is unlike."""

import pytest

from tests.engine.diary.helpers import WEDNESDAY, facts, findings, only, tags


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("cramps worse than yesterday", None),
        ("cramps worse than 2 days ago", None),
        ("cramps 6/10 worse than last month", 0.6),
        ("headache same as Monday", None),
        ("cramps as bad as yesterday", 0.65),
        ("cramps not as bad as yesterday", None),
        ("গতকালের চেয়ে মাথা ব্যথা বেশি", 0.65),
        ("goto maser cheye pet betha kom", None),
        ("same headache as yesterday", None),
        ("yesterday's headache is back", None),
        ("cramps a bit worse", None),
        ("mild cramps, worst in the morning", 0.3),
        ("cramps 4/10, at its worst around noon", 0.4),
        ("hot flushes are worst at night", None),
        ("pelvic pain 3/10, was 8/10 before dienogest", 0.3),
        ("migraine has gone from 4/10 to 9/10", 0.9),
        ("headache has gone on all day", None),
        ("cramps stopped me sleeping", None),
        ("skipped dinner nausea", None),
        ("no work today migraine", None),
        ("pelvic pain down from 8/10 to 3/10", 0.3),
        ("cramps down to 3/10 from 8/10", 0.3),
        ("cramps 3/10 (was 8/10 before the pill)", 0.3),
        ("মাথা ব্যথা ৮/১০ থেকে কমে ৩/১০ হয়েছে", 0.3),
        ("cramps went from 8/10 in the morning to 3/10", 0.8),
        ("cramps not as bad today", None),
        ("migraine not so bad today 4/10", 0.4),
        ("fewer hot flushes today", None),
        ("hardly any cramps", None),
        ("headache improved today", None),
        ("matha betha ektu kom", None),
        ("migraine gone by noon", None),
        ("migraine gone in an hour", None),
        ("cramps, couldn't work out", None),
        ("nearly missed work, cramps", None),
        ("nearly had to miss work from cramps", None),
        ("cramps not too bad", None),
        ("not too bad cramps", None),
        ("cramps weren't severe", None),
        ("cramps less severe today", None),
        ("pet betha beshi na", None),
        ("not much cramping", None),
        ("didn't do much bad cramps", 0.65),
        ("not much happened headache all day", None),
        ("not much relief from cramps", None),
        ("not very tired", None),
        ("beshi matha betha nei", None),
        ("headache so far", None),
        ("tired so went to bed", None),
        ("cramps so painful", 0.65),
        ("never had cramps this bad", 0.65),
        ("cramps mild then severe", 1),
        ("cramps mild this morning but unbearable tonight", 1),
    ],
)
def test_it_is_todays_and_has_only_the_grade_that_is_affirmed(text, severity):
    seen = only(text)
    assert (seen.day, seen.kind, seen.amount) == (WEDNESDAY, "symptom", severity)


def test_a_day_that_is_given_a_score_is_still_read():
    both = {"03-17 symptom cramps", "03-18 symptom cramps"}
    assert facts("cramps 3/10 compared to yesterday's 8/10") == both


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("migraine yesterday and today", (17, 18)),
        ("migraine monday, tuesday and today", (16, 17, 18)),
        ("migraine yesterday, today fine", (17,)),
        ("migraine yesterday better today", (17,)),
        ("migraine yesterday none today", (17,)),
        ("migraine on the 3rd, 9th and 14th", (3, 9, 14)),
        ("migraine 3rd and 9th of march", (3, 9)),
        ("migraine sat sun mon", (14, 15, 16)),
        ("migraine on sat, sun and today", (14, 15, 18)),
        ("migraine worse than sat and sun", (18,)),
        ("migraine on the 3rd, 9th was fine", (3,)),
        ("গতকাল ও আজ মাইগ্রেন", (17, 18)),
        ("migraine yesterday, still there today", (17, 18)),
        ("migraine yesterday, worse today", (17, 18)),
        ("migraine monday, still there on tuesday", (16, 17)),
        ("gotokal migraine chilo, ajo ache", (17, 18)),
        ("migraine yesterday, still there in the evening", (17,)),
        ("migraine yesterday, still going to work", (17,)),
        ("migraine since monday", (16, 17, 18)),
        ("sombar theke migraine", (16, 17, 18)),
        ("migraine from sunday to tuesday", (15, 16, 17)),
        ("migraine sunday-tuesday", (15, 16, 17)),
        ("migraine sat-mon", (14, 15, 16)),
        ("migraine monday to friday", range(9, 14)),
        ("migraine 3-6 March", (3, 4, 5, 6)),
        ("৩-৬ মার্চ মাইগ্রেন", (3, 4, 5, 6)),
        ("migraine 3rd-6th", (3, 4, 5, 6)),
        ("migraine for 3 days", (16, 17, 18)),
        ("migraine 3 days in a row", (16, 17, 18)),
        ("3 din dhore migraine", (16, 17, 18)),
        ("migraine all weekend", (14, 15)),
        ("migraine for 20 days", (18,)),
        ("migraine on monday for 2 days", (16,)),
        ("first migraine for 3 days", (18,)),
        ("migraine yesterday - today ok", (17,)),
        ("at my mums since monday migraine", (18,)),
        ("migraine on and off since monday", (18,)),
        ("first migraine since monday", (18,)),
        ("2 migraines since monday", (18,)),
        ("migraine havent eaten since monday", (18,)),
        ("worked late yesterday and today migraine", (18,)),
    ],
)
def test_a_symptom_has_each_day_of_its_list(text, days):
    assert facts(text) == {f"03-{day:02} symptom migraine" for day in days}


@pytest.mark.parametrize(
    ("text", "both_days"),
    [
        ("headache and nausea since yesterday", ["symptom headache", "symptom nausea"]),
        ("poor sleep for 2 nights", ["sleep poor"]),
        ("spotting tue-wed", ["flow spotting"]),
    ],
)
def test_a_spell_is_of_each_complaint_that_it_is_said_of(text, both_days):
    assert facts(text) == {f"03-{day} {each}" for day in (17, 18) for each in both_days}


def test_a_denied_migraine_has_no_aura():
    assert facts("no migraine with aura") == {"03-18 no_symptom migraine", "03-18 no_symptom aura"}


def test_a_day_of_the_month_is_no_score():
    assert only("migraine 6 March 8/10").amount == 0.8


@pytest.mark.parametrize("text", ["pain 7-8/10", "pain 7 or 8 out of 10"])
def test_a_score_between_two_numbers_is_the_higher(text):
    assert only(text).amount == 8


@pytest.mark.parametrize(
    ("text", "symptom", "severity"),
    [
        ("migraine with aura 8/10", "migraine", 0.8),
        ("migraine without aura 8/10", "migraine", 0.8),
        ("slept badly not much nausea", "nausea", None),
        ("slept badly bad headache", "headache", 0.65),
    ],
)
def test_a_neighbour_neither_takes_its_grade_nor_lends_one(text, symptom, severity):
    seen = (found.observation for found in findings(text))
    assert [each.amount for each in seen if each.value == symptom] == [severity]


@pytest.mark.parametrize(
    "text",
    [
        "started propranolol for migraines",
        "upped topiramate to 75mg for migraines",
        "started sertraline 50mg for anxiety",
        "migraines are much better since topiramate",
        "fewer migraines lately",
        "GP says migraines may be hormonal",
        "hoping the HRT stops the hot flushes",
        "asked the GP about hot flushes",
        "the tablets are for migraine",
        "my migraines usually come before my period",
        "had botox for migraine today",
        "appointment at the migraine clinic",
        "felt a migraine coming but it never came",
    ],
)
def test_a_symptom_that_is_only_treated_or_feared_is_not_todays(text):
    assert tags(text) == set()


@pytest.mark.parametrize("text", ["no appetite nausea", "can't eat nauseous", "not well nausea"])
def test_a_no_that_may_be_of_other_words_stores_no_absence(text):
    (found,) = findings(text)
    assert (found.observation[1:3], found.standing) == (("symptom", "nausea"), "suggested")
