"""Every figure of a symptom equals a plain recount from the log, for any span and status."""

import json
import random
from datetime import date, timedelta
from statistics import fmean

import pytest

from cyclecore.analysis import analyse
from cyclecore.log import KINDS, LifeStage, Log, Observation
from cyclecore.log.context import Treatment
from cyclecore.log.days import days_from
from cyclecore.log.kinds import PAINS
from cyclecore.views.symptoms.listing import symptom_rows
from tests.engine.symptoms.diaries import TODAY, ago, page

STAGES = [None, "hormonal_contraception", "pregnancy", "menopause", "postpartum", "copper_iud"]
ROUNDING = 0.051


def invented(rng):
    """Some facts are twice on a day, contradict each other, or lie after today."""
    days, keenness = rng.choice([12, 150, 420, 420]), rng.choice([0.4, 0.85, 1])
    facts, offset, length = [], 0, 28
    for day in days_from(ago(days), ago(-3)):
        offset, length = (0, rng.randint(21, 36)) if offset + 1 == length else (offset + 1, length)
        chances = {
            ("symptom", "cramps", rng.choice([None, 0.3, 0.9])): 0.9 if offset < 2 else 0.03,
            ("symptom", "cramps", 0.6): 0.02,
            ("no_symptom", "cramps", None): 0.1,
            ("symptom", "sore ears", rng.choice([None, 0.45])): 0.3,
            ("symptom", "hot_flashes", None): 0.05,
            ("hot_flash_count", "", rng.randint(0, 6)): 0.7,
            ("pain_score", "", rng.randint(0, 9)): 0.2,
            ("note", "", None): 0.5,
        }
        if rng.random() < keenness:
            said = (it for it in chances if rng.random() < chances[it])
            in_passing = rng.random() < 0.15
            facts += (Observation(day, *it, None, in_passing and it[0] != "note") for it in said)
        facts += [Observation(day, "period_start")] * (offset == 0)
        facts += [Observation(day, "wrist_temperature", "", 0.1)] * (rng.random() < 0.3)
    return facts


class Recount:
    def __init__(self, facts, symptom):
        facts = [fact for fact in facts if fact.day <= TODAY]
        self.logged = {
            fact.day for fact in facts if KINDS[fact.kind].by_hand and not fact.in_passing
        }
        self.grades, self.times = {}, {}
        for day, kind, value, amount, *_ in facts:
            speaks_of = {"no_symptom": value, "hot_flash_count": "hot_flashes"}.get(kind, kind)
            if speaks_of == symptom:
                self.logged.add(day)
            is_pain = symptom == "pain_score" and value in (*PAINS, "sore ears")
            if kind == "symptom" and (value == symptom or is_pain):
                self.grades.setdefault(day, []).extend([amount * 10] if amount else [])
            if kind == symptom == "pain_score" and amount:
                self.grades.setdefault(day, []).append(amount)
            if (kind, symptom) == ("hot_flash_count", "hot_flashes") and amount:
                self.grades.setdefault(day, [])
                self.times[day] = amount
        self.logged |= self.grades.keys()
        pains = {"cramps", "sore ears"}
        other = {
            fact.day for fact in facts if fact.kind == "symptom" and fact.value in pains - {symptom}
        }
        for day, kind, _, amount, *_ in facts if symptom in pains else ():
            if kind == "pain_score" and amount and day not in other and day in self.grades:
                self.grades[day].append(amount)

    def tally(self, days):
        return {"had": len(self.grades.keys() & days), "logged": len(self.logged & set(days))}

    def mean(self, measure, days):
        logged = self.logged & set(days)
        had, counts = (
            logged & self.grades.keys(),
            [self.times[d] for d in logged & self.times.keys()],
        )
        values = {
            "days": [7 * (day in self.grades) for day in logged],
            "severity": [max(self.grades[day]) for day in logged if self.grades.get(day)],
            "count": [fmean(counts or [0]) * (day in had) for day in logged if counts or not had],
        }[measure]
        return pytest.approx(fmean(values), abs=ROUNDING) if values else None


def days_of(span):
    return days_from(date.fromisoformat(span["first"]), date.fromisoformat(span["last"]))


def days_at(peak, cycles):
    numbers = [number for number in range(peak["first"], peak["last"] + 1) if number]
    return {
        day
        for cycle in cycles
        for number in numbers
        for day in [
            cycle.end + timedelta(number) if number < 0 else cycle.start + timedelta(number - 1)
        ]
        if cycle.start <= day < cycle.end
    }


def check(view, recount, cycles):
    comparison, around = view["comparison"], view["around_start"]
    sides = [comparison["before"], comparison["after"]] if comparison else []
    for span in [view["lately"], view["charted"], *view["weeks"], *sides]:
        days = days_of(span)
        assert span == span | recount.tally(days) | {"days": len(days)}
        assert span["had"] <= span["logged"] <= span["days"] - span["implied"]
    for week in view["weeks"]:
        for measure in ("severity", "count"):
            assert week[measure] == recount.mean(measure, days_of(week))
    for change in comparison["changes"] if comparison else ():
        before, after = (change[side]["mean"] for side in ("before", "after"))
        assert [before, after] == [recount.mean(change["measure"], days_of(it)) for it in sides]
        assert change["size"] == pytest.approx(abs(after - before))
        if spell := change["already"]:
            day = date.fromisoformat(comparison["point"]["day"])
            days = days_from(day - timedelta(spell["days"]), day)[:-1]
            assert spell["mean"] == recount.mean(change["measure"], days)
            assert abs(spell["mean"] - after) < abs(spell["mean"] - before)
    if around:
        for peak in [*around["days"], *around["peaks"]]:
            assert peak == peak | recount.tally(days_at(peak, cycles))
        others = {day for cycle in cycles for day in days_from(cycle.start, cycle.end)[:-1]}
        assert around["cycle_days"] == len(others)
        assert around["logged"] == recount.tally(others)["logged"]
        others = others.difference(*(days_at(peak, cycles) for peak in around["peaks"]))
        assert around["outside"] == recount.tally(others)


@pytest.mark.parametrize("seed", range(18))
def test_every_figure_equals_a_recount(seed):
    rng, stage = random.Random(seed), STAGES[seed % len(STAGES)]
    facts = invented(rng)
    log = Log.of(
        facts,
        stages=[LifeStage(stage, ago(rng.randint(30, 280)))] if stage else [],
        treatments=[Treatment("physio", "medicine", ago(rng.randint(0, 200)))],
    )
    cycles = analyse(log, TODAY).symptom_cycles.intervals
    rows = symptom_rows(log, TODAY)
    assert rows
    for row in rows:
        recount = Recount(facts, row["symptom"])
        assert row["days"] == recount.tally(days_from(ago(89), TODAY))["had"]
        opened = page(log, row["symptom"])
        picked = page(log, row["symptom"], since=rng.choice(opened["points"]))
        for view in (opened, picked, page(log, row["symptom"], until=ago(rng.randint(0, 450)))):
            assert json.loads(json.dumps(view, allow_nan=False)) == view
            check(view, recount, cycles)
