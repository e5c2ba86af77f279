"""The days that a line puts missed pills and unprotected sex on."""

import pytest

from tests.engine.doors.methods import using
from tests.engine.doors.worker import TODAY, Worker


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("had sex Saturday and Monday, no condom", [14, 16]),
        ("had sex Saturday and Monday without a condom", [14, 16]),
        ("had sex Saturday with a condom and Monday, no condom", [16]),
        ("had sex Saturday and Monday, no condom on Monday", [16]),
        ("Had sex on Sunday. No condom.", [15]),
        ("had sex on 15 March. condom broke", [15]),
        ("unprotected sex sat and sun", [14, 15]),
        ("had sex, condom had a hole", [18]),
        ("no condom last night", [17]),
        ("sex w/o condom", [18]),
        ("অসুরক্ষিত সহবাস করেছি", [18]),
        ("had sex but we had no condoms", [18]),
        ("had sex, wasn't wearing a condom", [18]),
        ("had unsafe sex", [18]),
        ("had sex twice this week, thursday and yesterday, no condom", [12, 17]),
        ("unprotected sex (thursday and yesterday)", [12, 17]),
        ("unprotected sex on the 10th, 12th and 16th", [10, 12, 16]),
        ("used a condom on thursday but not last night", [17]),
        ("had sex with a condom, noticed a tear after", [18]),
        ("had sex with a condom on Monday, found it inside me", [16]),
        ("কনডম ব্যবহার করেছি কিন্তু ফেটে গেছে", [18]),
        ("সহবাস হয়েছে, কনডম ব্যবহার করেছি কিন্তু ফেটে গেছে", [18]),
        ("he wanted sex without a condom but I said no", []),
        ("my husband had sex with someone else", []),
        ("got drunk on Saturday and had unprotected sex", [14]),
        ("hooked up last night and didn't use a condom", [17]),
        ("stayed at his on Sunday, the condom split", [15]),
        ("my boyfriend stayed over and the condom split", [18]),
        ("শনিবার স্বামী এসেছিল এবং কনডম ছাড়া সহবাস হয়েছে", [14]),
        ("my sister and her boyfriend had unprotected sex", []),
        ("had sex on Saturday, he wasn't wearing a condom", [14]),
        ("had sex without any birth control", [18]),
        ("had sex, he refused to wear a condom", [18]),
        ("had sex twice on Saturday, second time without a condom", [14]),
        ("we had sex twice, first with a condom, second time without", [18]),
        ("কোনো পদ্ধতি ছাড়া সহবাস করেছি", [18]),
        ("sex hoyeche, kichu use kori nai", [18]),
        ("no condom", [18]),
        ("took plan b today after unprotected sex on Saturday", [14]),
        ("took plan b this morning after the condom broke last night", [17]),
        ("took ellaone today for the unprotected sex on Friday", [13]),
        ("test negative today, 2 weeks after unprotected sex", [4]),
        ("গতকাল কনডম ছাড়া সহবাসের পর আজ ইমকন খেয়েছি", [17]),
        ("had sex twice, once with a condom and once without", [18]),
        ("had sex with a condom at first then without", [18]),
        ("forgot the condom last night", [17]),
        ("had protected sex on saturday and unprotected on monday", [16]),
        ("had unprotected sex 2/3 days ago", [15]),
        ("had unprotected sex 1/2 an hour ago", [18]),
        ("condom broke sat night", [14]),
        ("unprotected sex mon", [16]),
        ("condom broke so I'll get plan b tomorrow", [18]),
        ("had sex, used withdrawal", [18]),
        ("had unprotected sex 14/3", [14]),
        ("Saw Tom on Saturday. He didn't use a condom", [14]),
        ("Headache on Saturday. The condom broke", [18]),
        ("sex - no condom", [18]),
        ("sex (unprotected)", [18]),
        ("had sex, not protected", [18]),
        ("had sex yesterday with a condom, today without", [18]),
        ("slept with him without a condom", [18]),
        ("not sure if the condom broke", [18]),
        ("had sex with no condom", [18]),
        ("had sex with no protection last night", [17]),
        ("had sex and he didn't use a condom", [18]),
        ("he didn't wear a condom", [18]),
        ("my sister didn't use a condom", []),
        ("had sex without using a condom", [18]),
        ("had sex (no condom)", [18]),
        ("had sex - unprotected", [18]),
        ("had sex with Tom last night without a condom", [17]),
        ("I think the condom broke", [18]),
        ("the condom might have split", [18]),
        ("had sex with a condom the first time but not the second", [18]),
        ("had sex with a condom that split", [18]),
        ("sex with a condom but he took it off halfway", [18]),
        ("condom diye sex korechi kintu fete geche", [18]),
        ("sex with condom yesterday. took plan b today because it broke", [17]),
        ("sex with condom yesterday. new phone because it broke", []),
    ],
)
def test_a_mishap_is_of_each_day_of_the_sex_that_it_follows(line, days):
    worker = Worker()
    worker.write(line)
    assert [int(day[-2:]) for day, _, value in worker.facts() if value == "unprotected"] == days
    assert (TODAY, "sex", "unspecified") not in worker.facts()


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("missed pills on the 15th and 16th", [15, 16]),
        ("missed my pill last night and the night before", [16, 17]),
        ("forgot pill on sat and sun", [14, 15]),
        ("forgot pill mon & tue", [16, 17]),
        ("missed my pill on the 12th, 13th and 16th", [12, 13, 16]),
        ("missed pill 15 and 16 march", [15, 16]),
        ("didnt take pill yesterday or today", [17, 18]),
        ("no pill monday and tuesday", [16, 17]),
        ("no pill saturday", [14]),
        ("took my pill every day this week except Monday", [16]),
        ("took my pill every day this week but Monday", [16]),
        ("forgot my pill, will take it later", [18]),
        ("forgot my pill, haven't taken it", [18]),
        ("missed my pill but took it this morning", [18]),
        ("missed my pill twice", [16, 17]),
        ("missed 2 pills, saturday and sunday", [14, 15]),
        ("forgot my pill (monday)", [16]),
        ("took my pill every day apart from yesterday", [17]),
        ("took my pill every day except Monday", [16]),
        ("গতকাল ছাড়া প্রতিদিন পিল খেয়েছি", [17]),
        ("took Monday's pill on Tuesday", [16]),
        ("সোমবারের পিল মঙ্গলবার খেয়েছি", [16]),
        ("gastric er bori khete bhule gechi", []),
        ("fell asleep last night and forgot my pill", [17]),
        ("was away on Monday and missed my pill", [16]),
        ("cramps on Monday and I forgot my pill", [18]),
        ("আজ পিল খেয়েছি, গতকাল খেতে ভুলে গিয়েছিলাম", [17]),
        ("took my pill and noticed Monday's was still in the pack", [16]),
        ("forgot pill yesterday. forgot again today", [17, 18]),
        ("পরশু পিল খাইনি, কালও খাইনি", [16, 17]),
        ("kal pill khai nai, aj o khai nai", [17, 18]),
        ("কাল পিল খেতে ভুলে গেছি, আজও ভুলে গেছি", [17, 18]),
        ("missed a pill on monday and one on tuesday", [16, 17]),
        ("missed a pill on monday and another yesterday", [16, 17]),
        ("missed sunday's pill, and yesterday's as well", [15, 17]),
        ("didn't take my pill on monday, didn't take it yesterday either", [16, 17]),
        ("missed my pill monday, took it tuesday, missed today", [16, 18]),
        ("missed my pill on monday, and cramps yesterday too", [16]),
        ("took my pill today after forgetting it yesterday", [17]),
        ("took my pill today after missing yesterday's", [17]),
        ("took my pill today after I forgot yesterday", [17]),
        ("spotting today after missing my pill on Monday", [16]),
        ("had unprotected sex today after I missed my pill yesterday", [17]),
        ("had unprotected sex after missing 2 pills", [16, 17]),
        ("took my pill after forgetting it for 2 days", [16, 17]),
        ("no pill on 14 March", [14]),
        ("took my pill today not on monday", [16]),
        ("took my pill but missed 3 days ago", [15]),
        ("missed pill friday, saturday fine, missed sunday too", [13, 15]),
        ("missed my pill appointment", []),
        ("missed my pill alarm but took it", []),
        ("haven't taken my pill yet", []),
        ("emergency pill khai nai", []),
        ("took my iron but not my pill", [18]),
        ("just took yesterday's pill", [17]),
        ("took last night's pill at 7am", [17]),
        ("took yesterday's pill on time", []),
        ("did not take pill yesterday", [17]),
        ("আয়রন বড়ি খেতে ভুলে গেছি", []),
        ("kalker pill aj khelam", [17]),
        ("aj pill kheyechi kintu kal khaini", [17]),
        ("took my pill, missed yesterday's bus", []),
        ("took last night's pill this morning", [17]),
        ("took monday's pill today", [16]),
        ("took my pill today but missed yesterday", [17]),
        ("took today's pill, forgot yesterday's", [17]),
        ("took my pill on monday but forgot tuesday", [17]),
        ("took my pill this morning, forgot last night", [17]),
    ],
)
def test_each_day_of_a_list_is_a_missed_pill(line, days):
    worker = using("combined_pill", 21, 7)
    worker.write(line)
    assert [int(day[-2:]) for day, _, value in worker.facts() if value == "missed"] == days


