"""Bleeding on HRT is judged by its regimen, and every view says the same of it."""

from datetime import date, timedelta

import pytest

from cyclecore import forecast, parse_entry
from cyclecore.health.hrt import verdicts
from cyclecore.health.patterns import health_findings
from cyclecore.health.urgent import urgent_messages
from cyclecore.log import LifeStage, Log, Observation, Profile, Treatment
from cyclecore.state import State

TODAY = date(2026, 3, 18)
STAGES = {
    "postmenopausal": [LifeStage("menopause", date(2019, 1, 1))],
    "perimenopausal": [LifeStage("perimenopause", date(2019, 1, 1))],
    "neither": [],
}
everyone = pytest.mark.parametrize("who", STAGES)


def ago(days):
    return TODAY - timedelta(days)


def hrt(form, first, last=None, dose=""):
    return Treatment("HRT", f"hrt_{form}", ago(first), None if last is None else ago(last), dose)


def flow(*days, amount="light"):
    return [Observation(ago(day), "flow", amount) for day in days]


def monthly(last, count=6, days=4):
    return flow(*(d for n in range(count) for d in range(last + 28 * n, last + 28 * n + days)))


def person(who, courses, seen, *stages, born=1968, **profile):
    given = [*STAGES[who], *stages]
    return Log.of(seen, stages=given, treatments=courses, profile=Profile(born, **profile))


def flags(log):
    return [message["flag"] for message in urgent_messages(log, TODAY, "GB")]


def concerns(log):
    return [finding["id"] for finding in health_findings(log, TODAY)["findings"]]


def notices(log):
    return [notice["key"] for notice in forecast(log, TODAY).to_dict()["notices"]]


def today_is(log):
    state = State.of(log, TODAY)
    return state.bleeding_between(TODAY, TODAY)[TODAY], verdicts(state).get(TODAY)


@everyone
def test_a_monthly_bleed_is_no_alarm_and_no_period_and_the_next_is_forecast(who):
    log = person(who, [hrt("sequential", 400)], monthly(0))
    ahead = forecast(log, TODAY).to_dict()
    assert today_is(log) == ("withdrawal", "monthly")
    assert (flags(log), concerns(log), notices(log)) == ([], [], ["paused_hrt_sequential"])
    assert (ahead["next_period"], ahead["withdrawal_bleed"]["median"]) == (None, "2026-04-12")
    assert ahead["status"] == ("postmenopausal" if who == "postmenopausal" else "cycling")


def test_a_monthly_bleed_may_be_only_spotting():
    log = person(
        "postmenopausal", [hrt("sequential", 400)], flow(57, 56, 29, 28, 0, amount="spotting")
    )
    assert (flags(log), concerns(log)) == ([], [])


@everyone
@pytest.mark.parametrize("amount", ["spotting", "light"])
def test_bleeding_between_the_monthly_ones_is_checked(who, amount):
    log = person(who, [hrt("sequential", 400)], [*monthly(11), *flow(0, amount=amount)])
    assert today_is(log) == ("other", "late")
    assert (flags(log), concerns(log)) == (["bleeding_on_hrt"], ["on_hrt"])


@everyone
@pytest.mark.parametrize(
    ("courses", "verdict"),
    [
        ([hrt("continuous", 181)], "settling"),
        ([hrt("continuous", 182)], "late"),
        ([hrt("continuous", 700, 91), hrt("continuous", 90, dose="2 mg")], "settling"),
        ([hrt("continuous", 700, 91, "2mg"), hrt("continuous", 90, dose="2 MG")], "late"),
        ([hrt("continuous", 700, 92), hrt("continuous", 91, dose="2 mg")], "late"),
        (
            [hrt("continuous", 150, 121), hrt("continuous", 120)],
            "settling",
        ),  # still its first months
        ([hrt("continuous", 700), hrt("other", 30)], "late"),
        ([hrt("continuous", 700, 300), hrt("continuous", 150)], "settling"),  # begun afresh
        ([hrt("sequential", 700, 101), hrt("continuous", 100)], "late"),
    ],
)
def test_continuous_hrt_has_six_months_to_settle_and_three_after_a_change(who, courses, verdict):
    log = person(who, courses, flow(0))
    assert today_is(log) == ("other", verdict)
    assert (flags(log), concerns(log), notices(log)) == {
        "settling": ([], ["hrt_settling"], ["hrt_settling"]),
        "late": (["bleeding_on_hrt"], ["on_hrt"], ["paused_hrt_continuous"]),
    }[verdict]
    assert forecast(log, TODAY).to_dict()["withdrawal_bleed"] is None


def test_one_change_after_another_does_not_put_off_a_check():
    courses = [hrt("continuous", 240, 31), hrt("continuous", 30, dose="2 mg")]
    assert today_is(person("postmenopausal", courses, flow(200, 0)))[1] == "persisting"


