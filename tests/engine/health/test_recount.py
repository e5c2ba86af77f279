"""Every count in Insights and the report equals one made here, plainly, from what was logged."""

import os
import random
import re
from datetime import date, timedelta
from itertools import pairwise
from statistics import mean, median

import pytest

from cyclecore.views.insights import insights_view
from cyclecore.views.symptoms.listing import symptom_rows
from cyclecore.views.symptoms.page import symptom_view
from cyclecore.views.track_record import track_record
from cyclecore.wording import say
from tests.engine.health.invented import COMPLAINTS, ENDINGS, SYMPTOMS, invented
from tests.engine.health.logs import TODAY, day
from tests.engine.health.reports import body, figures, table, text

SEEDS = range(int(os.environ.get("REPORTS", "5")))
PELVIC = ("symptom:cramps", "symptom:pelvic_pain", "symptom:disabling_pain")
PAINS = ("cramps", "pelvic_pain", "headache", "disabling_pain")


class Recount:
    def __init__(self, life, first, last):
        self.life, self.first, self.last = life, first, last
        self.facts = [fact for fact in life.facts if first <= fact.day <= last]

    def days(self, *signs):
        return {f.day for f in self.facts if f.kind in signs or f"{f.kind}:{f.value}" in signs}

    def kept(self):
        return self.days("note", "flow")

    def logged(self, symptom):
        return self.kept() | self.days(symptom, f"symptom:{symptom}")

    def grades(self, symptom):
        """Each graded day's worst, out of ten."""
        graded = [f for f in self.facts if f.value == symptom and f.amount]
        return list({f.day: round(f.amount * 10) for f in sorted(graded)}.values())


def lived(seed):
    chance = random.Random(seed)
    return chance, invented(chance, ENDINGS[seed % len(ENDINGS)])


def shown(number):
    return f"{round(number, 1):g}" if number else "–"


def in_days(number):
    return f"{shown(number)} day{'s' * (number != 1)}"


def spread(lengths):
    ends = f" ({min(lengths)}–{max(lengths)})" if min(lengths) < max(lengths) else ""
    return f"{in_days(median(lengths))}{ends}"


def printed(when):
    return f"{when.day} {when:%b %Y}"


def as_known_on(life, last, in_hindsight=False):
    """The bleeds begun by then. One with days to come is known as far as it is logged, or was."""
    bleeds = [bleed for bleed in life.bleeds if bleed.start <= last]
    if bleeds and bleeds[-1].last > last:
        flowing = Recount(life, bleeds[-1].start, last).days("flow")
        days = (last - bleeds[-1].start).days + 1 if in_hindsight else len(flowing)
        bleeds[-1] = bleeds[-1]._replace(days=days if days > 1 else None)
    return bleeds


def may_go_on(life, bleed, last):
    has_ended = Recount(life, bleed.start, last).days("period_end")
    return not has_ended and (last - bleed.last).days <= 1


def spans(chance, life):
    """All of it, any part of it, and a part that starts and ends inside a period."""
    first = life.bleeds[0].start
    yield first - timedelta(30), TODAY
    yield sorted(first + timedelta(chance.randint(0, (TODAY - first).days)) for _ in range(2))
    yield sorted(bleed.start + timedelta(1) for bleed in chance.choices(life.bleeds, k=2))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_report(seed):
    chance, life = lived(seed)
    for first, last in spans(chance, life):
        report = body(life.log(), first=str(first), last=str(last))
        count = Recount(life, first, last)
        bleeds = as_known_on(life, last, in_hindsight=True)
        rows = [bleed for bleed in bleeds if bleed.last >= first]
        check_figures(report, count, bleeds, rows)
        check_cycles(report, count, rows)
        check_symptoms(report, count)
        check_treatments(report, count)

        days = (last - max(first, life.bleeds[0].start)).days + 1
        logged = len({fact.day for fact in count.facts})
        assert days == 1 or not logged or f"Logged on {logged} of {days} days" in text(report)


