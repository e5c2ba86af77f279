"""The person's own medicines, courses and events: tapped, written, exported and merged."""

from datetime import date

import pytest

from cyclecore.log.edits import edit
from cyclecore.log.notebook import Notebook
from cyclecore.state import State
from tests.engine.doors.courses import accept, course, listed, offers
from tests.engine.doors.worker import TODAY, RefusedError, Worker, fact


def said(worker):
    return {(held["kind"], held["value"], held["amount"]) for _, held in worker.stored_facts()}


def having(*medicines):
    worker = Worker()
    worker.edit(*(edit("add_medicine", name=name) for name in medicines))
    return worker


def imported(worker, tmp_path, text):
    (path := tmp_path / "log.csv").write_text(text, encoding="utf-8")
    preview = worker.view("preview_import", path=str(path), choices={})
    worker.do("take_in", bodies=preview["bodies"])
    return preview


# Single doses


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("took 2 buscopan", {("medicine", "antispasmodic", 2)}),
        ("duita napa khelam", {("medicine", "paracetamol", 2)}),
        ("২টা বাসকোপ্যান খেয়েছি", {("medicine", "antispasmodic", 2)}),
        ("day 2 ibuprofen helped", {("medicine", "nsaid", None)}),
        ("took half an amitrip", {("medicine", "Amitrip", 0.5)}),
        ("amitrip 2 ta kheyechi", {("medicine", "Amitrip", 2)}),
        ("took 2 amitrip 10mg", {("medicine", "Amitrip", 2), ("dose", "Amitrip", 20)}),
        ("Levo 25 mcg", {("medicine", "Levo", None), ("dose", "Levo", 0.025)}),
        ("took 500 amitrip", {("medicine", "Amitrip", None)}),
        ("forgot my levo", set()),
        ("bought amitrip", set()),
        ("stopped amitrip", set()),
        ("my sister took levo", set()),
    ],
)
def test_a_dose_is_read_with_its_amount(text, facts):
    worker = having("Amitrip", "Levo")
    worker.write(text)
    assert said(worker) == facts


@pytest.mark.parametrize("by", ["tap", "line"])
def test_an_own_name_for_emergency_contraception_still_counts_as_that(by):
    worker = having("Norix", "Buscopan")
    for name in ("Norix", "Buscopan"):
        worker.tap(TODAY, "medicine", name) if by == "tap" else worker.write(f"took {name}")
    assert {value for _, value, _ in said(worker)} == {
        "Norix",
        "Buscopan",
        "emergency_contraception",
    }


def test_a_name_is_listed_once_however_it_is_written_and_leads_most_used():
    worker = having("Vitamin  D", "vitamin d", "Iron")
    assert worker.bodies()["settings/custom_medicines"]["custom_medicines"] == ["Vitamin D"]
    assert worker.today()["most_used"][0] == fact(TODAY, "medicine", "Vitamin D")


def test_a_medicine_becomes_a_habit_but_emergency_contraception_never_shows_unasked():
    worker = Worker()
    worker.write("took the morning after pill and a triptan", day="2026-03-10")
    values = [chip["value"] for chip in worker.today()["most_used"]]
    assert (values[0], "emergency_contraception" in values) == ("triptan", False)


def test_a_word_can_be_taught_to_mean_an_own_medicine():
    worker = having("Sertraline")
    worker.do("teach", phrase="happy pill", kind="medicine", value="Sertraline")
    worker.write("took my happy pill")
    assert said(worker) == {("medicine", "Sertraline", None)}


def test_a_medicine_that_is_not_listed_is_a_question_until_it_is_tapped():
    worker = Worker()
    (offer,) = offers(worker, "took 2 zyxorin 20mg")
    assert not said(worker)
    worker.edit(*offer["edits"])
    assert said(worker) == {("medicine", "Zyxorin", 2), ("dose", "Zyxorin", 40)}
    worker.write("zyxorin", day="2026-03-17")
    assert ("2026-03-17", "medicine", "Zyxorin") in worker.facts()


def test_a_dose_goes_with_its_medicine():
    worker = having("Levo")
    worker.write("levo 25 mcg")
    worker.do("take_back", fact=fact(TODAY, "medicine", "Levo"))
    assert not said(worker)


@pytest.mark.parametrize("count", [0, -1, 21])
def test_an_impossible_count_is_refused(count):
    with pytest.raises(RefusedError, match="out_of_range"):
        Worker().tap(TODAY, "medicine", "nsaid", count)


