"""Around the period's start, and the days ahead."""

import random

import pytest

from cyclecore import forecast
from cyclecore.log import LifeStage
from cyclecore.log.context import Treatment
from cyclecore.views.symptoms.ahead import symptoms_ahead
from cyclecore.views.symptoms.listing import symptom_rows
from tests.engine.doors.worker import Worker
from tests.engine.symptoms.diaries import STARTS, TODAY, ago, around, diary, had, page, said

ON_THE_PILL = {"stages": [LifeStage("hormonal_contraception", ago(320))]}
ON_HRT = {"treatments": [Treatment("Femoston", "hrt_sequential", ago(320))]}


def peaks(log, symptom="headache"):
    return [(peak["first"], peak["last"]) for peak in page(log, symptom)["around_start"]["peaks"]]


def ahead(log, first=0, last=35):
    return symptoms_ahead(log, ago(-first), ago(-last), TODAY)


def test_a_pattern_across_the_start_is_one_pattern():
    assert peaks(diary(*had(around(range(-3, 3))), starts=STARTS)) == [(-3, 3)]


def test_mid_cycle_and_the_period_are_two():
    assert peaks(diary(*had(around([-15, -14, -13, 0, 1])), starts=STARTS)) == [(1, 2), (-15, -13)]


def test_a_share_is_of_the_days_that_were_logged_and_not_of_the_cycles():
    days = around([0]) + around([1, 2], STARTS[::2])
    [peak] = page(diary(*had(days), starts=STARTS))["around_start"]["peaks"]
    assert peak == {"first": 1, "last": 3, "had": 17, "logged": 27}


@pytest.mark.parametrize("hormones", [ON_THE_PILL, ON_HRT])
def test_on_hormones_it_is_timed_by_withdrawal_bleeds(hormones):
    log = diary(*had(around([0, 1]), "cramps"), starts=STARTS, **hormones)
    assert page(log, "cramps")["around_start"]["anchor"] == "withdrawal"
    assert peaks(log, "cramps") == [(1, 2)]


def test_cycles_from_before_the_pill_say_nothing_of_it():
    stages = [LifeStage("hormonal_contraception", ago(20))]
    view = page(diary(*had(around([0, 1])), starts=STARTS, stages=stages))
    assert (view["around_start"], view["ahead"]) == (None, None)
    assert view["awaits_cycle"] == "withdrawal"


def test_the_page_says_that_it_awaits_a_cycle_only_to_someone_who_has_had_one():
    stopped = [LifeStage("hormonal_contraception", ago(320), ago(10))]
    assert page(diary(*had([3]), starts=STARTS, stages=stopped))["awaits_cycle"] == "period"
    assert page(diary(*had([3]), starts=STARTS))["awaits_cycle"] is None
    assert page(diary(*had([3])))["awaits_cycle"] is None


def test_with_no_cycles_an_own_symptom_still_has_its_weeks():
    worker = Worker()
    worker.tap("2026-03-17", "symptom", "itchy ears", 0.4)
    worker.tap("2026-03-10", "sleep", "good")
    assert [(row["symptom"], row["days"]) for row in worker.view("symptoms")] == [("itchy ears", 1)]
    view = worker.view("symptom", name="itchy ears", since=None, until=None)
    assert (view["lately"]["days"], view["lately"]["logged"], view["around_start"]) == (9, 2, None)
    assert [view["weeks"][-1][key] for key in ("had", "severity", "thin")] == [
        1,
        4,
        ["days", "count", "severity"],
    ]


def test_a_symptom_that_has_gone_is_still_listed():
    [row] = symptom_rows(diary(*had([200])), TODAY)
    assert (row["symptom"], row["days"]) == ("headache", 0)


def test_a_first_day_symptom_is_expected_as_the_period_is():
    log = diary(*had(around([0])), starts=STARTS)
    [view], period = ahead(log, last=15), forecast(log, TODAY).next_period
    assert (view["first"], view["likeliest_on"]) == ("2026-03-19", str(period.median))
    assert 0.5 < sum(view["chances"]) - 15 * view["usual"] < 1


def test_on_the_pill_it_is_expected_with_each_bleed():
    [view] = ahead(diary(*had(around([0, 1])), starts=STARTS, **ON_THE_PILL), 20, 45)
    assert view["likeliest_on"] in ("2026-04-19", "2026-04-20")
    assert view["stands_out"]


def test_days_between_two_periods_do_not_stand_out():
    [view] = ahead(diary(*had(around([0, 1])), starts=STARTS), 14, 20)
    assert view["highest"] < 0.1
    assert not view["stands_out"]


def test_a_symptom_that_has_eased_is_expected_less():
    def highest(starts):
        return ahead(diary(*had(around([0, 1, 2], starts)), starts=STARTS))[0]["highest"]

    assert highest(STARTS[4:]) < 0.6 * highest(STARTS[:-4])


def test_nothing_is_expected_without_a_pattern_a_forecast_or_a_day_ahead():
    cramps = had(around([0, 1]))
    assert ahead(diary(*had(range(0, 300, 5)), starts=STARTS)) == []
    assert ahead(diary(*cramps, starts=STARTS, stages=[LifeStage("pregnancy", ago(24))])) == []
    assert ahead(diary(*cramps, starts=STARTS), -9, 0) == []
    assert ahead(diary(*cramps, starts=STARTS), 340, 400) == []


def test_a_plan_is_told_how_many_days_to_expect_and_how_reliably_it_came():
    [plan] = ahead(diary(*had(around([0, 1])), starts=STARTS), 2, 7)
    assert plan["expected_days"] == round(sum(plan["chances"])) >= 1
    assert (plan["cycles_with_it"], plan["cycles"]) == (9, 9)


def only_bad_days(days):
    return diary(*said(around(range(5)), "flow", "medium"), *had(days), days=0)


def test_logging_only_flow_and_bad_days_invents_no_timing():
    diaries = (only_bad_days(random.Random(seed).sample(range(280), 42)) for seed in range(12))
    assert not any(map(peaks, diaries))


def test_a_true_one_is_still_found_and_its_other_days_are_not_all_expected_to_be_bad():
    log = only_bad_days([*around([-3, -2, -1]), *range(0, 280, 19)])
    assert peaks(log) == [(-3, -1)]
    assert ahead(log)[0]["usual"] < 0.1
    assert page(log)["around_start"]["skips_good_days"]


def test_an_attack_across_a_start_counts_for_one_cycle():
    attacks = [start - offset for start in STARTS[::2] for offset in range(-2, 2)]
    [plan] = ahead(diary(*had(attacks), starts=STARTS), 2, 7)
    ending_a_cycle = set(STARTS) - {max(STARTS)}
    expected = len(ending_a_cycle.intersection(STARTS[::2])), len(ending_a_cycle)
    assert (plan["cycles_with_it"], plan["cycles"]) == expected
