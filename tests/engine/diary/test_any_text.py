from datetime import date
from typing import get_args

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cyclecore import InputError
from cyclecore.diary import MAX_ENTRY_CHARS, OwnWord, parse_entry, scrub
from cyclecore.log import KINDS, VALUES, Kind
from tests.engine.diary.helpers import WEDNESDAY, tags

# Random characters seldom form a phrase, so entries are also drawn from telling words.
WORDS = """period started ended day ago of the on since to Monday March yesterday tomorrow no not
but and or my sister I cramps head hurts heavy flow slept hours temp sugar opk positive pregnant
blood mashik shuru na hoyni tarikh betha মাসিক শেষ দিন আগে ব্যথা ৩ ১২ 0 2 31 36.6 2026 99999999999
th , . ? / - ( \n 🤢 Dr Anna still nothing late lasted first days wasn't spotting 1899 Gerald"""
TEXTS = st.text() | st.lists(st.sampled_from(WORDS.split(" ")), max_size=25).map(" ".join)
OWN_WORDS = st.lists(
    st.builds(
        OwnWord, st.just("Gerald"), st.sampled_from(get_args(Kind)), st.sampled_from(["", "odd"])
    ),
    max_size=1,
)
LAST_DAY = date.max.toordinal()
QUICK = settings(max_examples=200, deadline=None, derandomize=True, database=None)


@QUICK
@given(TEXTS, st.dates(), st.none() | st.integers(-5, 40), OWN_WORDS)
@example("day 9 of my period, ended last Monday", date.min, None, [])
@example("day 9 of my period, cramps yesterday", date(1900, 1, 1), None, [])
@example("period started 30 December, lasted 5 days, heavy the first 9 days", date.max, 30, [])
@example("that wasn't my period, only spotting", WEDNESDAY, -2, [])
@example("Gerald", WEDNESDAY, None, [OwnWord("Gerald", "flow", "odd")])
@example("\ud800 \x00 ´ ﷺ ½ " + "9" * 400 + " days ago cramps", WEDNESDAY, None, [])
def test_any_text_on_any_day_gives_sound_findings(text, written_on, days_since, own_words):
    last = None
    if days_since is not None:
        last = date.fromordinal(min(max(written_on.toordinal() - days_since, 1), LAST_DAY))
    findings = parse_entry(text, written_on, own_words=own_words, last_period_start=last).findings
    assert len({finding.observation[:3] for finding in findings}) == len(findings)
    for (day, kind, value, *_), (start, end), confidence, *_ in findings:
        assert date(1900, 1, 1) <= day <= written_on
        assert value in VALUES.get(kind, ("",)) or (KINDS[kind].own_values and value == "odd")
        assert 0 <= start < end <= len(text)
        assert 0 < confidence <= 1


@pytest.mark.parametrize("kind", [kind for kind, row in KINDS.items() if row.units])
def test_an_own_word_for_a_measurement_makes_up_no_reading(kind):
    words = [OwnWord("Gerald", kind, value) for value in ("odd", KINDS[kind].values[0])]
    assert not any(parse_entry("Gerald", WEDNESDAY, own_words=[word]).findings for word in words)


@QUICK
@given(TEXTS)
def test_scrubbing_changes_nothing_but_the_spans_that_it_reports(text):
    scrubbed, replacements = scrub(text)
    for (start, end), detail in reversed(replacements):
        text = f"{text[:start]}[{detail}]{text[end:]}"
    assert text == scrubbed


def test_the_longest_entry_is_read_to_its_end():
    assert tags(("walked to the shop. " * 500 + "cramps")[-MAX_ENTRY_CHARS:]) == {"symptom:cramps"}


@pytest.mark.parametrize("read", [scrub, tags])
def test_a_longer_entry_is_refused_with_the_limit(read):
    with pytest.raises(InputError, match=f"{MAX_ENTRY_CHARS} characters"):
        read("a" * (MAX_ENTRY_CHARS + 1))


@QUICK
@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join))
@example("we're expecting")
@example("took my pill, actually no")
@example("sex")
def test_a_full_stop_at_either_end_changes_nothing_that_is_recorded(text):
    def read(line):
        entry = parse_entry(line, WEDNESDAY)
        return entry.tags(), [stage[:3] for stage in entry.stages]

    assert read(f"{text} .") == read(f". {text}") == read(text)
