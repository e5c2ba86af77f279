from datetime import date

import pytest

from cyclecore.diary import Circumstances, parse_entry
from tests.engine.diary.helpers import WEDNESDAY, facts, findings, only, tags


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("period started last night", "03-17"),
        ("got my period the day before yesterday", "03-16"),
        ("period came three days ago", "03-15"),
        ("period started Monday", "03-16"),
        ("period started last Wednesday", "03-11"),
        ("period started on Monday of last week", "03-09"),
        ("period started on the 14th", "03-14"),
        ("period started on the 25th", "02-25"),
        ("period started March 2", "03-02"),
        ("period started 13/3", "03-13"),
        ("period started 3/13", "03-13"),
        ("got my periods on 12th of last month", "02-12"),
        ("goto masher 12 tarikh mashik hoise", "02-12"),
        ("last period was Friday 6 March", "03-06"),
        ("period started 2026-03-10", "03-10"),
        ("Got my period. Yesterday.", "03-17"),
        ("Dentist was Monday, period started Tuesday", "03-17"),
        ("day 2 of my period", "03-17"),
        ("gotokal period shuru", "03-17"),
        ("porshu mashik hoise", "03-16"),
        ("mashiker tritiyo din", "03-16"),
        ("৩ দিন আগে মাসিক হয়েছে", "03-15"),
        ("১২ তারিখে মাসিক শুরু", "03-12"),
    ],
)
def test_a_period_starts_on_the_day_that_is_meant(text, day):
    assert tags(text) == {f"period_start:2026-{day}"}


@pytest.mark.parametrize(
    "text",
    [
        "period started Saturday ended yesterday",
        "period from 14 March to 17 March",
        "period 14-17 March",
        "had my period March 14th to 17th",
        "১৪ থেকে ১৭ তারিখ মাসিক ছিল",
        "shonibar mashik shuru hoyechilo gotokal sesh",
    ],
)
def test_a_start_and_an_end_each_take_their_own_date(text):
    assert tags(text) == {"period_start:2026-03-14", "period_end:2026-03-17"}


def test_a_date_in_december_read_in_january_is_last_years():
    entry = parse_entry("period started 30 December", date(2026, 1, 2))
    assert entry.tags() == {"period_start:2025-12-30"}


@pytest.mark.parametrize(
    "when", ["30 February", "25 March", "14 March 2019", "9999999999 days ago"]
)
def test_an_impossible_future_or_remote_date_records_nothing(when):
    assert findings(f"period started {when}") == ()


def test_each_symptom_belongs_to_its_own_day():
    days = [found.observation.day for found in findings("Yesterday cramps and acne, today nausea")]
    assert days == [date(2026, 3, 17), date(2026, 3, 17), WEDNESDAY]


@pytest.mark.parametrize("text", ["tired since 1 March", "slept badly last night"])
def test_what_lasts_into_today_belongs_to_today(text):
    assert only(text).day == WEDNESDAY


def test_an_observation_knows_when_it_was_written_down():
    assert only("cramps yesterday").recorded_on == WEDNESDAY


@pytest.mark.parametrize(
    "text",
    [
        "kal rate ghum hoy nai, komor betha, bomi bomi lagche",
        "কাল রাতে ঘুম হয়নি, বমি বমি লাগছে",
        "Yesterday was long, I feel nauseous",
    ],
)
def test_the_present_tense_does_not_take_an_earlier_clauses_day(text):
    days = {found.observation.value: found.observation.day for found in findings(text)}
    assert days["nausea"] == WEDNESDAY


def test_a_month_beats_the_day_that_is_part_of_its_date():
    assert tags("had my periods on 15th November") == {"period_start:2025-11-15"}


@pytest.mark.parametrize(
    ("text", "likeliest"),
    [
        ("got my periods last week", "03-11"),
        ("period started a few days ago", "03-15"),
        ("period came about two weeks ago", "03-04"),
        ("my period started in February", "02-15"),
        ("period started at the weekend", "03-14"),
        ("my period came ten days after that", "03-18"),
        ("I felt better when my period started", "03-18"),
        ("period started 3/2", "03-02"),
        ("koyekdin age mashik hoise", "03-15"),
        ("গত সপ্তাহে মাসিক শুরু হয়েছে", "03-11"),
    ],
)
def test_a_day_that_the_line_does_not_fix_is_asked_for(text, likeliest):
    entry = parse_entry(text, WEDNESDAY)
    (start,) = entry.findings
    assert (start.needs_date, f"{start.observation.day:%m-%d}") == (True, likeliest)
    assert entry.tags() == entry.suggestions() == set()


@pytest.mark.parametrize(("order", "day"), [("dmy", "2026-02-03"), ("mdy", "2026-03-02")])
def test_a_numeric_date_follows_the_locale(order, day):
    known = Circumstances(date_order=order)
    assert tags("period started 3/2", circumstances=known) == {f"period_start:{day}"}


