import re
from dataclasses import replace
from datetime import timedelta

import pytest

from cyclecore import InputError
from cyclecore.diary import MAX_ENTRY_CHARS
from cyclecore.health.report import report_html, report_view
from cyclecore.health.views import MAX_QUESTION_CHARS, SECTIONS
from cyclecore.log import GapAnswer, LifeStage, Log, Observation, Treatment
from cyclecore.log.days import days_from
from cyclecore.log.regimens import METHODS, Regimen
from tests.engine.health.logs import STEADY, TODAY, cycles, day, diary, on, stage, starts
from tests.engine.health.reports import body, figures, section, table, text

SKIP = (28, 29, 58, 30)
YEAR = (28,) * 12
PILL = stage("hormonal_contraception", "2024-01-01")


def note(words):
    return [Observation(day("2026-06-01"), "note", words)]


def flagged(log, **options):
    return text(section(body(log, **options), "flagged"))


def treated(*treatments):
    """Headaches on two days in three, which all but stop in March."""
    days = days_from(day("2025-09-01"), TODAY)
    aches = [
        Observation(when, "symptom", "headache")
        for n, when in enumerate(days)
        if (n % 3 if when < day("2026-03-01") else not n % 20)
    ]
    return replace(diary(aches, on("note", "2025-09-01/2026-06-30")), treatments=treatments)


def test_the_document_reaches_for_nothing_outside_itself():
    log = cycles(SKIP, on("symptom:cramps", "2026-05-24"), note("hello"))
    html = report_html(log, TODAY, {"sections": list(SECTIONS)})
    assert not re.search(r"<script|<link|<img| style=| href=| src=|url\(|@import", html)


def test_the_first_page_opens_with_the_question_as_it_was_written():
    report = body(cycles(STEADY), question=" Is it <b>PCOS</b>?\n\nAnd {why} 2? ", language="bn")
    asked = report.find(".//section").findall("p")
    assert [text(line) for line in asked] == ["Is it <b>PCOS</b>?", "And {why} 2?"]


# Findings


def test_findings_cover_the_dates_and_not_only_the_last_months():
    early = starts(*YEAR)[:5]
    bled = [Observation(d + timedelta(n), "flow", "medium") for d in early for n in range(10)]
    log = cycles(YEAR, bled, [Observation(start, "symptom", "flooding") for start in early])
    assert "5 bleeds had flooding" in flagged(log)
    assert "5 bleeds lasted over 8 days" in flagged(log)
    assert "Please go by the history" in flagged(log, first="2026-01-01")


def test_cycles_that_were_long_before_the_pill_are_still_found():
    log = cycles((50, 50, 50, *[28] * 7), stages=[stage("hormonal_contraception", "2025-12-20")])
    assert "Periods that come far apart" in flagged(log)
    assert "Not checked: cycle timing at present" in flagged(log)


def test_months_of_pain_on_the_pill_are_flagged_and_placed_around_the_bleeds():
    cramps = [Observation(start, "symptom", "cramps", 0.9) for start in starts(*STEADY)]
    report = body(
        cycles(STEADY, cramps, on("symptom:pelvic_pain", "2026-04-01/2026-06-03"), stages=[PILL])
    )
    assert "Severe or repeated pain" in text(section(report, "flagged"))
    assert table(report, "worst") == [
        ["Cramps", "9", "9", "9 (9)", "–"],
        ["Pelvic pain", "64", "–", "–", "–"],
    ]
    assert "8 intervals between bleeds on hormones" in text(section(report, "symptoms"))


def test_findings_come_with_their_sources_and_the_caveat():
    words = text(body(cycles(SKIP), sections=["findings"]))
    assert "No period for 58 days, from 27 Mar 2026 to 24 May 2026." in words
    assert "FIGO 2018" in words
    assert "not an all-clear" in words


def test_a_gap_that_would_be_a_finding_is_on_the_first_page():
    assert "One long gap has no period logged" in flagged(cycles(SKIP, answer=None))


def test_an_empty_log_makes_a_report_that_is_no_all_clear():
    words = text(body(Log(), sections=list(SECTIONS)))
    assert "No bleeding is listed" in words
    assert "does not mean that there were none" in words
    assert "nor an all-clear" in words


# Cycles


