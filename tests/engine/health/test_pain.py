from datetime import timedelta

import pytest

from cyclecore.log import Observation
from tests.engine.health.logs import (
    STEADY,
    TODAY,
    cycles,
    day,
    diary,
    findings,
    keys,
    on,
    stage,
    starts,
)
from tests.engine.health.reports import body, table, text

PILL = [stage("hormonal_contraception", "2024-01-01")]


@pytest.mark.parametrize("symptom", ["disabling_pain", "bowel_pain", "bladder_pain"])
def test_pain_counts_when_it_comes_with_two_periods(symptom):
    assert findings(cycles(STEADY, on(f"symptom:{symptom}", "2026-05-12", "2026-05-26"))) == {}
    log = cycles(STEADY, on(f"symptom:{symptom}", "2026-04-28", "2026-05-26"))
    assert keys(findings(log)["endometriosis"])[0] == f"seen.{symptom}"


def test_pain_with_sex_counts_twice_at_any_time_even_on_the_pill():
    pill = [stage("hormonal_contraception", "2024-01-01")]
    assert findings(cycles(STEADY, on("symptom:pain_with_sex", "2026-05-12"), stages=pill)) == {}
    twice = on("symptom:pain_with_sex", "2026-02-14", "2026-05-12")
    assert list(findings(cycles(STEADY, twice, stages=pill))) == ["endometriosis"]


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (["2025-12-20", "2026-02-15", "2026-04-15", "2026-06-19"], []),
        (["2025-12-19", "2026-02-15", "2026-06-19"], []),
        (["2025-12-19", "2026-02-15", "2026-04-15", "2026-06-19"], ["endometriosis"]),
    ],
)
def test_pelvic_pain_is_chronic_from_six_months(days, expected):
    assert list(findings(cycles(STEADY, on("symptom:pelvic_pain", *days)))) == expected


@pytest.mark.parametrize(
    ("days", "counted"),
    [
        (91, "19 days since 1 Apr 2026"),
        (182, "37 days since 1 Jan 2026"),
        (365, "73 days since 5 Jul 2025"),
    ],
)
def test_a_short_report_names_pain_that_goes_on_and_counts_only_its_own_days(days, counted):
    def report(last_pain):
        pain = [Observation(TODAY - timedelta(n), "symptom", "pelvic_pain") for n in range(600)]
        log = diary(pain[last_pain::5][::-1])
        return text(body(log, first=str(TODAY - timedelta(days - 1))))

    assert "endometriosis" in report(0)
    assert f"Pelvic pain was logged on {counted}" in report(0)
    assert "endometriosis" not in report(days)


@pytest.mark.parametrize("days", [91, 182])
@pytest.mark.parametrize("lately", [(24,), (24, 40)])
def test_old_pain_is_no_finding_for_dates_in_which_it_hardly_came(days, lately):
    agos = (*range(330, 200, -5), *lately)
    log = diary([Observation(TODAY - timedelta(n), "symptom", "pelvic_pain") for n in agos])
    assert "endometriosis" not in text(body(log, first=str(TODAY - timedelta(days - 1))))


def test_ordinary_cramps_raise_nothing():
    assert findings(cycles(STEADY, on("symptom:cramps", "2026-04-28", "2026-05-26"))) == {}


def test_pain_in_pregnancy_enters_no_pattern():
    pain = on("symptom:pain_with_sex", "2026-05-01", "2026-06-01")
    assert (
        findings(cycles(STEADY, pain, since=150, stages=[stage("pregnancy", "2026-02-01")])) == {}
    )


def test_months_of_pain_on_the_pill_are_a_finding():
    cramps = [Observation(start, "symptom", "cramps", 0.9) for start in starts(*STEADY)]
    log = cycles(STEADY, cramps, on("symptom:pelvic_pain", "2026-04-01/2026-06-03"), stages=PILL)
    assert keys(findings(log)["pain"]) == [
        "seen.severe_pain",
        "seen.frequent_pain_bleeds",
        "guide.pain",
    ]


@pytest.mark.parametrize("stages", [[], PILL])
@pytest.mark.parametrize(
    ("sign", "too_little", "enough"),
    [
        ("pelvic_pain", ["2026-06-01/2026-06-09"], ["2026-06-01/2026-06-10"]),
        (
            "cramps",
            ["2026-01-01/2026-01-09", "2026-03-01/2026-03-09", "2026-05-01"],
            ["2026-01-01/2026-01-09", "2026-03-01/2026-03-09", "2026-05-01/2026-05-02"],
        ),
        ("disabling_pain", ["2026-06-01", "2026-06-10"], ["2026-06-01", "2026-06-11"]),
    ],
)
def test_pain_counts_with_no_bleeding_at_all(sign, too_little, enough, stages):
    assert findings(diary(on(f"symptom:{sign}", *too_little), stages=stages)) == {}
    assert list(findings(diary(on(f"symptom:{sign}", *enough), stages=stages))) == ["pain"]