@pytest.mark.parametrize(
    "line",
    [
        "forgot my pill both days",
        "missed pills 15 and 16",
        "16 ar 17 tarikh pill khai nai",
        "took my pill every day except monday and tuesday",
        "took my pill after missing two days",
        "took my pill, first one in 3 days",
        "last took my pill on Sunday",
        "missed pill on 15/3 and 16/3",
        "missed pill on monday. missed another",
        "didn't take my pill last night, or the night before",
    ],
)
def test_several_pills_whose_days_are_not_read_are_never_one_small_slip(line):
    worker = using("combined_pill", 21, 7)
    worker.write(line)
    assert worker.view("next_steps")["is_pressing"]
    assert (TODAY, "pill", "missed") not in worker.facts()


def test_one_missed_pill_beside_a_taken_one_is_no_gap():
    worker = using("combined_pill", 21, 7)
    worker.write("took my pill today but missed yesterday")
    assert worker.view("next_steps")["title"]["key"] == "health.steps.title.missed_pill"


def test_a_date_in_figures_after_on_is_the_day_of_a_reading_too():
    worker = Worker()
    worker.write("bbt 36.5 on 14/3")
    assert worker.facts() == [("2026-03-14", "temperature", "")]


@pytest.mark.parametrize("slip", ["forgot my pill", "took my pill 6 hours late"])
def test_taking_a_forgotten_pill_as_advised_does_not_undo_the_slip(slip):
    worker = using("progestogen_pill", 28, 0)
    worker.write(slip)
    worker.write("took my pill")
    assert worker.view("next_steps")["title"]["key"] == "health.steps.title.late_pill"
    worker.tap(TODAY, "pill", "taken")
    assert worker.view("next_steps") is None


