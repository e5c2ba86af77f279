"""What is said after a slip with contraception, or after sex without it."""

import pytest

from cyclecore.wording import catalogue
from tests.engine.doors.methods import regimen, using
from tests.engine.doors.worker import TODAY, Worker

EMERGENCY = ["emergency_now", "emergency_kinds", "test_later"]


def steps(worker):
    view = worker.view("next_steps")
    return view and [line["key"].removeprefix("health.steps.") for line in view["lines"]]


def missing(worker, *days):
    for day in days:
        worker.tap(f"2026-03-{day:02}", "pill", "missed")
    return worker


@pytest.mark.parametrize(
    ("method", "missed", "expected"),
    [
        (("combined_pill", 21, 7), [17], ["take_now", "stricter", "emergency_if_unsure"]),
        (("combined_pill", 21, 7), [14], ["carry_on", "stricter", "emergency_if_unsure"]),
        (("combined_pill", 21, 7), [12, 13], ["carry_on", "backup", "emergency_if"]),
        (
            ("combined_pill", 21, 7),
            [4, 17],
            ["take_latest", "backup", "skip_break", "emergency_if"],
        ),
        (("combined_pill", 63, 7), [16, 17], ["take_latest", "backup", "emergency_if"]),
        (("combined_pill", 21, 7), range(10, 18), ["many", "emergency_if"]),
        (("combined_pill", 22, 6), [17], ["leaflet", "emergency_if"]),
        (("combined_pill", 24, 4), [17], ["leaflet", "emergency_if"]),
        (("drospirenone_pill", 24, 4), [17], ["leaflet", "emergency_if"]),
        (("desogestrel_pill", 28), [17], ["take_now", "backup", "emergency_if"]),
        (("patch", 21, 7), [17], ["leaflet", "emergency_if"]),
        (("combined_pill", 21, 7), [5, 6], None),
    ],
)
def test_a_rule_is_given_only_for_the_pills_that_its_source_covers(method, missed, expected):
    worker = using(*method)
    worker.tap("2026-03-16", "contraception", "new_patch")
    assert steps(missing(worker, *missed)) == expected


def test_a_missed_pill_with_no_method_recorded_points_to_the_leaflet():
    worker = Worker()
    worker.write("forgot my pill yesterday")
    assert steps(worker) == ["leaflet", "emergency_if"]


@pytest.mark.parametrize(("method", "hours"), [("progestogen_pill", 3), ("desogestrel_pill", 12)])
def test_a_late_mini_pill_is_given_its_own_window(method, hours):
    worker = using(method, 28)
    worker.tap(TODAY, "pill", "late")
    assert {"count": 2, "hours": hours} in (m["values"] for m in worker.view("next_steps")["lines"])


def test_a_missed_reminder_pill_is_no_slip():
    worker = missing(using("combined_pill", 21, 7, True, day="2026-03-26"), 24, 25)
    assert steps(worker) == ["reminder_pills", "in_a_break"]
    assert not worker.view("next_steps")["is_pressing"]


def test_two_missed_in_the_last_week_offer_to_skip_the_break():
    worker = using("combined_pill", 21, 7)
    worker.write("missed 2 pills")
    (choice,) = worker.view("next_steps")["choices"]
    worker.edit(*choice["edits"])
    assert worker.today()["method"]["wait"]["day"] == "2026-03-23"
    assert "skip_break" not in steps(worker)


@pytest.mark.parametrize(
    ("restart", "expected"),
    [
        ("2026-03-30", None),
        ("2026-03-31", ["carry_on", "stricter", "emergency_if_unsure"]),
        ("2026-04-02", ["carry_on", "backup", *EMERGENCY]),
    ],
)
def test_a_late_restart_counts_sex_in_the_break(restart, expected):
    worker = using("combined_pill", 21, 7, day=restart)
    worker.tap("2026-03-29", "sex", "unprotected")
    worker.write("started a new pack")
    assert steps(worker) == expected


def test_joining_in_the_middle_of_a_pack_is_no_late_start():
    worker = Worker()
    worker.tap("2026-02-20", "pill", "taken")
    pill = regimen("combined_pill", 21, 7)
    worker.do("set_method", id=None, regimen=pill, start="2026-02-12", end=None, pack_start=TODAY)
    assert steps(worker) is None


