"""Plans, as the page makes and reads them."""

import json

import pytest

from tests.engine.doors.worker import RefusedError, Worker

STARTS = ("2025-11-11", "2025-12-09", "2026-01-06", "2026-02-03", "2026-03-03")


@pytest.fixture
def worker():
    """Five-day periods, 28 days apart. Today is 18 March, and the next is due on the 31st."""
    worker = Worker()
    for start in STARTS:
        end = f"{start[:8]}{int(start[8:]) + 4:02}"
        worker.do("mark_days", first=start, last=end)
        worker.tap(end, "period_end")
    return worker


def add(worker, start, end, name="Holiday", id=None):
    return worker.do("set_plan", id=id, name=name, start=start, end=end)


def outlook(worker, start, end):
    return worker.view("plan_outlook", start=start, end=end)


def names(worker):
    return [plan["name"] for plan in worker.view("plans")]


# The chance


def test_the_chance_is_high_on_the_days_that_are_due_and_low_between(worker):
    assert outlook(worker, "2026-03-30", "2026-04-05")["ahead"]["chance"] > 0.85
    assert outlook(worker, "2026-04-13", "2026-04-19")["ahead"]["chance"] < 0.15


def test_the_chance_follows_a_period_that_comes_late(worker):
    add(worker, "2026-05-05", "2026-05-09")
    before = worker.view("plans")[0]["outlook"]["ahead"]["chance"]
    worker.day = "2026-04-07"
    worker.start("2026-04-07")
    assert before < 0.4 < 0.7 < worker.view("plans")[0]["outlook"]["ahead"]["chance"]


def test_the_swell_is_the_calendars_chances_around_the_plan(worker):
    ahead = outlook(worker, "2026-04-02", "2026-04-04")["ahead"]
    days = worker.view("calendar", first="2026-04-02", last="2026-04-04")["days"]
    assert ahead["swell_from"] == "2026-03-19"
    assert ahead["swell"][ahead["first"] : ahead["last"] + 1] == pytest.approx(
        [view["bleeding_chance"] for view in days.values()], abs=0.006
    )


def test_a_year_ahead_is_the_limit(worker):
    assert 0 < outlook(worker, "2027-03-12", "2027-03-19")["ahead"]["chance"] < 1
    too_far = outlook(worker, "2027-03-12", "2027-03-20")
    assert (too_far["ahead"], too_far["no_chance"]) == (None, "too_far")


@pytest.mark.parametrize(
    ("stage", "reason"),
    [
        ("hormonal_contraception", "hormonal_contraception"),
        ("pregnancy", "pregnant"),
        ("menopause", "postmenopausal"),
        ("postpartum", "after_pregnancy"),
    ],
)
def test_where_no_period_is_forecast_the_plan_says_why(worker, stage, reason):
    worker.do("set_stage", id=None, stage=stage, start="2026-03-10", end=None)
    shown = outlook(worker, "2026-04-01", "2026-04-08")
    assert (shown["ahead"], shown["no_chance"]) == (None, reason)


def test_without_a_recent_period_there_is_no_chance(worker):
    assert outlook(Worker(), "2026-04-01", "2026-04-08")["no_chance"] == "no_history"
    worker.day = "2028-01-01"
    assert outlook(worker, "2028-02-01", "2028-02-08")["no_chance"] == "no_recent_period"


# The count


def test_a_past_plan_counts_the_calendars_period_days(worker):
    worker.tap("2026-03-05", "flow", "none")
    worker.tap("2026-02-12", "flow", "spotting")
    days = worker.view("calendar", first="2026-02-06", last="2026-03-06")["days"]
    shown = outlook(worker, "2026-02-06", "2026-03-06")
    assert shown["count"]["period_days"] == 5  # 6 and 7 February, and 3, 4 and 6 March
    assert sum(view.get("bleeding") == "period" for view in days.values()) == 5
    assert (shown["is_past"], shown["ahead"], shown["no_chance"]) == (True, None, None)
    assert (shown["count"]["other_days"], shown["count"]["may_be_short"]) == (0, False)


def test_bleeding_that_is_no_period_is_counted_apart(worker):
    worker.tap("2026-03-03", "not_period")
    count = outlook(worker, "2026-03-01", "2026-03-10")["count"]
    assert (count["period_days"], count["other_days"]) == (0, 5)


def test_on_hormones_a_plan_counts_bleeding_unless_it_holds_a_period(worker):
    worker.do("set_stage", id=None, stage="hormonal_contraception", start="2026-03-10", end=None)
    worker.day = "2026-04-20"
    worker.start("2026-04-02")
    count = outlook(worker, "2026-04-01", "2026-04-08")["count"]
    assert (count["is_on_hormones"], count["other_days"]) == (True, 1)
    assert count["unended"] == ["2026-04-02"]
    assert outlook(worker, "2026-03-15", "2026-03-20")["count"]["is_on_hormones"]
    assert not outlook(worker, "2026-03-01", "2026-04-08")["count"]["is_on_hormones"]
    assert not outlook(worker, "2026-02-15", "2026-02-20")["count"]["is_on_hormones"]


def test_a_plan_under_way_has_a_count_and_a_chance_for_the_days_left(worker):
    shown = outlook(worker, "2026-03-01", "2026-03-22")
    assert (shown["is_past"], shown["count"]["period_days"]) == (False, 5)
    assert shown["ahead"]["chance"] < 0.1