@pytest.mark.parametrize(
    "line",
    [
        "took yesterday's pill",
        "took yesterday's pill late",
        "took my pill from yesterday",
        "kalker pill kheyechi",
        "took the missed pill",
        "took the pill I missed",
    ],
)
def test_nor_does_taking_one_of_two_change_their_steps(line):
    worker = using("combined_pill", 21, 7)
    worker.write("missed 2 pills")
    before = worker.view("next_steps")
    worker.write(line)
    assert worker.view("next_steps") == before


@pytest.mark.parametrize(
    "line",
    [
        "took my pill, 5 hours late",
        "took my pill but it was late",
        "took my pill (4 hours late)",
        "pill taken, 4 hrs late",
        "পিল খেয়েছি, ৫ ঘণ্টা দেরিতে",
    ],
)
def test_a_pill_is_late_though_the_next_clause_says_so(line):
    worker = using("progestogen_pill", 28, 0)
    worker.write(line)
    assert (TODAY, "pill", "late") in worker.facts()


@pytest.mark.parametrize(
    ("method", "line", "days"),
    [
        ("patch", "patch has been off since Sunday", [15, 16, 17, 18]),
        ("ring", "ring was out for 5 hours", [18]),
    ],
)
def test_what_has_been_off_was_off_on_each_of_those_days(method, line, days):
    worker = using(method, 21, 7)
    worker.write(line)
    assert [int(day[-2:]) for day, _, v in worker.facts() if v == "came_off"] == days


def test_a_correction_is_of_the_pill_that_was_just_marked():
    worker = using("combined_pill", 21, 7)
    worker.write("took my pill")
    worker.write("actually I forgot my pill")
    assert [each for each in worker.facts() if each[1] == "pill"] == [(TODAY, "pill", "missed")]


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("had sex on Saturday", "the condom broke"),
        ("had sex on Saturday", "it was unprotected"),
        ("had sex with a condom on Saturday", "actually it split"),
        ("গত শনিবার সহবাস হয়েছে", "কনডম ব্যবহার করিনি"),
    ],
)
def test_a_mishap_in_the_next_line_is_of_the_sex_that_was_just_told(first, then):
    worker = Worker()
    worker.write(first)
    worker.write(then)
    assert worker.view("next_steps")["lines"][0]["values"]["end"] == "2026-03-19"


@pytest.mark.parametrize("line", ["forgot again", "missed today's too", "আজও ভুলে গেছি"])
def test_the_day_after_a_missed_pill_another_need_not_name_it(line):
    worker = using("combined_pill", 21, 7)
    worker.write("forgot my pill", day="2026-03-17")
    worker.write(line)
    assert worker.view("next_steps")["is_pressing"]


def test_a_later_doubt_does_not_wait_behind_a_small_slip():
    worker = using("combined_pill", 21, 7)
    worker.write("forgot my pill yesterday")
    worker.write("not sure if I took my pill")
    assert "health.steps.leaflet" in [line["key"] for line in worker.view("next_steps")["lines"]]


def test_a_new_ring_that_was_forgotten_is_overdue():
    worker = using("ring", 21, 7, day="2026-04-02")
    worker.write("forgot to put my new ring in")
    wait = worker.today()["method"]["wait"]
    assert (wait["task"], wait["day"], wait["when"]) == ("new_ring", "2026-03-30", "past")
    assert worker.view("next_steps")["is_pressing"]


@pytest.mark.parametrize(
    "line",
    [
        "forgot my pill this morning but took it at lunch",
        "didn't take my pill until noon",
        "sokale pill khete bhule gechilam, dupure kheyechi",
    ],
)
def test_a_pill_that_was_taken_later_on_its_own_day_is_late(line):
    worker = using("combined_pill", 21, 7)
    worker.write(line)
    assert [each for each in worker.facts() if each[1] == "pill"] == [(TODAY, "pill", "late")]