@pytest.mark.parametrize(
    ("answer", "figure"),
    [
        ("no_period", "29.5 days (28–58) 4 of 4 intervals"),
        ("forgot", "29 days (28–30) 3 of 4 intervals"),
        (None, "29 days (28–30) 3 of 4 intervals"),
    ],
)
def test_a_gap_is_counted_only_once_it_is_confirmed(answer, figure):
    assert figures(body(cycles(SKIP, answer=answer)))["Bleed to bleed"] == figure


def test_the_latest_period_can_be_the_longest():
    log = cycles(STEADY, on("flow:medium", "2026-04-28/2026-05-03", "2026-05-26/2026-06-03"))
    assert figures(body(log, last="2026-06-15"))["Bleeding lasts"] == "7.5 days (6–9) 2 bleeds"


def test_dates_that_start_or_end_inside_a_period_still_show_it():
    log = cycles(STEADY, on("flow:heavy", "2026-05-26/2026-06-03"))
    starting = body(log, first="2026-05-28", last="2026-06-10")
    assert table(starting, "cycles") == [["26 May 2026", "day 16", "9", "7", "–", "–"]]
    ending = body(log, first="2026-05-01", last="2026-05-27")
    assert table(ending, "cycles") == [["26 May 2026", "day 2", "2 so far", "2", "–", "–"]]


def test_starts_and_ends_alone_are_days_that_were_logged():
    log = diary(on("period_start", "2026-05-01", "2026-06-01"), on("period_end", "2026-05-05"))
    assert "Logged on 3 of 61 days" in text(body(log))


def test_no_age_is_given_for_before_the_birth():
    assert "Age" not in text(body(cycles(STEADY, age=1), last="2024-12-01"))


def test_the_chart_draws_a_period_up_to_its_stated_end_and_spotting_on_its_day():
    log = cycles((28,), on("period_end", "2026-05-28"), on("flow:spotting", "2026-06-08"))
    bars = section(body(log), "cycles").find(".//tbody//svg").findall("rect")
    assert [bar.get("class") for bar in bars] == ["span", *["unspecified"] * 3, "spotting"]


def test_the_timeline_has_a_bar_as_tall_as_each_days_flow():
    log = diary(on("flow:heavy", "2026-06-21/2026-06-22"), on("flow:light", "2026-06-23"))
    drawn = section(body(log), "bleeding").find("svg/path[@class='medium']")
    assert drawn.get("d") == "M0 10v-10h2v10zM2 10v-4h1v4z"


def test_a_suspected_missed_log_is_marked_as_inferred():
    report = section(body(cycles(SKIP, answer=None)), "cycles")
    assert text(report.find("p/i")).startswith("May include a period")
    assert len(report.findall(".//tbody//rect[@class='inferred']")) == 1


def test_nothing_outside_the_chosen_dates_appears():
    log = cycles(STEADY, on("symptom:bleeding_after_sex", "2026-02-14", "2026-06-14"))
    report = body(log, first="2026-03-01", last="2026-05-01", withheld=[])
    began = [row[0] for row in table(report, "cycles")]
    assert began == ["3 Mar 2026", "31 Mar 2026", "28 Apr 2026"]
    assert "sex" not in text(report)


def test_an_answer_given_after_the_last_day_still_counts():
    answer = GapAnswer(day("2026-01-05"), "no_period", TODAY)
    log = diary(on("period_start", "2026-01-05", "2026-03-04"), answers=[answer])
    assert "Confirmed: no period in between." in text(body(log, last="2026-03-31"))


# Symptoms and treatments


def test_a_symptom_is_shaded_on_its_day_from_either_end():
    log = cycles((28, 28), on("symptom:headache", "2026-04-28", "2026-05-26", "2026-06-22"))
    shades = [
        [(bar.get("x"), bar.get("opacity")) for bar in strip.findall("rect[@class='shade']")]
        for strip in section(body(log), "symptoms").findall(".//tbody//svg")
    ]
    assert shades == [[("0.00%", "1.00")], [("90.00%", "0.57")]]


def test_a_treatment_comes_with_what_changed_since():
    report = body(treated(Treatment("Amitriptyline", "medicine", day("2026-03-01"), dose="10 mg")))
    words = text(section(report, "tried"))
    assert "Amitriptyline · 10 mg · since 1 Mar 2026" in words
    assert re.search(r"Since starting: Headache changed from 4\.\d to 0\.\d days a week", words)
    assert "Other treatment" not in words
    assert "not its cause" in text(section(report, "treatments"))


