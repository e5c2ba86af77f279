"""What a line says of contraception does not turn on the other news beside it."""

import pytest

from cyclecore.diary import Circumstances, parse_entry
from cyclecore.diary.findings import DEEDS
from tests.engine.diary.helpers import WEDNESDAY

NEWS = [
    ("ring", "ring in"),
    ("combined_pill", "stomach bug"),
    ("combined_pill", "sex"),
    ("combined_pill", "sex w/o condom"),
    ("combined_pill", "2 missed pills"),
    ("combined_pill", "missed 2 or 3 pills"),
    ("combined_pill", "missed 1 pill, actually 2"),
    ("combined_pill", "missed my pill monday sorry sunday"),
    ("combined_pill", "took my pill today not yesterday"),
    ("combined_pill", "took my pill - nope forgot"),
    ("combined_pill", "2 ta pill miss"),
    ("combined_pill", "৩ দিন বড়ি খাইনি"),
]
OTHER = ["had cramps on Saturday", "no headache", "dinner with my sister", "exam tomorrow"]


def deeds(text, method):
    known = Circumstances("hormonal_contraception", method=method)
    findings = parse_entry(text, WEDNESDAY, circumstances=known).findings
    sure = (found.observation for found in findings if found.standing == "recorded")
    return {seen[:3] for seen in sure if f"{seen.kind}:{seen.value}".startswith(DEEDS)}


@pytest.mark.parametrize("other", OTHER)
@pytest.mark.parametrize(("method", "news"), NEWS)
def test_another_sentence_changes_nothing(method, news, other):
    alone = deeds(news, method)
    assert alone
    assert deeds(f"{news}. {other}", method) == deeds(f"{other}. {news}", method) == alone


@pytest.mark.parametrize(
    ("before", "news", "after"),
    [
        ("no headache, ", "missed 2 or 3 pills", ""),
        ("no headache, ", "sex w/o condom", ""),
        ("exam tomorrow and ", "2 missed pills", ""),
        ("", "missed 1 pill, actually 2", " and tired"),
        ("", "took my pill today not yesterday", " because I was out"),
        ("", "took my pill - nope forgot", " and tired"),
        ("", "been off the pill for 5 days", " and had cramps on Saturday"),
    ],
)
def test_nor_does_another_clause(before, news, after):
    alone = deeds(news, "combined_pill")
    assert alone
    assert deeds(before + news + after, "combined_pill") == alone