def test_a_start_that_is_put_right_is_not_late_where_pills_were_taken():
    worker = using("combined_pill", 21, 7, day="2026-04-01")
    worker.tap("2026-03-30", "pill", "taken")
    worker.tap("2026-03-31", "pill", "taken")
    worker.write("started a new pack")
    assert steps(worker) is None


@pytest.mark.parametrize(
    ("method", "day", "line", "first_steps"),
    [
        (("patch", 21, 7), "2026-03-05", "my patch fell off", ["put_on", "backup_if_long"]),
        (("patch", 21, 7), "2026-03-12", "changed my patch", ["new_cycle", "backup"]),
        (
            ("patch", 21, 7),
            "2026-03-26",
            "forgot to take my patch off",
            ["leaflet", "emergency_if"],
        ),
        (("ring", 21, 7), "2026-03-26", "haven't taken my ring out", ["leaflet", "emergency_if"]),
        (("injection", 84), "2026-05-25", "haven't had my depo", ["if_late", "emergency_if"]),
        (("ring", 21, 7), "2026-04-02", "put my new ring in", ["backup", "emergency_if"]),
        (("ring", 21, 7), "2026-03-05", "ring beriye geche", ["put_in", "backup_if_long"]),
        (("injection", 91), "2026-06-10", "nothing much", ["clinic", "emergency_if"]),
        (("injection", 91), "2026-06-20", "had my depo", ["clinic", "emergency_if"]),
        (("combined_pill", 21, 7), TODAY, "started my pill break", ["early_break", "emergency_if"]),
    ],
)
def test_every_method_has_steps_for_its_slips(method, day, line, first_steps):
    worker = using(*method, day=day)
    worker.write(line)
    assert steps(worker)[:2] == first_steps


@pytest.mark.parametrize("method", ["patch", "ring"])
def test_giving_a_schedule_is_no_habit_of_marking(method):
    worker = using(method, 21, 7)
    for worker.day in ("2026-03-12", "2026-03-19", "2026-04-02"):
        assert steps(worker) is None
    worker.tap("2026-03-30", "contraception", f"new_{method}")
    worker.day = "2026-04-09" if method == "patch" else "2026-04-30"
    assert steps(worker)[1] == "backup"


def test_unprotected_sex_is_answered_for_five_days_or_until_it_is_dealt_with():
    worker = Worker()
    worker.write("the condom split last night")
    assert steps(worker) == EMERGENCY
    worker.do("list_item", name="dismissed", item=worker.view("next_steps")["id"], on=True)
    assert steps(worker) is None

    worker.day = "2026-03-19"
    worker.tap(worker.day, "sex", "unprotected")
    assert steps(worker) == EMERGENCY
    worker.day = "2026-03-24"
    assert worker.view("next_steps")["lines"][0]["values"]["end"] == "2026-03-24"
    change = worker.write("took the morning after pill")
    assert steps(worker) is None
    worker.undo(change)
    worker.day = "2026-03-25"
    assert steps(worker) == ["too_late", "test_later"]


@pytest.mark.parametrize(
    ("stage", "start", "expected"),
    [
        ("trying_to_conceive", "2026-01-01", None),
        ("pregnancy", "2026-01-01", None),
        ("menopause", "2020-01-01", None),
        ("hormonal_contraception", "2026-01-01", None),
        ("hormonal_contraception", "2026-03-16", ["new_method", *EMERGENCY]),
        ("copper_iud", TODAY, None),
        ("postpartum", "2026-03-01", None),
        ("postpartum", "2026-02-20", EMERGENCY),
        ("pregnancy_loss", "2026-03-10", EMERGENCY),
        ("perimenopause", "2025-01-01", EMERGENCY),
    ],
)
def test_it_is_answered_only_where_a_pregnancy_is_possible_and_unsought(stage, start, expected):
    worker = Worker()
    worker.do("set_stage", id=None, stage=stage, start=start, end=None)
    worker.tap("2026-03-17", "sex", "unprotected")
    assert steps(worker) == expected


def test_an_iud_past_its_date_is_not_relied_on():
    worker = Worker()
    coil = regimen("copper_iud", renew_on="2026-01-01")
    worker.do("set_method", id=None, regimen=coil, start="2021-01-01", end=None)
    worker.tap(TODAY, "sex", "unprotected")
    assert steps(worker) == ["clinic", *EMERGENCY]