def check_figures(report, count, bleeds, rows):
    given = figures(report)
    assert printed(bleeds[-1].start) in {given.pop(name) for name in list(given) if "Last" in name}

    expected = {}
    if lengths := [(b.start - a.start).days for a, b in pairwise(rows) if a.is_cycle]:
        cycles = f"{len(rows) - 1} interval{'s' * (len(rows) > 2)}"
        expected["Bleed to bleed"] = f"{spread(lengths)} {len(lengths)} of {cycles}"
    for kind, name in (("period", "Bleeding lasts"), ("withdrawal", "Bleeds on hormones")):
        known = [bleed for bleed in rows if bleed.kind == kind and bleed.days]
        days = [bleed.days for bleed in known]
        is_open = known and may_go_on(count.life, known[-1], count.last)
        if is_open and days[-1] <= max(days[:-1], default=days[-1]):
            days.pop()
        if days:
            expected[name] = f"{spread(days)} {len(days)} bleed{'s' * (len(days) > 1)}"
    other = {d for d in count.days("flow") if not any(b.start <= d <= b.last for b in bleeds)}
    for name, days in (
        ("Heavy flow", count.days("flow:heavy")),
        ("Flooding or clots", count.days("symptom:flooding")),
        ("Spotting or other bleeding", other),
    ):
        if days:
            expected[name] = in_days(len(days))
    assert given == expected


def check_cycles(report, count, rows):
    expected = []
    for bleed, following in zip(rows, [*rows[1:], None], strict=False):
        end = following.start - timedelta(1) if following else count.last
        cycle = Recount(count.life, max(bleed.start, count.first), end)
        length = (end - bleed.start).days + 1
        bled = str(bleed.days) if bleed.days else "1 or more"
        is_open = not following and may_go_on(count.life, bleed, end)
        signs = ["flow:heavy"], PELVIC, ["medicine:nsaid"]
        expected.append(
            [
                printed(bleed.start),
                str(length) if following else f"day {length}",
                f"{bleed.days or 1} so far" if is_open else bled,
                *(shown(len(cycle.days(*any_of))) for any_of in signs),
            ]
        )
    assert [[re.sub(r" \W$", "", day), *rest] for day, *rest in table(report, "cycles")] == expected


def check_symptoms(report, count):
    lost, expected = count.days("symptom:disabling_pain"), {}
    for symptom in SYMPTOMS:
        if days := count.days(f"symptom:{symptom}"):
            grades = count.grades(symptom)
            expected[named(symptom)] = [
                shown(len(days)),
                shown(sum(grade >= 8 for grade in grades)),
                f"{shown(mean(grades))} ({max(grades)})" if grades else "–",
                shown(len(days & lost) if symptom in (*PAINS, "earache") else 0),
            ]
    for sign in filter(count.days, COMPLAINTS):
        expected[say(sign.replace(":", "."))] = [shown(len(count.days(sign))), "–", "–", "–"]
    assert {name: cells for name, *cells in table(report, "symptoms")} == expected
    worst, words = table(report, "worst"), text(report.find("div"))  # the first page
    assert len(worst) == min(len(expected.keys() - {named("disabling_pain"), named("flooding")}), 5)
    assert all(cells == expected[name] for name, *cells in worst)
    assert not lost or f"daily life on {in_days(len(lost))}" in words
    listed = [each for each in SYMPTOMS if named(each) in {name for name, *_ in worst}]
    kept, had = count.kept(), count.days(*(f"symptom:{each}" for each in listed))
    assert not worst or f"Out of {in_days(len(kept | had))}" in words
    assert had <= kept or f": {len(kept)} with a diary entry, and {len(had - kept)} only" in words


def check_treatments(report, count):
    words = text(report)
    for medicine in ("nsaid", "iron"):
        days, name = count.days(f"medicine:{medicine}"), say(f"medicine.{medicine}")
        assert (f"{name} ({in_days(len(days))})" in words) if days else name not in words
    for compared in report.findall(".//div[@class='compared']"):
        told = r"(?:^|\. ([^.:]+): )(\d+) logged days in ([^,]+), against (\d+) in ([^.]+)"
        bases = {}  # by the symptom that has its own, and "" for the rest
        for name, *basis in re.findall(told, compared[-1].text):
            spells = [Recount(count.life, *read_span(dates)) for dates in basis[1::2]]
            bases[name] = spells, list(map(int, basis[::2]))
        for heading, *cells, _ in compared.findall("table/tbody/tr"):
            name, unit = text(heading).split(", ")
            sides, logged = bases.get(name, bases[""])
            symptom = next(symptom for symptom in SYMPTOMS + COMPLAINTS if named(symptom) == name)
            assert [len(side.logged(symptom)) for side in sides] == logged
            means = [
                mean(side.grades(symptom))
                if unit == "out of 10"
                else 7 * len(side.days(symptom, f"symptom:{symptom}")) / len(side.logged(symptom))
                for side in sides
            ]
            assert [float(text(cell)) for cell in cells] == pytest.approx(means, abs=0.0501)


