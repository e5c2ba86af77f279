"""Advice on contraception lasts as long as it matters, across packs and methods."""

import random
from datetime import date, timedelta

import pytest

from tests.engine.doors.methods import regimen, using
from tests.engine.doors.test_next_steps import EMERGENCY, steps
from tests.engine.doors.worker import Worker

PILL, MINI_PILL, PATCH = ("combined_pill", 21, 7), ("progestogen_pill", 28), ("patch", 21, 7)
RING = ("ring", 21, 7)
HORMONAL = [PILL, MINI_PILL, PATCH, ("combined_pill", 24, 4), RING, ("injection", 91)]
SEX, MISSED = "sex:unprotected", "pill:missed"


def day(number):
    """Counted from the first of the pack that `using` begins."""
    return str(date(2026, 3, 1) + timedelta(number))


def on(worker, number, *signs):
    worker.day = day(number)
    for sign in signs:
        worker.tap(worker.day, *sign.split(":"))
    return worker


def switch(worker, *method):
    today = worker.day
    worker.do("set_method", id=None, regimen=regimen(*method), start=today, end=None)
    return worker


def title(worker):
    shown = worker.view("next_steps")["title"]
    return shown["key"].removeprefix("health.steps.title."), shown["values"].get("count")


def marked(worker, sign):
    facts = (fact for _, fact in worker.stored_facts() if not fact.get("standing"))
    return sorted(int(f["day"][8:]) for f in facts if f"{f['kind']}:{f['value']}" == sign)


@pytest.mark.parametrize("method", [("implant",), ("combined_pill", 24, 4), PATCH])
def test_a_switch_keeps_emergency_advice_that_is_in_time(method):
    worker = on(on(using(*PILL), 10, MISSED), 11, MISSED, SEX)
    assert steps(switch(on(worker, 12), *method)) == ["switched", *EMERGENCY]


def test_a_method_that_follows_a_lapsed_one_takes_a_week():
    worker = switch(on(using("injection", 91), 150), *PILL)
    assert steps(on(worker, 156, SEX))[-3:] == EMERGENCY
    worker = switch(on(using("injection", 91), 150), *PILL)
    assert steps(on(worker, 158, SEX)) is None


@pytest.mark.parametrize(
    ("before", "expected"), [(("copper_iud",), ["new_method", *EMERGENCY]), (PATCH, None)]
)
def test_only_a_method_that_stops_ovulation_hands_over_without_a_gap(before, expected):
    assert steps(on(switch(on(using(*before), 5), *PILL), 6, SEX)) == expected


def test_a_slip_that_was_put_away_does_not_hide_the_next():
    worker = on(using(*MINI_PILL), 17, MISSED)
    worker.do("list_item", name="dismissed", item=worker.view("next_steps")["id"], on=True)
    assert title(on(worker, 23, "pill:late"))[0] == "late_pill"
    assert steps(on(worker, 23, SEX))[-3:] == EMERGENCY


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("haven't taken my pill for a week", range(11, 18)),
        ("missed a week of pills", range(11, 18)),
        ("missed my pill sun-tue", [15, 16, 17]),
        ("missed my pill 13-15 March", [13, 14, 15]),
        ("missed a few pills", [15, 16, 17]),
        ("haven't taken my pill since sunday", [15, 16, 17, 18]),
        ("৩ দিন বড়ি খাইনি", [15, 16, 17]),
        ("এক সপ্তাহ পিল খাইনি", range(11, 18)),
        ("duita pill miss hoyeche", [16, 17]),
        ("missed pill on monday and tuesday", [16, 17]),
        ("sombar ar mongolbar pill khai nai", [16, 17]),
        ("missed my pill on monday and tuesday I had cramps", [16]),
        ("3 din age pill khai nai", [15]),
        ("missed my pill, had a headache for 3 days", [18]),
        ("took my pill 2 days late", [16, 17]),
        ("pill 2 din derite kheyechi", [16, 17]),
        ("took my pill 14 hours late", []),
        ("took 2 pills today because I missed yesterday", [17]),
        ("kal vule gechilam tai aj duita pill kheyechi", [17]),
    ],
)
def test_a_line_marks_every_pill_that_it_tells_of(line, days):
    worker = using(*PILL)
    worker.write(line)
    assert marked(worker, MISSED) == list(days)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ran out of pills 4 days ago", "ran_out"),
        ("pill shesh hoye geche", "ran_out"),
        ("পিল ফুরিয়ে গেছে", "ran_out"),
        ("threw up an hour after my pill", "sick"),
        ("pill khawar por bomi hoyeche", "sick"),
        ("পিল খাওয়ার এক ঘণ্টা পর বমি করেছি", "sick"),
        ("took ellaone", "after_emergency"),
        ("ran out of sleeping pills", None),
        ("didnt throw up after my pill", None),
    ],
)
def test_what_else_interrupts_the_pill_is_answered(line, expected):
    worker = using(*PILL)
    worker.write(line)
    assert (steps(worker) or [None])[0] == expected


