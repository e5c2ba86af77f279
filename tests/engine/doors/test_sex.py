"""Sex is kept once it is said, and shown only while it is tracked."""

import pytest

from tests.engine.doors.worker import TODAY, Worker

YESTERDAY = "2026-03-17"


def track(me, on=True):
    me.do("choose", choices={"type": "profile", "tracks_sex": on})


def traces(me):
    marks = me.view("calendar", first=YESTERDAY, last=YESTERDAY)["days"].get(YESTERDAY)
    chips = [chip["value"] for chip in me.today()["most_used"] if chip["kind"] == "sex"]
    return marks, chips[:1], [sign["value"] for sign in me.view("logged_signs")]


def test_it_leaves_no_mark_chip_or_filter_unless_it_is_tracked():
    me = Worker()
    me.tap(YESTERDAY, "sex", "protected")
    assert traces(me) == (None, [], [])
    track(me)
    marks = {"noted": True, "groups": ["sex"], "signs": ["sex:protected"]}
    assert traces(me) == (marks, ["protected"], ["protected"])
    track(me, on=False)
    assert traces(me) == (None, [], [])


def test_a_line_is_kept_while_it_is_untracked_but_nothing_is_guessed():
    me, vague = Worker(), "sex with him"
    me.write("the condom broke", day=YESTERDAY)
    me.write(vague, id="line")
    assert me.facts() == [(YESTERDAY, "sex", "unprotected")]
    assert me.view("guesses", id="line", text=vague, date_order=None)["suggestions"] == []
    track(me)
    (guess,) = me.view("guesses", id="line", text=vague, date_order=None)["suggestions"]
    assert (guess["fact"]["day"], guess["fact"]["kind"]) == (TODAY, "sex")


def test_no_aim_of_the_first_run_turns_it_on():
    me = Worker()
    me.do("track", aims=["symptoms", "pill", "conceive"])
    me.do("set_stage", id=None, stage="trying_to_conceive", start=TODAY, end=None)
    assert "profile/tracks_sex" not in me.bodies()


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("condom broke this morning", "had sex again tonight, used a condom"),
        ("unprotected sex last night", "sore after sex last night"),
        ("opk positive", "opk negative this evening"),
    ],
)
def test_a_later_line_that_says_less_takes_nothing_back(first, then):
    me = Worker()
    me.write(first)
    said, steps = me.facts(), me.view("next_steps")
    me.write(then)
    assert said
    assert set(said) <= set(me.facts())
    assert me.view("next_steps") == steps
    assert me.conflicts() == []


def test_its_own_line_can_be_put_right():
    me = Worker()
    me.write("condom broke", id="line")
    me.write("had sex with a condom", id="line")
    assert me.facts() == [(TODAY, "sex", "protected")]