# Courses


@pytest.mark.parametrize(
    ("text", "name", "form", "start", "dose"),
    [
        ("started sertraline 50mg today", "Sertraline", "medicine", TODAY, "50mg"),
        ("Started Citalopram yesterday", "Citalopram", "medicine", "2026-03-17", ""),
        ("started taking iron tablets on Monday", "Iron tablets", "medicine", "2026-03-16", ""),
        ("started hrt", "HRT", "hrt", TODAY, ""),
        ("aj theke sertraline 50mg khawa shuru korlam", "Sertraline", "medicine", TODAY, "50mg"),
        ("আজ সারট্রালিন ৫০ মিগ্রা খাওয়া শুরু করলাম", "সারট্রালিন", "medicine", TODAY, "৫০ মিগ্রা"),
        ("had a laparoscopy yesterday", "Laparoscopy", "event", "2026-03-17", ""),
        ("গতকাল অপারেশন হয়েছে", "অপারেশন", "event", "2026-03-17", ""),
        ("gave up caffeine", "Gave up caffeine", "event", TODAY, ""),
    ],
)
def test_a_course_in_a_line_is_offered_and_not_stored(text, name, form, start, dose):
    worker = Worker()
    (offer,) = offers(worker, text)
    draft = offer["draft"]
    assert (draft["name"], draft["form"], draft["start"], draft["dose"]) == (
        name,
        form,
        start,
        dose,
    )
    assert not listed(worker)


@pytest.mark.parametrize(
    "text",
    [
        "I should start sertraline", "my mum started HRT", "started yoga", "started the pill",
        "surgery next week", "haven't stopped the metformin", "hrt bondho korini",
        "ami sertraline shuru korbo", "changed my hrt patch", "had chicken 200 g",
        "took napa, bleeding stopped",
    ],
)  # fmt: skip
def test_no_course_is_offered_for(text):
    assert offers(Worker(), text) == []


@pytest.mark.parametrize("text", ["stopped the HRT", "hrt bondho korechi", "এইচআরটি বন্ধ করেছি"])
def test_stopping_the_hrt_ends_the_course_whatever_it_is_called(text):
    worker = Worker()
    course(worker)
    course(worker, "Femoston", "2026-01-01", form="hrt_sequential", dose="")
    (offer,) = offers(worker, text)
    accept(worker, offer)
    assert listed(worker)[1] == ("Femoston", "2026-01-01", TODAY, "")
    assert offers(worker, text) == []


def test_a_course_is_known_by_its_own_name():
    worker = Worker()
    course(worker, "Blue tablets")
    assert [offer["change"] for offer in offers(worker, "came off the blue tablets")] == ["stopped"]
    assert offers(worker, "started blue tablets 50mg") == []


def test_a_day_shows_its_courses_and_what_happened_on_it():
    worker = Worker()
    course(worker, end="2026-03-10")
    course(worker, "Laparoscopy", "2026-03-05", form="event")

    def on(day):
        return [(v["body"]["name"], v["day_number"]) for v in worker.ask("treatments_on", day=day)]

    assert on("2026-03-05") == [("Laparoscopy", None), ("Sertraline", 5)]
    assert on("2026-03-10") == [("Sertraline", 10)]
    assert on("2026-02-28") == on("2026-03-11") == []


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"name": " "}, "unnamed"),
        ({"end": "2026-02-01"}, "ends_first"),
        ({"start": "2026-04-01"}, "future"),
    ],
)
def test_a_course_that_cannot_be_is_refused(given, why):
    with pytest.raises(RefusedError, match=why):
        course(Worker(), **given)


def test_saving_twice_keeps_one_and_undo_takes_it_back():
    worker = Worker()
    change = course(worker)
    assert not course(worker)["count"]
    worker.undo(change)
    assert not listed(worker)


# Files


def test_treatments_and_doses_survive_the_plain_csv_once(tmp_path):
    phone, laptop = having("=Levo; x (50)"), Worker(device="b")
    course(phone, "=“Pink”; ones until 2026-01-01", end="2026-04-01", dose="1;=2")
    course(phone, "Femoston", form="hrt_sequential", dose="")
    phone.tap(TODAY, "medicine", "=Levo; x (50)", 12)
    phone.tap(TODAY, "dose", "=Levo; x (50)", 0.025)
    text = phone.view("export", records=phone.backup(), to="csv")
    assert not imported(laptop, tmp_path, text)["skipped"]
    assert (sorted(listed(laptop)), said(laptop)) == (sorted(listed(phone)), said(phone))
    assert not imported(laptop, tmp_path, text)["bodies"]
    laptop.merge(phone.backup())
    assert len(listed(laptop)) == 2