def test_a_last_day_that_is_logged_leaves_no_chance_to_give(worker):
    worker.day = "2026-03-31"
    worker.start("2026-03-31")
    shown = outlook(worker, "2026-03-25", "2026-03-31")
    assert (shown["count"]["period_days"], shown["ahead"], shown["no_chance"]) == (1, None, None)


@pytest.mark.parametrize(
    ("start", "end", "days", "unended"),
    [
        ("2026-03-25", "2026-04-10", 1, ["2026-03-31"]),
        ("2026-04-02", "2026-04-10", 0, ["2026-03-31"]),  # it may have run into the plan
        ("2026-03-25", "2026-03-31", 1, []),  # its end would change nothing
        ("2026-04-14", "2026-04-18", 0, []),
    ],
)
def test_a_period_with_no_end_may_leave_the_count_short(worker, start, end, days, unended):
    worker.day = "2026-04-20"
    worker.start("2026-03-31")
    count = outlook(worker, start, end)["count"]
    assert (count["period_days"], count["unended"]) == (days, unended)
    assert count["may_be_short"] == bool(unended)


@pytest.mark.parametrize("closing", [("period_end",), ("flow", "none")])
def test_an_end_or_a_dry_day_settles_the_count(worker, closing):
    worker.day = "2026-04-20"
    worker.start("2026-03-31")
    worker.tap("2026-04-01", *closing)
    assert not outlook(worker, "2026-03-25", "2026-04-10")["count"]["may_be_short"]


def test_a_period_that_probably_went_unlogged_is_owned_up_to(worker):
    worker.do("clear_days", first="2026-01-06", last="2026-01-10")
    count = outlook(worker, "2026-01-01", "2026-01-20")["count"]
    assert (count["period_days"], count["may_miss_a_period"]) == (0, True)
    assert not outlook(worker, "2026-02-01", "2026-02-20")["count"]["may_be_short"]


def test_days_before_the_diary_are_unknown(worker):
    assert outlook(worker, "2025-10-01", "2025-11-12")["count"]["precedes_diary"]
    assert outlook(worker, "0001-01-01", "9999-12-31")["count"]["period_days"] == 25


# The record


def test_the_nearest_plans_come_first_and_the_past_ones_last(worker):
    for name, start, end in [
        ("old", "2025-12-01", "2025-12-02"),
        ("far", "2026-08-01", "2026-08-02"),
        ("recent", "2026-03-01", "2026-03-17"),
        ("soon", "2026-04-01", "2026-04-02"),
        ("now", "2026-03-10", "2026-03-18"),
    ]:
        add(worker, start, end, name)
    assert names(worker) == ["now", "soon", "far", "recent", "old"]


def test_a_plan_marks_its_days_and_changes_no_forecast(worker):
    before = worker.today()
    add(worker, "2026-03-19", "2026-03-20")
    days = worker.view("calendar", first="2026-03-18", last="2026-03-21")["days"]
    assert days == {day: {"plans": ["Holiday"]} for day in ("2026-03-19", "2026-03-20")}
    assert worker.today() == before


def test_saving_twice_makes_one_plan_and_each_change_can_be_undone(worker):
    add(worker, "2026-08-10", "2026-08-17")
    assert add(worker, "2026-08-10", "2026-08-17", " Holiday ")["count"] == 0
    [key] = worker.bodies("plan")
    renaming = add(worker, "2026-08-10", "2026-08-17", "Exams", key)
    deletion = worker.do("delete", id=key)
    assert names(worker) == []
    worker.undo(deletion)
    assert names(worker) == ["Exams"]
    worker.undo(renaming)
    assert names(worker) == ["Holiday"]


@pytest.mark.parametrize(
    ("name", "end", "refusal"),
    [(" ", "2026-08-17", "plan.unnamed"), ("Holiday", "2026-08-09", "ends_first")],
)
def test_a_plan_needs_a_name_and_days_in_order(worker, name, end, refusal):
    with pytest.raises(RefusedError, match=refusal):
        add(worker, "2026-08-10", end, name)


def test_a_plan_moved_on_two_devices_is_a_conflict_to_settle(worker):
    add(worker, "2026-08-10", "2026-08-17")
    other, [key] = Worker(worker.backup(), device="b"), worker.bodies("plan")
    add(worker, "2026-08-11", "2026-08-17", id=key)
    add(other, "2026-08-12", "2026-08-17", id=key)
    worker.merge(other.backup())
    [sides] = worker.conflicts()
    [theirs] = (side for side in sides if not side["is_ours"])
    worker.do("settle", record=key, part=theirs["part"], stamp=theirs["stamp"])
    assert (worker.conflicts(), worker.view("plans")[0]["start"]) == ([], "2026-08-12")


def test_the_json_export_holds_plans_and_the_csv_does_not(worker):
    add(worker, "2026-08-10", "2026-08-17")
    other = Worker(device="b")
    other.merge(json.loads(worker.view("export", records=worker.backup(), to="json"))["records"])
    assert other.view("plans") == worker.view("plans")
    assert "Holiday" not in worker.view("export", records=worker.backup(), to="csv")


@pytest.mark.parametrize(
    "damage", [{"name": 7}, {"start": "2026-02-30"}, {"end": None}, {"end": "2026-08-09"}]
)
def test_a_damaged_plan_is_refused(damage):
    [record] = add(Worker(), "2026-08-10", "2026-08-17")["records"]
    with pytest.raises(RefusedError, match=r"export\.invalid"):
        Worker().merge([{**record, "body": record["body"] | damage}])