@pytest.mark.parametrize(("score", "expected"), [(7, []), (8, ["pain"])])
def test_a_score_grades_the_days_cramps(score, expected):
    days = "2026-04-28", "2026-05-26"
    scores = [Observation(day(scored), "pain_score", "", score) for scored in days]
    assert list(findings(cycles(STEADY, on("symptom:cramps", *days), scores))) == expected


@pytest.mark.parametrize(
    ("pains", "expected"),
    [
        ({"headache": None}, []),
        ({"migraine": 0.9, "cramps": 0.3}, []),
        ({"migraine": None, "cramps": 0.3}, []),
        ({"back_pain": None, "cramps": 0.4}, ["endometriosis"]),
        ({"migraine": 0.3, "cramps": 0.6}, ["endometriosis"]),
        ({"headache": None, "cramps": None}, ["endometriosis"]),
        ({"Shoulder pain": 0.2, "cramps": 0.6}, ["endometriosis"]),
        ({"Shoulder pain": 0.9, "cramps": 0.6}, []),
        ({"Shoulder pain": None, "cramps": 0.9}, ["endometriosis"]),
    ],
)
def test_a_day_lost_to_a_pain_elsewhere_is_no_sign_of_endometriosis(pains, expected):
    logged = {"disabling_pain": None, **pains}.items()
    facts = [Observation(d, "symptom", *pain) for d in starts(*STEADY)[-4:] for pain in logged]
    assert list(findings(cycles(STEADY, facts))) == expected


def test_nor_is_a_migraines_score_or_lost_day_put_down_to_the_pelvis():
    days = "2026-05-12", "2026-06-09"
    migraine = on("symptom:migraine", *days)
    assert findings(cycles(STEADY, migraine, on("symptom:disabling_pain", *days))) == {}
    scores = [each._replace(amount=9) for each in on("pain_score", *days)]
    assert findings(cycles(STEADY, migraine, scores, on("symptom:cramps", *days))) == {}


def test_a_count_of_days_between_periods_comes_with_the_plain_count():
    log = cycles(STEADY, on("symptom:pelvic_pain", "2026-05-20/2026-06-19"))
    assert findings(log)["pain"]["lines"][0]["values"] == {"total": 31, "count": 20}


@pytest.mark.parametrize("beside", [[], ["cramps"]])
def test_the_score_and_lost_day_beside_an_own_symptom_raise_no_finding(beside):
    days = [str(start) for start in starts(*STEADY)[-4:]]
    signs = [on(f"symptom:{name}", *days) for name in ("toothache", "disabling_pain", *beside)]
    log = cycles(STEADY, *signs, [each._replace(amount=9) for each in on("pain_score", *days)])
    assert findings(log) == {}
    rows = {name: figures for name, *figures in table(body(log), "worst")}
    scored, unscored = ["4", "4", "9 (9)", "4"], ["4", "–", "–"]
    shared = {"Pain of any kind": scored, "Toothache": [*unscored, "4"], "Cramps": [*unscored, "4"]}
    assert rows == (shared if beside else {"Toothache": scored})


@pytest.mark.parametrize("withheld", [[], ["sex"]])
def test_cramps_keep_their_score_lost_days_and_finding_beside_pain_with_sex(withheld):
    days = [str(start) for start in starts(*STEADY)[-4:]]
    signs = [on(f"symptom:{name}", *days) for name in ("cramps", "disabling_pain", "pain_with_sex")]
    log = cycles(STEADY, *signs, [each._replace(amount=9) for each in on("pain_score", *days)])
    report = body(log, withheld=withheld)
    assert ["Cramps", "4", "4", "9 (9)", "4"] in table(report, "worst")
    assert "around 4 bleeds" in text(report)


def test_the_score_and_lost_day_beside_one_listed_pain_are_its_own():
    signs = (on(f"symptom:{name}", "2026-06-01") for name in ("cramps", "disabling_pain"))
    log = diary(*signs, [Observation(day("2026-06-01"), "pain_score", "", 9)])
    assert table(body(log), "worst") == [["Cramps", "1", "1", "9 (9)", "1"]]


@pytest.mark.parametrize(
    "ache", [("symptom", "Shoulder pain", 0.2), ("pain_score", "described", 2)]
)
def test_a_slight_ache_takes_no_lost_day_from_severe_cramps(ache):
    signs = ("symptom", "cramps", 0.9), ("symptom", "disabling_pain"), ache
    log = cycles(STEADY, [Observation(d, *sign) for d in starts(*STEADY)[-4:] for sign in signs])
    assert ["Cramps", "4", "4", "9 (9)", "4"] in table(body(log), "worst")
    assert "around 4 bleeds" in text(body(log))
    assert text(body(log)).count("A lost day counts for each pain") == 2 * (ache[0] == "symptom")
