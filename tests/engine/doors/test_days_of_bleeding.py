"""A line that tells of several days of bleeding."""

import pytest

from tests.engine.doors.worker import TODAY, Worker, fact

MONDAY, TUESDAY = "2026-03-16", "2026-03-17"


def asked(worker):
    held = (each for _, each in worker.stored_facts() if each.get("standing") == "proposed")
    return sorted(held, key=lambda each: (each["kind"] == "flow", each["day"]))


def say_yes(worker, held, day=None):
    said = fact(day or held["day"], held["kind"], held["value"])
    worker.do("correct_fact", entry="line", id=held["id"], fact=said)


@pytest.mark.parametrize(
    "line",
    [
        "heavy bleeding since Monday",
        "bleeding for 3 days",
        "তিন দিন ধরে রক্ত যাচ্ছে",
        "period started Monday, heavy today",
    ],
)
def test_one_yes_opens_the_period_on_its_first_day(line):
    worker = Worker()
    worker.write(line, id="line")
    assert worker.facts() == []
    say_yes(worker, asked(worker)[0])
    assert asked(worker) == []
    bleed = worker.view("day", day=TODAY)["bleed"]
    assert (bleed["start"], bleed["last_day"]) == (MONDAY, TODAY)


def test_a_yes_answers_for_no_earlier_day():
    worker = Worker()
    worker.write("heavy bleeding since Monday", id="line")
    say_yes(worker, asked(worker)[1])
    assert [held["day"] for held in asked(worker)] == [MONDAY]
    assert worker.facts() == [(TUESDAY, "flow", "heavy"), (TODAY, "flow", "heavy")]


@pytest.mark.parametrize(
    "line", ["spotting a bit", "spotting a lot and cramping", "spotting the whole day"]
)
def test_spotting_in_a_pregnancy_warns_however_much_it_is(line):
    worker = Worker()
    worker.do("date_pregnancy", dating={"weeks": 8, "days": 0})
    worker.write(line)
    assert "bleeding_in_pregnancy" in [each["flag"] for each in worker.view("urgent")]