def test_one_change_is_not_put_down_to_each_of_two_treatments():
    both = (Treatment(name, "medicine", day("2026-03-01")) for name in ("Iron", "Yoga"))
    assert text(section(body(treated(*both)), "tried")).count("Other treatment changed") == 2


@pytest.mark.parametrize("method", ["hormonal_contraception", "copper_iud"])
def test_contraception_comes_with_what_changed_since(method):
    log = replace(treated(), stages=(stage(method, "2026-03-01"),))
    assert "Since starting: Headache changed" in text(section(body(log), "tried"))


def test_a_new_dose_is_compared_with_the_old():
    old = Treatment("Amitriptyline", "medicine", day("2024-01-01"), day("2026-02-28"), "10 mg")
    log = treated(old, old._replace(start=day("2026-03-01"), end=None, dose="25 mg"))
    assert "change on 1 Mar 2026: Headache changed" in text(section(body(log), "tried"))


def test_a_treatment_begun_last_week_is_not_judged():
    log = treated(Treatment("Yoga", "medicine", day("2026-06-24")))
    assert "too soon to compare" in text(section(body(log), "tried"))


@pytest.mark.parametrize("language", ["en", "bn"])
def test_each_method_has_its_own_name(language):
    stages = (
        PILL._replace(stage=row.stage, regimen=Regimen(method, 21))
        for method, row in METHODS.items()
    )
    named = {text(section(body(diary(stages=[s]), language=language), "tried")) for s in stages}
    assert len(named) == len(METHODS)


def test_a_positive_test_is_at_the_top_of_the_first_page():
    report = body(cycles(STEADY, on("pregnancy_test:positive", "2026-06-28"), since=33))
    assert "Pregnancy test positive (28 Jun 2026)" in text(report.find(".//div[@class='heading']"))


def test_a_pregnancy_is_at_the_top_with_its_age():
    report = body(cycles(STEADY, since=100, stages=[stage("pregnancy", "2026-03-22")]))
    said = "Pregnancy (since 22 Mar 2026; 14+2 weeks, due 27 Dec 2026 by the last period)"
    assert said in text(report.find(".//div[@class='heading']"))


def test_the_period_that_dates_a_later_pregnancy_is_no_bleeding_in_pregnancy():
    log = cycles(STEADY, since=100, stages=[stage("pregnancy", "2026-03-22")])
    report = body(log, last="2026-03-25")
    assert figures(report)["Last period or bleed"] == "22 Mar 2026"
    assert "regnan" not in text(report)


# Notes and options


def test_notes_and_red_flags_are_left_out_by_default():
    log = cycles(STEADY, note("a private thought"), on("urgent:self_harm", "2026-06-01"))
    assert text(body(log)) == text(body(cycles(STEADY, note(""))))


def test_notes_are_scrubbed_and_stay_text():
    report = body(
        diary(note("<img src=x> mail me at a@example.org")), sections=["notes"], withheld=[]
    )
    assert text(report.find(".//dd")) == "<img src=x> mail me at [email]"


def test_a_note_that_was_written_again_has_all_its_dates_or_their_number():
    fainted = on("note:fainted", "2026-01-05", "2026-03-09"), on("note:Fainted", "2026-05-01")
    log = diary(*fainted, on("note:fine", "2026-06-01/2026-06-20"))
    view = report_view(log, TODAY, {"sections": ["notes", "stages"]})
    assert view["withheld"]["notes"] == 0
    assert text(section(body(log, sections=["notes", "stages"]), "notes").find("dl")) == (
        "5 Jan 2026 9 Mar 2026 1 May 2026 Fainted 20 days, 1–20 Jun 2026 fine"
    )


def test_a_repeated_note_has_no_date_within_a_withheld_pregnancy():
    stages = [LifeStage("pregnancy", day("2026-03-01"))]
    log = diary(on("note:tired", "2026-01-05", "2026-05-01"), stages=stages)
    report = body(log, sections=["notes"], withheld=["pregnancy"], words={"tired": True})
    assert text(section(report, "notes").find("dl")) == "5 Jan 2026 tired"


