"""Losses as people write of them, what is offered after one, and dates that are put right."""

import pytest

from cyclecore import parse_entry
from cyclecore.diary import Circumstances
from cyclecore.diary import parse_entry as read
from tests.engine.doors.worker import Worker
from tests.engine.lives.diary import stage, taking
from tests.engine.state.person import on
from tests.engine.state.test_gestation import keys, life, offered, pregnant

STILLBIRTHS = [
    "gave birth to a stillborn baby yesterday", "baby born sleeping yesterday",
    "baby was born dead", "he was born sleeping",
    "our baby was stillborn yesterday", "had a stillbirth", "our daughter was born still",
    "she was stillborn", "c-section yesterday, the baby didn't survive", "gave birth, he died",
    "মৃত বাচ্চা হয়েছে", "mrito baccha hoyeche", "mora baccha hoise", "বাচ্চা পেটে মারা গেছে",
    "পেটেই বাচ্চা মারা গেছে", "আমার মৃত ছেলে হয়েছে", "baccha hoise kintu mara geche",
    "gave birth to my son, still born", "baby born yesterday, lived for an hour",
    "amar chele hoyeche kintu bachlo na", "baby born with no heartbeat",
    "gave birth yesterday, he never took a breath", "baby was born but passed away an hour later",
    "baccha hoyeche kintu banche ni",
]  # fmt: skip
DEATHS = [
    "baccha mara geche", "our baby died yesterday", "my baby passed away", "বাচ্চাটা মারা গেছে",
    "amar baccha mara geche", "বাচ্চাকে বাঁচানো যায়নি", "we lost our baby",
    "amar meye mara geche", "our baby is no longer with us",
]  # fmt: skip
SCANS = [
    "had a d&c today", "no heartbeat at the scan today", "baby has no heartbeat", "বাচ্চার হার্টবিট নেই",
    "they couldn't find a heartbeat at the scan", "bacchar heartbeat pawa jayni",
]  # fmt: skip
BIRTHS = [
    "c-section yesterday, it's a girl", "আজ আমার ছেলে হয়েছে", "amar meye hoise", "had a baby boy",
    "gotokal delivery hoyeche", "baby born yesterday", "baby was born, sleeping now",
    "gave birth yesterday and my phone died",
]  # fmt: skip
NEITHER = [
    "my sister's baby was stillborn", "scared of a stillbirth", "no heartbeat yet, too early",
    "had my baby shower", "gave birth plan to midwife",
    "no heartbeat on my doppler", "my phone died", "my sister had a baby boy",
    "boner baccha mara geche", "c-section tomorrow", "had my c-section scan today",
    "baby is sleeping", "বোনের ছেলে হয়েছে", "amar cheler jor hoyeche", "my friend's baby died",
    "c-section booked", "parcel delivery hoyeche", "read about stillbirth", "baby is dead asleep",
]  # fmt: skip


def stages_in(text, **known):
    return [it.stage for it in read(text, on("09-10"), circumstances=Circumstances(**known)).stages]


def regular(today):
    worker = Worker(day=today)
    worker.start("2025-11-25", "2025-12-23", "2026-01-20", "2026-02-17")
    return worker


def after_a_birth(today):
    worker = pregnant("2026-09-10")
    worker.do("end_pregnancy", day="2026-09-10", outcome="birth")
    worker.day = today
    return worker


@pytest.mark.parametrize("text", [*STILLBIRTHS, *DEATHS, *SCANS])
def test_a_death_in_pregnancy_is_read_as_a_loss_and_never_as_a_birth(text):
    assert stages_in(text, status="pregnant") == ["pregnancy_loss"]
    assert "postpartum" not in stages_in(text)


@pytest.mark.parametrize("text", BIRTHS)
def test_a_birth_is_read(text):
    assert stages_in(text, status="pregnant") == ["postpartum"]


@pytest.mark.parametrize("text", NEITHER)
def test_other_news_ends_no_pregnancy(text):
    assert stages_in(text, status="pregnant") == []


@pytest.mark.parametrize("text", DEATHS)
def test_a_death_after_a_birth_is_no_second_end(text):
    assert stages_in(text, status="after_pregnancy", days_since_pregnancy=9) == ["baby_loss"]


@pytest.mark.parametrize("text", ["delivery date 5 december", "doctor bollo delivery date 5 april"])
def test_a_delivery_date_is_a_due_date(text):
    [found] = parse_entry(text, on("09-10")).stages
    assert found.due.day == 5


def assert_no_baby_is_spoken_of(view):
    assert (view["pause"]["key"], view["pause"]["length"]) == ("loss", [])
    assert (keys(view["guide"]["lines"])[0], view["guide"]["offers"]) == ("late", [])
    assert "harm_with_baby" not in keys(view["warning_signs"]["signs"])


def test_a_stillbirth_stops_the_weeks():
    worker = pregnant("2026-09-10")
    [offer] = offered(worker, "baby born sleeping yesterday")
    assert (offer["label"], offer["start"]) == ("end_view", "2026-09-09")
    worker.edit(taking(offer))
    assert_no_baby_is_spoken_of(life(worker))