def test_a_change_does_not_silence_bleeding_that_already_needed_checking():
    courses = [hrt("continuous", 700, 31), hrt("continuous", 30, dose="2 mg")]
    log = person("postmenopausal", courses, flow(40, 0))
    assert (today_is(log)[1], flags(log)) == ("again", ["bleeding_on_hrt"])


@pytest.mark.parametrize("form", ["sequential", "continuous"])
@pytest.mark.parametrize(
    ("seen", "reason"),
    [
        ([*flow(0), Observation(TODAY, "symptom", "flooding")], "heavy"),
        (flow(*range(8)), "long"),
        (
            flow(*range(0, 21, 4), *range(1, 22, 4), *range(2, 15, 4), amount="spotting"),
            "most_days",
        ),
    ],
)
def test_heavy_long_or_near_daily_bleeding_does_not_wait(form, seen, reason):
    (message,) = urgent_messages(person("postmenopausal", [hrt(form, 40)], seen), TODAY, "GB")
    assert (message["flag"], message["lines"][0]["key"]) == (
        "bleeding_on_hrt",
        f"health.hrt.{reason}",
    )


def test_a_week_is_not_yet_long():
    assert flags(person("postmenopausal", [hrt("sequential", 400)], flow(*range(7)))) == []


@pytest.mark.parametrize(
    ("weight", "stages", "verdict"),
    [(102, [], "settling"), (103, [], "risk"), (77, [LifeStage("pcos", ago(9000))], "risk"),
     (76, [LifeStage("pcos", ago(9000))], "settling")],
)  # fmt: skip
def test_one_major_risk_factor_or_two_minor_ones_do_not_wait(weight, stages, verdict):
    size = {"height_cm": 160, "weight_kg": weight}
    log = person("postmenopausal", [hrt("continuous", 40)], flow(0), *stages, **size)
    assert today_is(log)[1] == verdict


def test_five_years_of_sequential_hrt_is_a_risk_factor_whatever_was_changed():
    courses = [hrt("sequential", 1900, 31), hrt("sequential", 30)]
    assert today_is(person("neither", courses, [*monthly(11), *flow(0)]))[1] == "risk"


@pytest.mark.parametrize(
    "courses", [[], [hrt("other", 40)], [hrt("sequential", 400, 30)], [hrt("continuous", 40, 8)]]
)
def test_without_a_regimen_to_explain_it_bleeding_after_the_menopause_is_checked(courses):
    assert flags(person("postmenopausal", courses, flow(0))) == ["bleeding_after_menopause"]


def test_bleeding_that_began_before_the_hrt_is_none_of_its():
    log = person("postmenopausal", [hrt("sequential", 10)], flow(30))
    assert concerns(log) == ["after_menopause"]


def test_hrt_does_not_undo_a_year_without_a_period():
    log = person("neither", [hrt("sequential", 300, 60)], [*flow(900), *monthly(70), *flow(0)])
    assert flags(log) == ["bleeding_after_menopause"]


def test_after_hrt_no_period_is_expected_until_one_comes():
    courses, before = [hrt("sequential", 300, 100)], monthly(320, count=8) + monthly(110)
    log = person("neither", courses, before, born=1984)
    assert notices(log) == ["awaiting_first_period"]
    log = person("neither", courses, [*before, *flow(10)], born=1984)
    assert forecast(log, TODAY).next_period


@pytest.mark.parametrize(
    ("who", "tests", "notice"),
    [("perimenopausal", [], "hrt_no_bleed"), ("postmenopausal", [], "paused_hrt_sequential"),
     ("neither", [Observation(TODAY, "pregnancy_test", "negative")], "paused_hrt_sequential")],
)  # fmt: skip
def test_a_test_is_suggested_when_the_bleeds_stop_before_the_menopause(who, tests, notice):
    assert notices(person(who, [hrt("sequential", 400)], monthly(40) + tests)) == [notice]


def test_a_positive_test_outranks_hrt():
    seen = [*monthly(40), Observation(ago(5), "pregnancy_test", "positive"), *flow(0)]
    log = person("neither", [hrt("sequential", 400)], seen, born=1984)
    assert (today_is(log), flags(log)) == (("in_pregnancy", None), ["bleeding_in_pregnancy"])


@pytest.mark.parametrize(
    "course", [hrt("sequential", 400), hrt("continuous", 40), hrt("continuous", 400)]
)
def test_a_line_leaves_its_bleeding_for_the_log_to_judge(course):
    tags = parse_entry("spotting today", TODAY, log=person("postmenopausal", [course], [])).tags()
    assert tags == {"flow:spotting"}


def test_a_warning_from_before_the_hrt_was_recorded_is_judged_again():
    seen = [*flow(0), Observation(TODAY, "urgent", "bleeding_after_menopause")]
    log = person("postmenopausal", [hrt("sequential", 400)], seen)
    assert (flags(log), concerns(log)) == ([], [])