def test_after_emergency_contraception_the_pill_waits_for_the_pharmacist():
    worker = missing(using("combined_pill", 21, 7), 16, 17)
    worker.tap(TODAY, "medicine", "emergency_contraception")
    assert steps(worker) == ["after_emergency", "skip_break_after_emergency"]
    worker.edit(*worker.view("next_steps")["choices"][0]["edits"])
    assert steps(worker) == ["after_emergency"]


def test_a_patch_that_came_off_still_costs_the_break_after_emergency_contraception():
    worker = using("patch", 21, 7)
    worker.tap("2026-03-17", "contraception", "came_off")
    worker.tap(TODAY, "medicine", "emergency_contraception")
    assert steps(worker) == ["after_emergency", "skip_break_after_emergency"]


def test_the_steps_and_the_notice_name_one_day_to_test():
    worker = missing(using("combined_pill", 21, 7), 14, 15)
    worker.tap("2026-03-15", "sex", "unprotected")
    worker.tap("2026-03-17", "medicine", "emergency_contraception")

    def advised():
        last = worker.view("next_steps")["lines"][-1]
        return last["key"].removeprefix("health.steps."), last["values"]["date"]

    assert [each["notice"]["date"] for each in worker.today()["safety"]] == ["2026-04-07"]
    assert advised() == ("test_later", "2026-04-07")
    worker.tap(TODAY, "sex", "unprotected")
    assert advised() == ("test_again", "2026-04-08")


@pytest.mark.parametrize(
    ("last_period", "born", "expected"),
    [
        ("2026-03-02", 1972, EMERGENCY),
        ("2025-01-01", 1972, None),
        ("2025-01-01", 1980, EMERGENCY),
        ("2024-01-01", 1980, None),
    ],
)
def test_a_recorded_menopause_ends_the_advice_only_after_a_long_wait(last_period, born, expected):
    worker = Worker()
    worker.do("choose", choices={"type": "profile", "birth_year": born})
    worker.do("set_stage", id=None, stage="menopause", start=last_period, end=None)
    worker.tap(TODAY, "sex", "unprotected")
    assert steps(worker) == expected


def test_someone_who_cannot_conceive_is_told_only_how_to_carry_on():
    worker = missing(using("combined_pill", 21, 7), 16, 17)
    worker.do("choose", choices={"type": "profile", "pregnancy_possible": False})
    assert steps(worker) == ["take_latest"]


def test_nobody_is_told_that_they_are_protected():
    said = [str(text) for key, text in catalogue("en").items() if key.startswith("health.steps.")]
    assert len(said) > 20
    assert not [text for text in said if "protect" in text or "safe" in text]


def test_sex_on_the_day_of_an_emergency_pill_is_answered_for_either_order():
    worker = Worker()
    worker.write("unprotected sex, took plan b")
    assert steps(worker) == ["same_day"]
    first = worker.view("next_steps")["id"]
    worker.write("unprotected sex again")
    assert worker.view("next_steps")["id"] != first


def test_a_break_is_not_early_after_packs_that_were_run_together():
    worker = using("combined_pill", 21, 7, day="2026-03-26")
    worker.tap(TODAY, "contraception", "no_break")
    worker.tap("2026-03-26", "contraception", "break")
    assert steps(worker) is None
    assert "end_break" in steps(missing(worker, 21, 22))


def test_a_late_start_is_named_by_its_own_length():
    worker = missing(using("combined_pill", 21, 7, day="2026-04-02"), 20, 21)
    worker.write("started a new pack")
    assert worker.view("next_steps")["title"]["values"] == {"count": 3}


def test_a_check_of_an_iud_can_be_marked_from_its_schedule():
    worker = using("copper_iud")
    worker.write("can't feel my strings")
    [option] = worker.today()["method"]["options"]
    worker.edit(*option["edits"])
    assert (steps(worker), worker.today()["method"]["options"]) == (None, [])


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("Had sex last night. We didn't use anything.", "2026-03-17"),
        ("had sex the other night, condom split", "2026-03-16"),
        ("unprotected sex on Friday and Sunday", "2026-03-13"),
    ],
)
def test_the_advice_counts_from_the_day_of_the_sex(line, day):
    worker = Worker()
    worker.write(line)
    assert worker.view("next_steps")["lines"][0]["values"]["date"] == day


def test_a_missed_placebo_in_the_break_calls_for_no_emergency_contraception():
    worker = using("combined_pill", 24, 4, has_reminder_pills=True, day="2026-03-27")
    worker.write("missed a placebo pill")
    assert steps(worker) == ["reminder_pills", "in_a_break"]
