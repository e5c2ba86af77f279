"""What one day's line says of another day counts only for the symptom that it names."""

from dataclasses import replace

import pytest

from cyclecore.health.migraine import migraine_timing
from cyclecore.log import Log
from cyclecore.model.symptoms.record import daily_record
from cyclecore.state import State
from tests.engine.doors import worker as door
from tests.engine.health.logs import day
from tests.engine.health.reports import body, section, text
from tests.engine.symptoms.diaries import STARTS, TODAY, ago, around, diary, had, page, physio, said


def in_passing(observations):
    return [seen._replace(in_passing=True) for seen in observations]


def tally(worker, symptom):
    today = day(door.TODAY)
    record = daily_record(worker.engine._log, symptom, today.replace(day=1), today)
    return record.present_days, record.logged_days


@pytest.mark.parametrize(
    ("line", "symptom", "counts"),
    [
        ("headache for three days", "headache", (3, 3)),
        ("headache yesterday", "headache", (1, 2)),
        ("no headache yesterday", "headache", (0, 2)),
        ("very stressed yesterday", "stress:high", (1, 2)),
        ("spotting for three days", "headache", (0, 1)),
    ],
)
def test_a_line_about_other_days_leaves_their_other_symptoms_unknown(line, symptom, counts):
    worker = door.Worker()
    worker.write(line)
    assert (tally(worker, symptom), tally(worker, "cramps")) == (counts, (0, 1))


def test_such_a_day_counts_for_every_symptom_once_it_has_an_entry_of_its_own():
    log = diary(*in_passing(had([1, 2])), *had([2], "acne"), *had([0], "cramps"), days=0)
    assert page(log, "cramps")["lately"]["logged"] == 2


def test_a_spell_of_one_symptom_moves_no_figure_of_another():
    away = {day for day in range(1, 290) if day % 11 < 4}
    kept = [day for day in range(300) if day not in away]
    cramps = had(set(around([0, 1, 2])) - away, "cramps")
    plain = diary(*said(kept, "note"), *cramps, days=0, starts=STARTS, treatments=[physio()])
    view = page(plain, "cramps")
    assert view["comparison"]["changes"]
    assert view["ahead"]
    spells = Log.of(in_passing(had(away, "acne"))).by_kind["symptom"]
    symptoms = sorted([*cramps, *spells], key=lambda seen: seen.day)
    told = page(replace(plain, by_kind={**plain.by_kind, "symptom": symptoms}), "cramps")
    # The coming periods lean a little on which days were written about.
    assert told["ahead"]["chances"] == pytest.approx(view["ahead"]["chances"], abs=0.005)
    assert told | {"ahead": None} == view | {"ahead": None}


def test_days_of_cramps_told_afterwards_are_not_free_of_migraine():
    def periods(cramps):
        state = State.of(diary(*cramps, days=0, starts=STARTS), TODAY)
        return len(migraine_timing(state, ago(365), TODAY).periods)

    cramps = had(around([0, 1, 2]), "cramps")
    assert (periods(cramps), periods(in_passing(cramps))) == (10, 0)


def test_the_report_counts_those_days_apart_and_keeps_none_for_a_withheld_symptom():
    log = diary(*in_passing([*had([1, 2, 3]), *had([4, 5], "low_libido")]), days=1)
    words = text(body(log))
    assert "Headache 3" in words
    assert "Out of 4 days: 1 with a diary entry, and 3 only for symptoms named on another" in words


def test_the_report_names_the_symptom_that_has_too_few_days_if_another_has_enough():
    spells = in_passing(had(range(84, 300), amount=0.5))
    log = diary(*spells, *had(range(0, 84, 2), "acne"), days=84, treatments=[physio(83)])
    words = text(section(body(log, last=str(TODAY)), "treatments"))
    assert "Headache, days a week" in words
    assert "Acne: too few days were logged before" in words
