"""What a line about contraception records: every gap that it tells of, and no act left undone."""

import pytest

from cyclecore.diary.grammar.acts import ACTS
from tests.engine.doors.methods import using
from tests.engine.doors.test_lasting_advice import MISSED, PATCH, PILL, RING, marked
from tests.engine.doors.test_next_steps import steps

THURSDAY = "2026-03-19"


def after(line, day=THURSDAY):
    named = {"patch": PATCH, "ring": RING, "depo": ("injection", 91)}
    worker = using(*next((named[name] for name in named if name in line), PILL), day=day)
    for change in ("2026-03-09", "2026-03-16") if "patch" in line else ():
        worker.tap(change, "contraception", "new_patch")
    worker.write(line)
    return worker


def acts(worker):
    return [act for act in ACTS if 19 in marked(worker, act)]


FORGOTTEN = [
    "forgot to put my new patch on", "forgot to put my new ring in", "forgot my new patch",
    "forgot to put on my new patch", "didn't put a new patch on", "forgot my new pack today",
    "haven't put my new ring in yet", "haven't put my patch back on", "forgot my new ring",
    "forgot to get my depo", "patch change korte vule gechi", "patch change korini",
    "new patch not on yet", "no new patch", "notun patch lagai ni", "ring was out for 2 days",
]  # fmt: skip
TO_COME = [
    "need to put my new ring in", "must put my new ring in", "need a new patch",
    "have to put a new patch on", "gotta put a new patch on", "bought a new patch",
    "remember to put my new ring in", "don't forget to put a new patch on", "new patch needed",
    "need a new pack today", "picked up my new pack today", "need to get my depo done",
    "time for a new patch", "patch change korte hobe", "new patch lagbe", "don't need a new patch",
    "need to go and put a new patch on", "must get my pill taken", "patch change day",
    "patch change every monday", "I've had depo for 3 years", "had depo before and hated it",
    "পিল খেতে ভুলে গেলে কী করব?", "heat patch fell off", "my wedding ring fell out",
]  # fmt: skip
DONE = [
    "new patch", "new patch on today", "put my new ring in", "had to put a new patch on",
    "remembered to put my new ring in", "forgot yesterday, put a new patch on today",
    "need coffee, took my pill", "went to the clinic and had my depo", "today new pack started",
    "patch change korlam", "took my pill, need to sleep",
]  # fmt: skip
GAPS = [
    "been off the pill for 5 days", "ring has been out since monday", "left my ring out overnight",
    "my patch has been off for 3 days", "missed 2 pills over the weekend", "no patch since friday",
    "forgot my new pack", "haven't taken my pill in days", "haven't taken my pill in 3 days",
    "missed 3 pills last week", "missed my pill the other day", "keep forgetting my pill",
    "my ring has been out for a week", "patch fell off a few days ago", "ran out of patches",
    "haven't taken my pill in 2 weeks", "missed my pills at the weekend",
    "৩ দিন ধরে পিল খাচ্ছি না", "forgot monday and tuesday's pills", "missed bc 2 days in a row",
    "forgot my pill 3 nights running", "I'm two pills behind", "গত দুই রাত পিল খাইনি",
    "patch half off",
]  # fmt: skip


@pytest.mark.parametrize("line", [*FORGOTTEN, *GAPS])
def test_a_stated_gap_is_answered_and_records_nothing_as_done(line):
    worker = after(line)
    assert acts(worker) == []
    assert "emergency_if" in steps(worker)
    assert worker.view("next_steps")["is_pressing"]


@pytest.mark.parametrize("line", TO_COME)
def test_what_is_needed_or_intended_is_not_recorded(line):
    assert {value for day, _, value in after(line).facts() if day == THURSDAY} <= {"unsure"}


@pytest.mark.parametrize("line", DONE)
def test_what_was_done_is_recorded(line):
    assert len(acts(after(line))) == 1


@pytest.mark.parametrize(
    ("line", "day", "days"),
    [
        ("forgot my pill all weekend", THURSDAY, [14, 15]),
        ("forgot my pill all weekend", "2026-03-15", [14, 15]),
        ("forgot my pill all weekend", "2026-03-14", [14]),
        ("missed 2 pills over the weekend", THURSDAY, [14, 15]),
        ("missed my pill over the weekend", THURSDAY, []),
        ("haven't taken my pill in 3 days", THURSDAY, [16, 17, 18]),
    ],
)
def test_only_the_days_that_a_line_fixes_are_marked(line, day, days):
    assert marked(after(line, day), MISSED) == days


@pytest.mark.parametrize(
    "line", ["আজকের পিল এখনো খাইনি, রাতে খাব", "ekhono pill khai nai", "not taken pill yet"]
)
def test_a_pill_that_is_yet_to_be_taken_is_not_missed(line):
    worker = using("progestogen_pill", 28)
    before = worker.facts()
    worker.write(line)
    assert worker.facts() == before


@pytest.mark.parametrize("line", ["forgot my pill", "stopped the pill", "stopped the patch"])
@pytest.mark.parametrize("device", ["implant", "hormonal_iud"])
def test_a_pill_or_a_patch_is_no_news_of_a_device(device, line):
    worker = using(device)
    worker.write(line, id="line")
    assert worker.facts() == []
    assert not worker.view("guesses", id="line", text=line, date_order=None)["offers"]


def test_the_next_strip_of_a_long_run_leaves_its_break_where_it_was():
    worker = using("combined_pill", 63, 7, day="2026-03-23")
    worker.write("started a new pack")
    assert worker.today()["method"]["place"] == {"key": "pill", "count": 22, "of": 63}
    assert ("2026-03-23", "pill", "taken") in worker.facts()


@pytest.mark.parametrize(
    ("method", "line"),
    [
        (("injection", 91), "got my shot today (covid booster)"),
        (("injection", 91), "had my injection for hay fever"),
        (("combined_pill", 21, 7), "গ্যাসের বড়ি খেয়েছি"),
        (("combined_pill", 21, 7), "প্রেসারের বড়ি খেতে ভুলে গেছি"),
        (("combined_pill", 21, 7), "forgot my pill for thyroid"),
    ],
)
def test_another_injection_or_tablet_marks_nothing(method, line):
    worker = using(*method)
    before = worker.facts()
    worker.write(line)
    assert worker.facts() == before