def test_a_note_too_long_to_scrub_is_left_out():
    log = diary(note("x" * (MAX_ENTRY_CHARS + 1)))
    assert "xxx" not in text(body(log, sections=["notes"], withheld=[]))


def test_a_bengali_report_has_bengali_dates_and_digits():
    assert table(body(cycles((28,)), language="bn"), "cycles")[0][:2] == ["২৬ মে ২০২৬", "২৮"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"first": "2026-07-01"}, "after its last"),
        ({"last": "30/06/2026"}, "not a date"),
        ({"last": "0001-01-01"}, "not a date"),
        ({"language": "fr"}, "no report in the language"),
        ({"question": "?" * (MAX_QUESTION_CHARS + 1)}, "fits the first page"),
    ],
)
def test_bad_options_are_refused_with_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        report_html(cycles(STEADY), TODAY, options)


@pytest.mark.parametrize(
    ("regimen", "called"),
    [
        (Regimen("combined_pill", 21, 7), "Withdrawal bleeds"),
        (Regimen("combined_pill", 28, 0), "Bleeds on hormones"),
        (Regimen("implant"), "Bleeds on hormones"),
    ],
)
def test_only_a_break_brings_withdrawal_bleeds_and_none_is_a_period(regimen, called):
    long = on("flow:heavy", "2026-03-01/2026-03-12", "2026-04-20/2026-05-02")
    method = stage("hormonal_contraception", "2025-06-01")._replace(regimen=regimen)
    report = body(diary(long, stages=[method]))
    flagged = " ".join(map(text, section(report, "flagged").iter("li")))
    assert called in figures(report)
    assert ("withdrawal" in text(report)) == bool(regimen.break_days)
    assert "Long spells of bleeding · 2 bleeds" in flagged
    assert "period" not in flagged


def test_a_birth_before_the_dates_is_told_for_half_a_year_or_until_periods_are_back():
    stages = [stage("pregnancy", "2025-05-20"), stage("postpartum", "2026-02-24")]
    lochia, period = on("flow:heavy", "2026-02-24/2026-03-20"), on("period_start", "2026-06-01")
    log = diary(lochia, period, stages=stages)
    for first in ("2026-03-01", "2026-05-20", "2026-06-10"):
        assert "A birth (24 Feb 2026)" in text(body(log, first=first))
    earlier = [stage("pregnancy", "2025-01-20"), stage("postpartum", "2025-10-24")]
    assert "A birth" in text(body(diary(period, stages=earlier), first="2026-05-20"))
    assert "A birth" not in text(body(diary(period, stages=earlier), first="2026-06-10"))
    assert "A birth" not in text(body(log, first="2026-03-01", withheld=["pregnancy"]))


def test_bengali_findings_call_pelvic_pain_what_the_table_calls_it():
    for days in ("2026-06-03/2026-06-18", "2025-11-01/2026-06-18"):
        report = body(cycles(STEADY, on("symptom:pelvic_pain", days)), language="bn")
        assert table(report, "worst")[0][0] in text(section(report, "flagged"))


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        (8, "8 of 12 bleeds from 16 Aug 2025 to 20 Jun 2026"),
        (3, "3 of 6 bleeds from 16 Aug 2025 to 3 Jan 2026"),
    ],
)
def test_rated_mood_says_which_bleeds_it_counts_and_the_table_has_them_all(bad, said):
    periods = starts(*[28] * 11, since=10)
    worse = {start - timedelta(n) for start in periods[:bad] for n in range(1, 7)}
    days = (TODAY - timedelta(n) for n in range(330))
    rated = [Observation(each, "rating", f"sad {5 if each in worse else 1}") for each in days]
    report = body(cycles([28] * 11, rated, since=10))
    assert said in text(section(report, "flagged"))
    rows = [row for row in table(report, "ratings") if row[1] == "7, 7"]
    assert [row[2] != "–" for row in rows] == [n < bad for n in range(12)]


@pytest.mark.parametrize("sections", [["summary"], ["cycles"]])
def test_a_report_of_the_sample_says_that_it_is_invented(sections):
    assert "invented" in text(body(cycles(STEADY), sections=sections, is_sample=True))
    assert "invented" not in text(body(cycles(STEADY), sections=sections))
