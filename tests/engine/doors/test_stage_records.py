"""Life stages that are recorded with too little, too much, or twice."""

import pytest

from cyclecore.wording import say
from tests.engine.doors.methods import regimen
from tests.engine.doors.worker import TODAY, Worker


def record(worker, stage, start, end=None):
    worker.do("set_stage", id=None, stage=stage, start=start, end=end)


def first_line_of_guide(worker):
    return worker.today()["life"]["guide"]["lines"][0]["key"]


def test_a_menopause_has_no_end():
    worker = Worker()
    record(worker, "menopause", "2023-01-01", "2025-01-01")
    assert worker.today()["forecast"]["status"] == "postmenopausal"
    [stored] = worker.backup()
    ended = {**stored, "body": {**stored["body"], "end": "2025-01-01"}}
    assert Worker([ended]).today()["forecast"]["status"] == "postmenopausal"


@pytest.mark.parametrize("line", ["had a stillbirth", "gave birth to a stillborn baby yesterday"])
def test_a_stillbirth_is_late_though_no_pregnancy_is_recorded(line):
    worker = Worker()
    worker.write(line, id="line")
    [offer] = worker.view("guesses", id="line", text=line, date_order=None)["offers"]
    record(worker, offer["stage"], offer["start"])
    assert worker.today()["life"]["pause"]["key"] == "loss"
    assert first_line_of_guide(worker) == "health.periods_back.late"


@pytest.mark.parametrize(("tested", "expected"), [("2026-02-01", "early"), ("2025-09-01", "late")])
def test_a_positive_test_shows_how_late_a_loss_was(tested, expected):
    worker = Worker()
    worker.tap(tested, "pregnancy_test", "positive")
    worker.do("end_pregnancy", day=TODAY, outcome="loss")
    assert first_line_of_guide(worker) == f"health.periods_back.{expected}"


def test_the_same_weeks_saved_again_change_nothing():
    worker = Worker()
    worker.start("2025-10-19")
    worker.do("date_pregnancy", dating={"last_period": "2025-12-02"})
    worker.do("date_pregnancy", dating={"weeks": 15, "days": 1})
    assert worker.do("date_pregnancy", dating={"weeks": 15, "days": 1})["records"] == []


def test_a_menopause_says_that_it_ends_the_perimenopause():
    worker = Worker()
    record(worker, "perimenopause", "2022-01-01")
    remark = worker.do("set_stage", id=None, stage="menopause", start="2024-06-01", end=None)[
        "remark"
    ]
    assert say(remark["key"], "en", **remark["values"]).startswith("Saved. Perimenopause now ends")


def test_a_period_moved_across_a_positive_test_is_said_not_to_be_all_period():
    worker = Worker()
    worker.start("2025-11-27")
    worker.tap("2025-12-05", "pregnancy_test", "positive")
    record(worker, "hormonal_contraception", "2025-12-28")
    change = worker.do("set_period", start="2025-11-27", first="2025-12-02", last="2025-12-06")
    assert change["remark"]["key"] == "remark.counts_as.in_pregnancy"


@pytest.mark.parametrize("bleeds", [[], ["2026-03-25"]])
@pytest.mark.parametrize("dating", [{"weeks": 6, "days": 0}, {"last_period": "2026-02-17"}])
def test_a_pill_that_a_pregnancy_began_under_is_listed_until_its_last_mark(bleeds, dating):
    worker, pill = Worker(day="2026-04-28"), regimen("combined_pill", 21, 7)
    worker.start("2026-02-17")
    worker.do("set_method", id=None, regimen=pill, start="2026-03-02", end=None)
    worker.start(*bleeds)
    worker.tap(worker.day, "pill", "taken")
    worker.do("date_pregnancy", dating=dating)
    stages = {each["body"]["stage"]: each for each in worker.view("stages")}
    assert stages["hormonal_contraception"]["end"] == "2026-04-28"
    assert (stages["pregnancy"]["body"]["start"] == "2026-02-17") == ("last_period" in dating)
    assert "2 Mar – 28 Apr 2026" in str(worker.view("report", options={"withheld": []}))


def test_after_a_loss_the_chips_no_longer_lead_with_the_habits_of_trying():
    worker = Worker()
    for day in ("2026-01-10", "2026-01-11"):
        worker.tap(day, "lh", "positive")
    assert worker.today()["most_used"][0]["kind"] == "lh"
    record(worker, "pregnancy_loss", "2026-03-15")
    assert worker.today()["most_used"][0]["kind"] != "lh"


def test_stopping_a_mini_pill_while_breastfeeding_forecasts_no_period():
    worker, pill = Worker(), regimen("desogestrel_pill", 28)
    worker.start("2025-01-10", "2025-02-08")
    record(worker, "postpartum", "2025-11-18")
    record(worker, "breastfeeding", "2025-11-18")
    before = worker.today()
    worker.do("set_method", id=None, regimen=pill, start="2026-01-07", end="2026-03-08")
    assert first_line_of_guide(worker).endswith("nursing")
    assert worker.today()["answer"] == before["answer"]


def test_breastfeeding_ends_with_the_babys_death():
    worker = Worker()
    record(worker, "postpartum", "2026-02-16")
    record(worker, "breastfeeding", "2026-02-16")
    record(worker, "baby_loss", "2026-03-08")
    ends = {each["body"]["stage"]: each["end"] for each in worker.view("stages")}
    assert ends["breastfeeding"] == "2026-03-08"