def test_a_symptom_of_a_vague_day_is_suggested_unless_it_has_lasted():
    assert parse_entry("cramps last week", WEDNESDAY).suggestions() == {"symptom:cramps"}
    assert only("cramps since last week").day == WEDNESDAY


def test_a_day_of_a_missed_period_starts_none():
    assert tags("third day of missed period") == set()


@pytest.mark.parametrize(
    "when",
    ["last month", "last week", "in January", "a few weeks ago", "at the weekend", "last period"],
)
def test_a_spell_in_some_past_time_is_not_todays(when):
    for found in findings(f"migraine for 3 days {when}"):
        assert (found.standing, found.observation.day < WEDNESDAY) == ("suggested", True)
    assert "03-18 symptom migraine" in facts("migraine for the last week")


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("cramps and headache yesterday", {"03-17"}),
        ("ewcm and positive opk on 14 March", {"03-14"}),
        ("condom broke and took plan b on saturday", {"03-14"}),
        ("unprotected sex and cramps on saturday", {"03-14"}),
        ("cramps, bloating and headache yesterday", {"03-17"}),
        ("had bad cramps and a headache on saturday", {"03-14"}),
        ("had unprotected sex and some spotting on sunday", {"03-15"}),
        ("missed my pill and had a headache on monday", {"03-16"}),
        ("had sex and the condom broke on saturday", {"03-14"}),
        ("had sex and took plan b on saturday", {"03-14"}),
        ("heavy bleeding and cramps yesterday", {"03-17"}),
        ("took plan b and threw up yesterday", {"03-17"}),
        ("took plan b and then threw up yesterday, fine today", {"03-17"}),
        ("condom broke so I took plan b on saturday", {"03-14"}),
        ("had sex, condom broke and took plan b on saturday", {"03-14"}),
        ("took plan b but threw up yesterday", {"03-17"}),
        ("sex and positive opk yesterday", {"03-17"}),
        ("sex. cramps yesterday", {"03-17", "03-18"}),
        ("we had sex and the condom broke on saturday, took plan b on sunday", {"03-14", "03-15"}),
        ("condom broke and getting plan b tomorrow", {"03-18"}),
        ("missed my pill and had sex on saturday", {"03-14"}),
        ("had unprotected sex and last had spotting on monday", {"03-16", "03-18"}),
        ("took my pill and had sex last night", {"03-17", "03-18"}),
        ("took plan b and the condom broke last night", {"03-17", "03-18"}),
        ("bbt 36.7 and had cramps last night", {"03-17", "03-18"}),
        ("still spotting and cramps yesterday", {"03-17", "03-18"}),
        ("woke up with a headache and had cramps last night", {"03-17", "03-18"}),
        ("positive opk and had ewcm yesterday", {"03-17", "03-18"}),
        ("I have cramps and had a headache yesterday", {"03-17", "03-18"}),
        ("bloated and period started yesterday", {"03-17", "03-18"}),
        ("took my pill and missed my pill yesterday", {"03-17", "03-18"}),
        ("cramps, headache yesterday", {"03-17", "03-18"}),
        ("nauseous and took plan b yesterday", {"03-17", "03-18"}),
        ("headache because I had cramps yesterday", {"03-17", "03-18"}),
    ],
)
def test_a_date_that_closes_a_pair_is_of_both(text, days):
    assert {fact[:5] for fact in facts(text)} == days


def test_a_second_result_need_not_name_the_test_again():
    days = {fact[:5] for fact in facts("test was negative yesterday but positive today")}
    assert days == {"03-17", "03-18"}


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("bled Thursday through Tuesday", {"period_start", "period_end"}),
        ("been off my period since Monday", {"period_end"}),
        ("slept 2 hours this afternoon", set()),
    ],
)
def test_words_of_time_are_not_taken_for_other_news(text, kinds):
    assert {found.observation.kind for found in parse_entry(text, WEDNESDAY).findings} == kinds


@pytest.mark.parametrize(
    ("text", "kind", "day"),
    [
        ("bbt 36.9 slept badly last night", "temperature", 18),
        ("bbt 36.8 up from 36.4 yesterday", "temperature", 18),
        ("sex last night, bbt 36.5", "temperature", 18),
        ("kal rate sex hoyeche, bbt 97.6", "temperature", 18),
        ("temp 38.5 last night", "temperature", 17),
        ("yesterday, tired and bbt 36.5", "temperature", 17),
        ("cramps yesterday, took my pill", "pill", 18),
    ],
)
def test_other_news_does_not_date_a_reading_or_a_pill(text, kind, day):
    seen = (found.observation for found in parse_entry(text, WEDNESDAY).findings)
    assert [each.day.day for each in seen if each.kind == kind] == [day]


@pytest.mark.parametrize(
    ("text", "day"), [("positive opk on cd13", 14), ("had sex on cd 10", 11), ("bbt mon 36.4", 16)]
)
def test_what_is_charted_may_be_dated_by_its_cycle_day_or_a_short_weekday(text, day):
    assert only(text, last_period_start=date(2026, 3, 2)).day == date(2026, 3, day)