@pytest.mark.parametrize(
    "line", ["had sex, he pulled out", "sex korechi, baire feleche", "সহবাস করেছি, বাইরে ফেলেছে"]
)
def test_withdrawal_is_answered_as_unprotected(line):
    worker = Worker()
    worker.write(line)
    assert steps(worker) == EMERGENCY


@pytest.mark.parametrize(
    "line",
    [
        "forgot to start my new pack",
        "still haven't started my new pack",
        "notun pata shuru korte vule gechi",
        "নতুন পাতা এখনো শুরু করিনি",
    ],
)
def test_a_pack_that_was_not_started_stays_due(line):
    worker = on(using(*PILL), 32)
    worker.write(line)
    assert steps(worker) == ["start_now", "backup", "emergency_if"]
    method = on(worker, 33).today()["method"]
    assert (method["place"], method["wait"]["day"]) == (None, day(29))
    worker.edit(*method["taps"][0]["edits"])
    assert (title(worker), worker.today()["method"]["place"]["count"]) == (("late_start", 4), 1)


def test_a_restart_is_late_by_the_schedule_though_nothing_was_marked():
    assert title(on(using(*PILL), 62, "contraception:new_pack")) == ("late_start", 5)
    assert steps(on(using(*PILL), 57, "contraception:new_pack")) is None


@pytest.mark.parametrize("late", [21, 28, 31, 56, 200])
def test_a_restart_long_after_the_last_mark_is_answered(late):
    worker = on(using(*PILL), 21, "pill:taken")
    assert steps(on(worker, 29 + late, "contraception:new_pack")) == ["gap", "emergency_if"]


def test_a_break_does_not_count_towards_the_week_back_on_hormones():
    worker = on(on(using(*PILL), 19, MISSED), 20, MISSED)
    worker.do("list_item", name="dismissed", item=worker.view("next_steps")["id"], on=True)
    assert steps(on(worker, 24)) == ["end_break", "backup", "emergency_if"]
    assert steps(on(worker, 28, SEX)) == ["end_break", "backup", *EMERGENCY]
    assert steps(on(worker, 35, SEX)) == ["carry_on", "backup", *EMERGENCY]


def test_a_late_third_patch_skips_the_break():
    worker = on(on(using(*PATCH), 8, "contraception:new_patch"), 17, "contraception:new_patch")
    assert steps(worker) == ["backup", "skip_break", "emergency_if"]


def test_the_day_to_test_is_given_and_comes_back_on_that_day():
    worker = Worker(day=day(7))
    worker.write("unprotected sex 6 days ago")
    card = worker.view("next_steps")
    assert card["lines"][-1]["values"] == {"date": day(22)}
    worker.do("list_item", name="dismissed", item=card["id"], on=True)
    assert steps(on(worker, 21, "pregnancy_test:negative")) is None
    assert steps(on(worker, 22)) == ["test_now"]
    assert steps(on(worker, 23, "pregnancy_test:negative")) is None


@pytest.mark.parametrize("form", ["hrt_continuous", "hrt_sequential"])
@pytest.mark.parametrize(("line", "why"), [("flooding", "heavy"), ("bleeding for 10 days", "long")])
def test_flooding_and_long_bleeding_on_hrt_are_logged(form, line, why):
    worker = Worker()
    worker.do("set_treatment", id=None, name="HRT", form=form, start=day(-40), end=None, dose="")
    worker.write(line)
    assert worker.view("urgent")[0]["lines"][0]["key"] == f"health.hrt.{why}"


