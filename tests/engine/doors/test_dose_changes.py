"""Courses that change, follow one another or overlap."""

import re
from datetime import date, timedelta

import pytest

from cyclecore.log.edits import edit
from cyclecore.model.symptoms.sides import days_across
from cyclecore.model.symptoms.turning_points import turning_points
from cyclecore.state import State
from tests.engine.doors.courses import accept, course, listed, offers
from tests.engine.doors.worker import TODAY, Worker, fact


def test_a_new_dose_leaves_the_earlier_days_as_they_were():
    worker = Worker()
    course(worker)
    accept(worker, *offers(worker, "upped my sertraline to 100mg"))
    assert listed(worker) == [
        ("Sertraline", TODAY, None, "100mg"),
        ("Sertraline", "2026-03-01", "2026-03-17", "50 mg"),
    ]
    assert offers(worker, "upped my sertraline to 100mg") == []


def test_a_new_dose_keeps_the_weekday_of_a_weekly_reminder():
    worker = Worker()
    course(worker, "Methotrexate", "2026-03-02")
    [key] = worker.bodies("treatment")
    weekly = {"topic": "course", "course": key, "time": "08:00", "repeat": "weekly", "title": ""}
    worker.do("set_reminder", id=None, reminder={"type": "reminder", **weekly})
    new = {"name": "Methotrexate", "form": "medicine", "start": TODAY, "end": None, "dose": "15 mg"}
    worker.do("change_treatment", id=key, **new)
    assert "DTSTART:20260323T08" in worker.ask("reminders_file", title="", author=worker.author())


def test_a_new_dose_that_changes_nothing_is_not_recorded():
    worker = Worker()
    course(worker)
    [key] = worker.bodies("treatment")
    same = {"name": "sertraline", "form": "medicine", "dose": "50mg", "end": None}
    assert worker.do("change_treatment", id=key, start=TODAY, **same)["records"] == []


@pytest.mark.parametrize("text", ["switched to continuous HRT", "started continuous HRT"])
def test_a_kind_of_hrt_that_is_named_is_the_one_offered(text):
    worker = Worker()
    course(worker, "Femoston", "2026-01-01", form="hrt_sequential", dose="")
    (offer,) = offers(worker, text)
    assert (offer["draft"]["form"], offer["draft"]["is_change"]) == ("hrt_continuous", True)


def raised(worker, start, dose):
    (key,) = [each["id"] for each in worker.view("treatments") if not each["body"]["end"]]
    given = {"name": "Sertraline", "form": "medicine", "start": start, "end": None, "dose": dose}
    worker.do("change_treatment", id=key, **given)
    return {"id": worker.view("treatments")[0]["id"], **given}


@pytest.mark.parametrize(("day", "eve"), [("03-07", "03-06"), ("03-14", "03-13")])
def test_the_dose_before_a_change_follows_when_that_is_moved_or_deleted(day, eve):
    worker = Worker()
    course(worker)
    change = raised(worker, "2026-03-10", "100 mg")
    worker.do("set_treatment", **change | {"start": f"2026-{day}"})
    assert [end for _, _, end, _ in listed(worker)] == [None, f"2026-{eve}"]
    worker.do("delete", id=change["id"])
    assert listed(worker) == [("Sertraline", "2026-03-01", None, "50 mg")]


def test_a_dose_that_is_stepped_up_has_one_start_to_compare_across():
    worker = Worker()
    course(worker, start="2026-01-01", dose="25 mg")
    worker.tap("2026-01-02", "symptom", "migraine")
    for start, dose in (("2026-01-08", "50 mg"), ("2026-01-15", "75 mg"), ("2026-03-01", "100 mg")):
        raised(worker, start, dose)
    points = turning_points(State.of(worker.engine._log, date.fromisoformat(TODAY)))
    assert [(str(day), turn) for day, turn, _ in points] == [
        ("2026-01-01", "began"),
        ("2026-03-01", "changed"),
    ]
    report = str(worker.view("report", options={}))
    assert "since 1 Jan 2026 · changed to 100 mg on 1 Mar 2026" in report
    assert "25 mg (1–7 Jan 2026); 50 mg (8–14 Jan 2026)" in report