@pytest.mark.parametrize(
    "fault", [{"end": "2026-02-01"}, {"name": ""}, {"start": "soon"}, {"dose": 5}]
)
def test_an_unsound_treatment_in_a_backup_is_refused(fault):
    phone = Worker()
    course(phone)
    (record,) = phone.backup()
    with pytest.raises(RefusedError, match=r"export\.invalid"):
        Worker(device="b").merge([{**record, "body": {**record["body"], **fault}}])


def test_an_unknown_medicine_in_a_spreadsheet_is_kept_by_its_name(tmp_path):
    worker = Worker()
    rows = 'Date,Flow,Medication\n2026-01-05,heavy,"Sertraline, ibuprofen"\n2026-01-06,light,none\n'
    imported(worker, tmp_path, rows)
    assert {value for kind, value, _ in said(worker) if kind == "medicine"} == {
        "Sertraline",
        "nsaid",
    }


def test_one_course_added_on_two_devices_is_one_course():
    ours, theirs = Worker(), Worker(device="b")
    course(ours, "Iron")
    course(theirs, "Iron")
    ours.merge(theirs.backup())
    assert (len(listed(ours)), ours.conflicts()) == (1, [])


def test_a_hormonal_iud_does_not_end_the_menopause():
    worker = Worker()
    worker.do("set_stage", id=None, stage="menopause", start="2018-05-01", end=None)
    with pytest.raises(RefusedError, match="overruled"):
        worker.do("set_stage", id=None, stage="hormonal_contraception", start=TODAY, end=None)
    assert worker.today()["forecast"]["status"] == "postmenopausal"


def test_stopping_a_copper_iud_that_two_devices_dated_apart_stops_it():
    ours, theirs = Worker(), Worker(device="b")
    ours.do("set_stage", id=None, stage="copper_iud", start="2026-03-01", end=None)
    theirs.do("set_stage", id=None, stage="copper_iud", start="2026-03-02", end=None)
    ours.merge(theirs.backup())
    [key] = theirs.bodies("stage")
    ours.do("set_stage", id=key, stage="copper_iud", start="2026-03-02", end="2026-03-05")
    assert State.of(Notebook(ours.backup()).log, date.fromisoformat(TODAY)).contraception is None


@pytest.mark.parametrize("form", ["hrt_continuous", "hrt_sequential"])
def test_with_no_bleed_to_forecast_today_leads_with_the_time_on_hrt(form):
    worker = Worker()
    course(worker, "HRT", "2025-07-10", form=form)
    pause = worker.today()["life"]["pause"]
    assert (pause["key"], pause["length"]) == ("hrt", [{"unit": "months", "count": 8}])


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("started antibiotics for 7 days", "2026-03-24"),
        ("started a 5 day course of amoxicillin yesterday", "2026-03-21"),
        ("started sertraline, headache for 3 days", None),
    ],
)
def test_a_course_of_a_given_length_is_offered_with_its_last_day(text, end):
    (offer,) = offers(Worker(), text)
    assert offer["draft"]["end"] == end


@pytest.mark.parametrize(
    ("line", "is_too_much"),
    [
        ("took 1000mg paracetamol", False),
        ("took 1,000mg paracetamol", False),
        ("১০০০ মিগ্রা নাপা খেয়েছি", False),
        ("took 50mg sumatriptan", False),
        ("took 10 mg buscopan", False),
        ("took paracetamol 1g x 5 days", False),
        ("day 12 metformin", False),
        ("11am ibuprofen", False),
        ("took 8,000mg paracetamol", True),
        ("took 15g paracetamol", True),
        ("took 20 buscopan", True),
    ],
)
def test_a_strength_is_no_count_of_tablets(line, is_too_much):
    worker = Worker()
    worker.write(line)
    assert [each["flag"] for each in worker.view("urgent")] == ["overdose"] * is_too_much


@pytest.mark.parametrize("line", ["my vitamin d is low", "vitamin d level 18", "low on vitamin d"])
def test_a_level_in_the_blood_is_no_dose(line):
    worker = having("Vitamin D")
    worker.write(line)
    assert worker.facts() == []


def test_a_strength_with_a_stroke_is_no_date():
    (offer,) = offers(Worker(), "started femoston 1/10")
    assert offer["draft"]["start"] == TODAY