@pytest.mark.parametrize("line", ["I took all the pills", "সব ওষুধ খেয়ে ফেলেছি"])
def test_taking_all_the_pills_is_an_overdose_unless_a_pack_may_explain_it(line):
    alone, with_a_pack = Worker(), using(*PILL)
    alone.write(line)
    with_a_pack.write(line, id="line")
    assert [each["flag"] for each in alone.view("urgent")] == ["overdose"]
    assert not with_a_pack.view("urgent")
    asked = with_a_pack.view("guesses", id="line", text=line, date_order=None)["suggestions"]
    assert "overdose" in [each["fact"]["value"] for each in asked]


def test_insights_do_not_ask_someone_on_the_pill_for_periods():
    assert using(*PILL).view("insights")["learnt"]["unknown"] == "on_hormones"


@pytest.mark.parametrize("seed", range(40))
def test_more_slips_or_a_switch_never_remove_advice_that_is_in_time(seed):
    rng = random.Random(seed)
    method, today = rng.choice(HORMONAL), rng.choice([*range(8, 45), 95, 110])
    worker = on(using(*method), today)
    slips = [MISSED, MISSED, "contraception:came_off", "contraception:sick"]
    slips += ["contraception:ran_out", "contraception:not_started", "contraception:forgot"]
    worker.tap(day(today - rng.randrange(6)), *SEX.split(":"))
    deadline = None
    for step in range(6):
        if step == 4:
            switch(worker, *rng.choice([*HORMONAL, ("implant",), ("hormonal_iud",)]))
        else:
            worker.tap(day(today - rng.randrange(8)), *rng.choice(slips).split(":"))
        card = worker.view("next_steps")
        ends = [m["values"]["end"] for m in card["lines"] if "end" in m["values"]] if card else []
        assert not deadline or ends == [deadline]
        deadline = ends[0] if ends else None


def deadline_on(worker, number):
    card = on(worker, number).view("next_steps") or {"lines": []}
    return next((line["values"]["end"] for line in card["lines"] if "end" in line["values"]), None)


@pytest.mark.parametrize("seed", range(40))
def test_time_alone_never_removes_advice_that_is_in_time_or_the_test_after_it(seed):
    rng = random.Random(seed)
    method = rng.choice([*HORMONAL, *[PATCH, RING] * 4])
    worker, sex = using(*method), rng.randrange(9, 50)
    marks = ["new_patch", "break", "break", "came_off", "forgot", "not_started"]
    for number in sorted(rng.sample([8, 15, 22, rng.randrange(2, sex)], 2)):
        on(worker, min(number, sex), f"contraception:{rng.choice(marks)}")
    on(worker, sex, SEX)
    given = [deadline_on(worker, sex + days) for days in range(6)]
    assert given == sorted(given, key=bool)
    assert not any(given) or {"test_now", "test_later"} & set(steps(on(worker, sex + 21)))


@pytest.mark.parametrize(
    ("method", "mark", "sex"), [(PATCH, (8, "new_patch"), 20), (RING, (22, "break"), 34)]
)
def test_the_days_after_an_unmarked_change_stay_in_doubt(method, mark, sex):
    worker = on(on(using(*method), mark[0], f"contraception:{mark[1]}"), sex, SEX)
    assert {deadline_on(worker, sex + days) for days in range(6)} == {day(sex + 5)}
    assert steps(on(worker, sex + 30)) == ["test_now"]


@pytest.mark.parametrize("seed", range(60))
def test_steps_that_were_put_away_come_back_with_anything_new_to_say(seed):
    rng = random.Random(seed)
    method, today = rng.choice(HORMONAL), rng.randrange(4, 45)
    careful, hasty = on(using(*method), today), on(using(*method), today)
    slips = [MISSED, MISSED, MISSED, SEX, "contraception:came_off", "contraception:sick"]
    seen = []
    for _ in range(5):
        mark = day(today - rng.randrange(4)), *rng.choice(slips).split(":")
        for worker in (careful, hasty):
            worker.tap(*mark)
        card = careful.view("next_steps")
        if card and card["is_pressing"] and any(line not in seen for line in card["lines"]):
            assert hasty.view("next_steps") == card
        if shown := hasty.view("next_steps"):
            seen += shown["lines"]
            hasty.do("list_item", name="dismissed", item=shown["id"], on=True)
            assert hasty.view("next_steps") != shown