def test_a_dose_that_changed_in_a_withheld_pregnancy_is_still_taken():
    worker = Worker()
    course(worker, start="2024-10-15")
    worker.do("set_stage", id=None, stage="pregnancy", start="2025-02-17", end="2025-11-20")
    raised(worker, "2025-06-01", "100 mg")
    options = {"withheld": ["pregnancy"], "words": {"Sertraline": True}}
    assert "since 15 Oct 2024 · changed to 100 mg" in worker.view("report", options=options)["body"]


def test_a_switch_of_medicine_stops_one_and_starts_the_other():
    worker = Worker()
    course(worker)
    found = offers(worker, "switched from sertraline to fluoxetine 20mg")
    assert {(each["change"], each["name"]) for each in found} == {
        ("stopped", "Sertraline"),
        ("started", "Fluoxetine"),
    }


def test_a_second_course_of_the_same_dose_is_no_change_to_the_first():
    worker = Worker()
    course(worker, "Amoxicillin", "2026-03-01", "2026-03-07")
    course(worker, "Amoxicillin", "2026-03-08", "2026-03-14")
    worker.do("delete", id=worker.view("treatments")[0]["id"])
    assert listed(worker) == [("Amoxicillin", "2026-03-01", "2026-03-07", "50 mg")]


def test_a_lines_warning_of_bleeding_follows_a_correction_of_the_hrt():
    worker = Worker()
    course(worker, "HRT", "2025-01-01", form="hrt_continuous")
    worker.write("spotting")
    assert [each["flag"] for each in worker.view("urgent")] == ["bleeding_on_hrt"]
    (held,) = worker.view("treatments")
    given = {name: held["body"][name] for name in ("name", "form", "end", "dose")}
    worker.do("set_treatment", id=held["id"], start="2026-03-01", **given)
    assert worker.view("urgent") == []


def test_short_courses_neither_end_a_long_one_nor_crowd_out_its_comparison():
    worker = Worker()
    worker.tap("2025-12-01", "symptom", "cramps")
    course(worker, "Naproxen", "2025-10-01", dose="250 mg")
    course(worker, "Naproxen", "2025-10-06", "2025-10-09", dose="500 mg")
    course(worker, "Laparoscopy", "2025-09-01", form="event")
    for month in ("2025-10", "2025-11", "2025-12", "2026-01", "2026-02", "2026-03"):
        course(worker, "Ponstan", f"{month}-01", f"{month}-04")
    report = worker.view("report", options={"first": "2025-08-01"})
    words = re.sub("<[^>]+>", "", report["body"])
    assert "Naproxen · 250 mg · since 1 Oct 2025Since" in words
    assert "Laparoscopy · 1 Sep 2025Since" in words


def test_the_first_page_leads_with_the_treatment_that_has_a_change_to_tell():
    worker, began = Worker(), date(2025, 11, 1)
    days = [began + timedelta(back) for back in range(-120, 137)]
    signs = ["migraine" if day < began and day.day % 2 else "acne" for day in days]
    worker.edit(
        *(
            edit("add_fact", fact=fact(str(d), "symptom", s))
            for d, s in zip(days, signs, strict=True)
        )
    )
    course(worker, "Topiramate", str(began))
    for name in ("Magnesium", "Riboflavin", "Iron"):
        course(worker, name, "2026-03-10")
    body = worker.view("report", options={})["body"]
    assert body.index("Topiramate") < body.index("changed from") < body.index("Riboflavin")


def test_since_starting_takes_in_the_days_after_a_change_of_dose():
    worker = Worker()
    worker.tap("2025-12-01", "symptom", "migraine")
    course(worker, start="2025-12-24")
    worker.do("set_treatment", **raised(worker, "2026-02-10", "100 mg") | {"end": "2026-03-15"})
    state = State.of(worker.engine._log, date.fromisoformat(TODAY))
    began, changed, stopped = turning_points(state)
    assert str(days_across(state, began)[1]) == "2026-03-15"
    assert days_across(state, stopped)[0] == changed.day
    assert days_across(state, changed)[0] == began.day