@pytest.mark.parametrize("text", ["baby born yesterday", "gave birth yesterday, my arms are empty"])
def test_a_line_about_a_birth_offers_only_the_form_that_assumes_nothing(text):
    worker = pregnant("2026-09-10")
    [offer] = offered(worker, text)
    assert (offer["label"], offer["start"]) == ("ending", "2026-09-09")
    assert life(worker)["ending"]["outcomes"] == ["birth", "loss"]


def test_a_death_after_birth_quiets_the_words_and_keeps_the_birth():
    worker = after_a_birth("2026-09-20")
    worker.edit(taking(*offered(worker, "our baby died yesterday")))
    assert_no_baby_is_spoken_of(life(worker))
    assert "postpartum" in [listed["body"]["stage"] for listed in worker.view("stages")]
    assert offered(worker, "baccha mara geche") == []


def test_no_line_offers_the_dates_of_a_pregnancy_that_has_ended():
    worker, text = pregnant(), "12 weeks pregnant today"
    assert offered(worker, text)
    worker.do("end_pregnancy", day=worker.day, outcome=None)
    assert not worker.view("guesses", id=text, text=text, date_order=None)["offers"]
    worker.day = "2026-06-01"
    assert offered(worker, "baby due 14 September") == []
    assert offered(worker, "6 weeks pregnant today")


def test_a_line_whose_offer_was_taken_is_more_than_a_note():
    worker = regular("2026-04-01")
    worker.edit(taking(*offered(worker, "I'm pregnant")))
    offered(worker, "nice walk")
    guesses = [
        worker.view("guesses", id=t, text=t, date_order=None) for t in ("I'm pregnant", "nice walk")
    ]
    assert [(each["offers"], each["is_note"]) for each in guesses] == [([], False), ([], True)]


def test_a_positive_test_alone_is_not_called_a_pregnancy():
    worker = regular("2026-03-23")
    worker.tap("2026-03-20", "pregnancy_test", "positive")
    worker.tap("2026-03-21", "pregnancy_test", "negative")
    worker.start("2026-03-23")
    assert worker.cycles()[-1]["flag"] == "positive_test"


@pytest.mark.parametrize(("mistyped", "lost"), [("2026-05-28", 4), ("2026-10-28", 1)])
def test_a_mistyped_due_date_is_remarked_on_and_leaves_no_trace(mistyped, lost):
    worker = regular("2026-05-10")
    remark = worker.do("date_pregnancy", dating={"due": mistyped})["remark"]
    assert remark == {"key": "remark.takes_in_periods", "values": {"count": lost}}
    worker.do("date_pregnancy", dating={"due": "2026-11-28"})
    assert life(worker)["pregnancy"]["last_period"] == "2026-02-17"


def test_after_an_early_loss_the_forecast_waits_two_weeks_and_trying_is_on_hold():
    worker = pregnant("2026-04-13")
    worker.edit(stage("trying_to_conceive", "2025-09-01"), stage("pregnancy_loss", "2026-04-13"))
    today = worker.today()
    assert (today["mode"], today["life"]["pause"]["key"]) == ("pause", "loss")
    assert (today["lead"], today["remarks"]) == (None, [])
    assert worker.view("trying")["paused_by"] == "recovery"
    worker.day = "2026-04-28"
    assert (worker.today()["mode"], worker.today()["answer"]["key"]) == ("cycle", "between")


def test_someone_who_is_trying_is_not_asked_whether_pregnancy_is_possible():
    worker = regular("2026-03-28")
    assert [choice["key"] for choice in worker.today()["safety"][0]["choices"]] == ["not_possible"]
    worker.edit(stage("trying_to_conceive", "2026-01-01"))
    assert worker.today()["safety"][0]["choices"] == []


def test_the_charts_range_has_the_chance_of_its_days():
    worker = regular("2026-03-05")
    worker.edit(stage("trying_to_conceive", "2026-01-01"))
    worker.tap("2026-03-02", "lh", "positive")
    chart = worker.view("fertility_chart", day=worker.day)
    first, last = chart["ovulation"]["likely"]
    chances = [day["ovulation_chance"] for day in chart["days"] if first <= day["day"] <= last]
    assert chart["ovulation"]["chance"] == pytest.approx(sum(chances), abs=1e-3)


@pytest.mark.parametrize(
    ("bled", "start", "status"),
    [
        ("2026-09-30", "2026-10-15", "cycling"),
        ("2026-09-30", "2026-10-14", "after_pregnancy"),
        ("2026-10-16", "2026-10-17", "after_pregnancy"),
    ],
)
def test_a_stated_period_counts_from_five_weeks_once_bleeding_has_stopped(bled, start, status):
    worker = after_a_birth("2026-10-18")
    worker.tap(bled, "flow", "light")
    worker.start(start)
    assert worker.today()["forecast"]["status"] == status


def test_plain_bleeding_then_is_still_no_period():
    worker = after_a_birth("2026-10-18")
    worker.tap("2026-10-17", "flow", "medium")
    assert worker.today()["forecast"]["status"] == "after_pregnancy"
