"""The day of a symptom whose date is short, borrowed or over."""

from datetime import date

import pytest

from cyclecore.diary import parse_entry
from tests.engine.diary.helpers import WEDNESDAY


def days_of(symptom, line):
    found = parse_entry(line, date(2026, 3, 18)).findings
    recorded = (each.observation for each in found if each.standing == "recorded")
    return [seen.day.day for seen in recorded if seen.value == symptom]


@pytest.mark.parametrize(
    ("line", "day"),
    [("cramps mon", 16), ("sat: cramps", 14), ("cramps, sat down", 18), ("cramps in the sun", 18)],
)
def test_a_short_weekday_is_a_date_only_where_it_is_no_other_word(line, day):
    assert days_of("cramps", line) == [day]


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("cramps yesterday. missed work", 17),
        ("bad cramps yesterday, had to miss work", 17),
        ("missed work, cramps yesterday", 17),
        ("pet betha chilo kal, office jete parini", 17),
        ("cramps yesterday, missed work today", 18),
        ("cramps yesterday. can't go to work", 18),
    ],
)
def test_a_lost_day_is_that_of_its_pain_unless_it_has_its_own(line, day):
    assert days_of("disabling_pain", line) == [day]


@pytest.mark.parametrize("when", ["last month", "last week"])
def test_a_spell_that_is_over_is_not_of_today(when):
    assert days_of("headache", f"been having headaches for 3 days {when}") == []


@pytest.mark.parametrize(
    ("text", "is_to_pain"),
    [
        ("cramps, missed work", True),
        ("missed work migraine", True),
        ("can't move cramps so bad", True),
        ("didnt go to work migraine 9/10", True),
        ("migraine, missed work, mild cramps", True),
        ("cramps 3/10, missed work because of them", True),
        ("missed work with a migraine", True),
        ("awful cramps, left work to lie down", True),
        ("cramps, couldn't walk to the shop", True),
        ("cramps 9/10, day off work", True),
        ("back pain, off sick for two days", True),
        ("cramps 2/10, missed work", False),
        ("cramps, missed work because my son is sick", False),
        ("cramps. Took the day off for my sister's wedding", False),
        ("cramps, stayed home from work with flu", False),
        ("left work at 5, headache", False),
        ("cramps, missed school, snow day", False),
        ("back pain 5/10, day off work, went to the beach", False),
    ],
)
def test_a_day_is_lost_to_pain_only_if_nothing_else_may_have_cost_it(text, is_to_pain):
    entry = parse_entry(text, WEDNESDAY)
    assert "symptom:disabling_pain" in (entry.tags() if is_to_pain else entry.suggestions())
