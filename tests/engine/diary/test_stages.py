import pytest

from cyclecore.diary import Circumstances, parse_entry
from tests.engine.diary.helpers import WEDNESDAY


def stages(text, **context):
    found = parse_entry(text, WEDNESDAY, **context).stages
    return [f"{stage}{' ends' * ends} {day:%m-%d}" for stage, day, ends, *_ in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("started the pill", "hormonal_contraception 03-18"),
        ("Mirena fitted yesterday", "hormonal_contraception 03-17"),
        ("pill khawa shuru korlam", "hormonal_contraception 03-18"),
        ("came off the pill", "hormonal_contraception ends 03-18"),
        ("পিল খাওয়া বন্ধ করেছি", "hormonal_contraception ends 03-18"),
        ("I had a miscarriage", "pregnancy_loss 03-18"),
        ("I was 9 weeks pregnant and miscarried on Monday", "pregnancy_loss 03-16"),
        ("গতকাল গর্ভপাত হয়েছে", "pregnancy_loss 03-17"),
        ("gave birth on Monday", "postpartum 03-16"),
        ("3 din age baccha hoise", "postpartum 03-15"),
        ("I'm pregnant", "pregnancy 03-18"),
        ("I'm 10 weeks pregnant", "pregnancy 03-18"),
        ("আমি গর্ভবতী", "pregnancy 03-18"),
    ],
)
def test_a_change_of_stage_is_offered(text, expected):
    assert stages(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "my sister gave birth on Monday",
        "I'm not pregnant",
        "what if I'm pregnant",
        "I had a miscarriage two years ago",
        "starting the pill next month",
        "thinking about coming off the pill",
        "apur baccha hoise",
    ],
)
def test_other_people_denials_and_other_times_offer_none(text):
    assert stages(text) == []


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("I'm pregnant", Circumstances("pregnant")),
        ("started the pill", Circumstances("hormonal_contraception")),
        ("gave birth on Monday", Circumstances("after_pregnancy", days_since_pregnancy=2)),
    ],
)
def test_what_the_log_already_says_is_not_offered(text, known):
    assert stages(text, circumstances=known) == []


def dues(text, status="cycling"):
    found = parse_entry(text, WEDNESDAY, circumstances=Circumstances(status)).stages
    return [f"{said.due:%m-%d}" for said in found if said.due]


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("I'm 12 weeks", "09-30"),
        ("12w3d pregnant", "09-27"),
        ("yesterday I was 12 weeks pregnant", "09-29"),
        ("due 14 September", "09-14"),
        ("EDD 14/09", "09-14"),
        ("I'm pregnant, due 2 April", "04-02"),
        ("ami 12 soptaher pregnant", "09-30"),
        ("amar delivery date 14 september", "09-14"),
        ("আমি ১২ সপ্তাহের গর্ভবতী", "09-30"),
        ("প্রসবের সম্ভাব্য তারিখ ১৪ই সেপ্টেম্বর", "09-14"),
    ],
)
def test_a_line_gives_a_due_date(text, due):
    assert dues(text) == [due]


@pytest.mark.parametrize("text", ["due 25 March", "scan says 13 weeks 2 days", "১২ সপ্তাহ চলছে"])
def test_some_lines_give_one_only_in_a_pregnancy(text):
    assert (len(dues(text)), len(dues(text, "pregnant"))) == (0, 1)


@pytest.mark.parametrize(
    "text",
    [
        "rent due 14 September",
        "period due 14 April",
        "my sister's baby is due 14 September",
        "apur delivery date 14 september",
        "I'm 2 weeks late",
        "I'm 6 weeks postpartum",
        "I'm 90 weeks pregnant",
        "baby due 31 June",
        "baby due 5/6",
    ],
)
def test_other_things_that_are_due_give_none(text):
    assert dues(text, "pregnant") == []


def test_a_due_date_may_fall_in_the_next_year():
    [said] = parse_entry("due 20 May", WEDNESDAY.replace(month=11)).stages
    assert said.due == WEDNESDAY.replace(year=2027, month=5, day=20)


@pytest.mark.parametrize(
    ("text", "month"),
    [
        ("trying for a baby since last March", "2025-03"),
        ("ttc for a year and a half", "2024-09"),
        ("had my mirena fitted last March", "2025-03"),
    ],
)
def test_last_march_is_a_year_ago_in_march(text, month):
    (stage,) = parse_entry(text, WEDNESDAY).stages
    assert f"{stage.day:%Y-%m}" == month
