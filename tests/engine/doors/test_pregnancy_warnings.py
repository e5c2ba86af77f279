"""Warnings follow a pregnancy however it was told of, and go if it is taken back."""

import json
from datetime import date, timedelta

import pytest

from cyclecore.resources import ROOT
from tests.engine.doors.worker import TODAY, Worker


def flags(worker):
    return {message["flag"] for message in worker.view("urgent")}


def test_a_positive_test_of_a_vague_day_is_asked_about_and_no_takes_back_its_warnings():
    worker = Worker()
    worker.write("positive pregnancy test a few days ago")
    ((entry, test),) = worker.stored_facts()
    assert (test["day"], test["standing"]) == ("2026-03-15", "proposed")
    worker.write("spotting. chest pain and can't breathe")
    flags = {message["flag"] for message in worker.view("urgent")}
    worker.do("remove_fact", entry=entry, id=test["id"])
    left = {message["flag"] for message in worker.view("urgent")}
    assert left
    assert "bleeding_in_pregnancy" in flags - left
    assert (TODAY, "flow", "spotting") in worker.facts()


def test_a_pregnancy_that_was_only_written_of_raises_its_warnings_until_it_is_taken_back():
    worker = Worker(day="2026-03-10")
    worker.write("I'm pregnant!", id="news")
    worker.day = TODAY
    worker.write("spotting, and a severe headache")
    assert flags(worker) == {"bleeding_in_pregnancy", "pregnancy_headache"}
    deleted = worker.do("delete", id="news")
    assert flags(worker) == set()
    worker.undo(deleted)
    assert flags(worker) == {"bleeding_in_pregnancy", "pregnancy_headache"}


def test_a_confirmed_test_takes_its_warnings_with_it_but_a_period_after_it_does_not():
    def warned():
        worker = Worker(day="2026-03-10")
        worker.write("positive pregnancy test", id="test")
        worker.confirm()
        worker.day = TODAY
        worker.write("bleeding, and a severe headache")
        return worker

    mistaken, bleeding = warned(), warned()
    mistaken.do("delete", id="test")
    bleeding.start(TODAY)
    assert flags(mistaken) == set()
    assert "pregnancy_headache" in flags(bleeding)


@pytest.mark.parametrize(("weeks", "warns"), [(12, False), (28, True), (39, False)])
def test_a_recorded_pregnancy_takes_the_place_of_the_line_and_dates_its_cramps(weeks, warns):
    worker, start = Worker(), date.fromisoformat(TODAY) - timedelta(weeks=weeks)
    worker.write("I'm pregnant")
    worker.do("set_stage", id=None, stage="pregnancy", start=str(start), end=None)
    worker.tap(TODAY, "symptom", "cramps")
    assert worker.facts() == [(TODAY, "symptom", "cramps")]
    assert flags(worker) == ({"pain_in_pregnancy"} if warns else set())


def test_each_sign_that_is_listed_warns_in_the_words_of_the_list():
    worker = Worker()
    worker.do("set_stage", id=None, stage="pregnancy", start="2025-09-03", end=None)
    words = json.loads((ROOT / "locales/en/pregnancy.json").read_bytes())
    signs = [words[sign["key"]] for sign in worker.today()["life"]["warning_signs"]["signs"]]
    signs.remove(words["health.sign.blood_pressure"])  # which gives limits, and no reading
    for sign in signs:
        written = worker.write(sign)
        assert flags(worker), sign
        worker.undo(written)


@pytest.mark.parametrize(
    "line",
    [
        "I think I'm having a miscarriage",
        "am I having a miscarriage?",
        "I think I lost the baby",
        "scared I'm losing the baby",
    ],
)
def test_a_miscarriage_that_is_feared_warns_and_ends_nothing(line):
    worker = Worker()
    worker.do("set_stage", id=None, stage="pregnancy", start="2026-01-20", end=None)
    worker.write(line, id="line")
    assert flags(worker) == {"miscarriage_signs"}
    assert worker.view("guesses", id="line", text=line, date_order=None)["offers"] == []


@pytest.mark.parametrize(
    ("line", "kind"),
    [("did a clearblue and it was positive!!", "pregnancy_test"), ("peak on clearblue", "lh")],
)
def test_a_clearblue_is_asked_about_as_a_pregnancy_test_unless_it_peaked(line, kind):
    worker = Worker()
    worker.write(line)
    assert [held["kind"] for _, held in worker.stored_facts()] == [kind]


@pytest.mark.parametrize(
    ("line", "warns"), [("very puffy hands", True), ("scared of miscarrying", False)]
)
def test_a_sign_warns_in_other_words_but_a_fear_is_no_sign(line, warns):
    worker = Worker()
    worker.do("date_pregnancy", dating={"weeks": 21, "days": 0})
    worker.write(line)
    assert bool(worker.view("urgent")) == warns