def named(symptom):
    if symptom in COMPLAINTS:
        return say(symptom.replace(":", "."))
    return "Earache" if symptom == "earache" else say(f"symptom.{symptom}")


def read_span(dates):
    """The first date leaves out what it shares with the last."""
    first, last = (end.split() for end in dates.split("–"))
    months = say("report.months").split()
    ends = first + last[len(first) :], last
    return [date(int(year), months.index(month) + 1, int(number)) for number, month, year in ends]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_cycles_in_insights(seed):
    chance, life = lived(seed)
    conceived = {stage.start for stage in life.stages if stage.stage == "pregnancy"}
    start = chance.choice([bleed.start for bleed in life.bleeds if bleed.start not in conceived])
    for today in (TODAY, start + timedelta(chance.randint(0, 15))):
        view, bleeds = insights_view(life.log(), today), as_known_on(life, today)
        ends = [*(bleed.start for bleed in bleeds[1:]), today + timedelta(1)]
        assert [
            (day(strip["start"]), strip["days"], strip["bleed_kind"], strip["bleed_days"])
            for strip in reversed(view["overview"]["strips"])
        ] == [
            (b.start, (end - b.start).days, b.kind, b.days)
            for b, end in zip(bleeds, ends, strict=True)
        ]

        cycles = [(b.start - a.start).days for a, b in pairwise(bleeds) if a.is_cycle]
        known = [bleed for bleed in bleeds if bleed.kind == "period" and bleed.days]
        periods = [bleed.days for bleed in known]
        is_open = known and may_go_on(life, known[-1], today)
        if is_open and periods[-1] <= max(periods[-6:-1], default=periods[-1]):
            periods.pop()
        for tile, days in (("cycle", cycles[-6:]), ("period", periods[-6:])):
            figure = view["overview"][tile]
            assert [counted["days"] for counted in (figure or {}).get("counted", ())] == days
            if days:
                assert (figure["least"], figure["most"]) == (min(days), max(days))
                assert -0.5 < figure["mean"] - mean(days) <= 0.5


@pytest.mark.parametrize("seed", SEEDS)
def test_the_symptoms_in_insights(seed):
    chance, life = lived(seed)
    log, symptom = life.log(), chance.choice(SYMPTOMS)
    lately = Recount(life, TODAY - timedelta(89), TODAY)
    for row in symptom_rows(log, TODAY):
        assert row["days"] == len(lately.days(row["symptom"], f"symptom:{row['symptom']}"))

    view = symptom_view(log, symptom, TODAY, None, None)
    for span in (view["lately"], view["charted"], *view["weeks"]):
        count = Recount(life, day(span["first"]), day(span["last"]))
        had = len(count.days(f"symptom:{symptom}"))
        assert (span["logged"], span["had"]) == (len(count.logged(symptom)), had)
        if "severity" in span:
            grades = count.grades(symptom)
            assert span["severity"] == (pytest.approx(mean(grades), abs=0.0501) if grades else None)

    if around := view["around_start"]:
        whole = [
            (a.start, b.start)
            for a, b in pairwise(life.bleeds)
            if day(around["first"]) <= a.start <= day(around["last"])
            and (a.is_cycle if around["anchor"] == "period" else a.kind == "withdrawal")
        ]
        assert around["cycles"] == len(whole)
        count = Recount(life, whole[0][0], TODAY)
        kept, had = count.logged(symptom), count.days(f"symptom:{symptom}")
        for bar in around["days"]:
            n = bar["first"]
            days = {a + timedelta(n - 1) if n > 0 else b + timedelta(n) for a, b in whole}
            assert (bar["logged"], bar["had"]) == (len(days & kept), len(days & had))


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_track_record(seed):
    _, life = lived(seed)
    record = track_record(life.log(), TODAY)
    following = {str(a.start): str(b.start) for a, b in pairwise(life.bleeds) if a.is_cycle}
    pairs = [(past["forecast"], following[past["made_on"]]) for past in record["outcomes"]]
    for coverage in (80, 95):
        ranges = ((*forecast[f"interval{coverage}"], came) for forecast, came in pairs)
        assert record[f"held{coverage}"] == sum(low <= came <= high for low, high, came in ranges)
    errors = [abs(day(came) - day(f["median"])).days for f, came in pairs if f["median"]]
    assert record["named"] == len(errors)
    assert record["mean_error_days"] == (round(mean(errors), 1) if errors else None)
