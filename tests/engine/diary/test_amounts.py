import pytest

from cyclecore.diary import Circumstances
from tests.engine.diary.helpers import findings, only, tags


def amounts(*texts):
    return [only(text).amount for text in texts]


def test_stress_is_graded_from_calm_to_extreme():
    texts = "very calm", "calm", "a bit stressed", "stressed", "extremely stressed"
    assert amounts(*texts) == [-0.85, -0.7, 0.3, 0.7, 1]


def test_sleep_is_graded_from_poor_to_good():
    assert amounts("slept terribly", "slept poorly", "slept really well") == [-1, -0.7, 0.85]


def test_severity_is_given_only_where_it_is_stated():
    texts = "cramps", "mild cramps", "cramps 7/10", "তলপেটে অসহ্য ব্যথা"
    assert amounts(*texts) == [None, 0.3, 0.7, 1]


@pytest.mark.parametrize(
    ("text", "kind", "amount"),
    [
        ("slept 6.5 hours", "sleep_hours", 6.5),
        ("৬ ঘণ্টা ঘুমিয়েছি", "sleep_hours", 6),
        ("pain 3/10", "pain_score", 3),
        ("pain is about 7 out of 10", "pain_score", 7),
        ("ব্যথা ৬/১০", "pain_score", 6),
        ("bbt 36.55", "temperature", 36.55),
        ("97.7°F this morning", "temperature", 36.5),
        ("glucose 5.4 mmol/L", "glucose", 5.4),
        ("blood sugar 99 mg/dL", "glucose", 5.495),
    ],
)
def test_measurements_come_in_the_logs_units_and_have_no_tag(text, kind, amount):
    assert only(text, kind).amount == amount
    assert tags(text) == set()


def test_a_fever_is_a_disturbed_temperature():
    assert only("fever of 101.3")[1:4] == ("temperature", "disturbed", 38.5)


def test_a_very_short_night_is_poor_sleep():
    assert tags("slept 3 hours") == {"sleep:poor"}


@pytest.mark.parametrize("text", ["temp 63", "36 degrees outside", "tea with sugar, 2 spoons"])
def test_other_numbers_are_not_measurements(text):
    assert findings(text) == ()


def test_an_intensifier_does_not_mean_severe():
    texts = "so bloated", "really bad cramps", "mejaj khub kharap", "খুব মাথা ব্যথা"
    assert set(amounts(*texts)) == {0.65}


def test_an_intensifier_yields_to_the_grade_that_it_strengthens():
    assert amounts("cramps so severe", "cramps very mild") == [1, 0.3]


@pytest.mark.parametrize(
    ("text", "ingredient", "milligrams"),
    [
        ("took 400mg ibuprofen", "ibuprofen", 400),
        ("2 x 200 mg Advil", "ibuprofen", 400),
        ("naproxen 250", "naproxen", 250),
        ("1g of paracetamol", "paracetamol", 1000),
        ("নাপা ৫০০ খেলাম", "paracetamol", 500),
    ],
)
def test_a_dose_is_of_the_ingredient(text, ingredient, milligrams):
    assert only(text, "dose")[2:4] == (ingredient, milligrams)


def test_a_count_of_tablets_is_no_dose():
    assert only("ibuprofen 2 times").kind == "medicine"


@pytest.mark.parametrize("text", ["6 hot flushes", "hot flashes x6", "৬ বার হট ফ্ল্যাশ"])
def test_hot_flashes_are_counted(text):
    assert only(text, "hot_flash_count").amount == 6
    assert tags(text) == {"symptom:hot_flashes"}


def test_a_bare_number_is_a_temperature_only_from_someone_who_charts():
    charting = Circumstances(charts_temperature=True)
    assert only("36.41 this morning", circumstances=charting)[1:4] == ("temperature", "", 36.41)
    assert findings("36.41 this morning") == findings("ran 36.4 km", circumstances=charting) == ()


def test_a_score_that_stands_alone_grades_the_symptom_before_it():
    assert amounts("pain during sex. 8/10", "cramps, 6 out of 10") == [0.8, 0.6]
    assert only("cramps. 8/10 for the film", "symptom").amount is None


def graded(text):
    """Each fact with its amount, after a "<" for each day that it lies back."""
    return {
        "<" * (written_on - day).days + f"{kind} {value}".strip(): amount
        for day, kind, value, amount, written_on, _ in (f.observation for f in findings(text))
    }


@pytest.mark.parametrize(
    "text", ["cramps 0/10", "cramps 0 out of 10", "cramps - 0/10", "cramps 0", "তলপেটে ব্যথা ০/১০"]
)
def test_a_score_of_zero_is_an_absence(text):
    assert graded(text) == {"no_symptom cramps": None}


@pytest.mark.parametrize(
    "text",
    [
        "cramps 0/10, migraine 9/10",
        "cramps 0/10 migraine 9/10",
        "0/10 cramps 9/10 migraine",
        "no cramps, migraine 9/10",
    ],
)
def test_each_symptom_has_its_own_score(text):
    assert graded(text) == {"no_symptom cramps": None, "symptom migraine": 0.9}


@pytest.mark.parametrize("text", ["pain 0/10, period started", "cramps 3/10 period started"])
def test_a_score_is_not_the_date_of_a_start(text):
    assert graded(text)["period_start"] is None


@pytest.mark.parametrize(
    ("text", "worst"),
    [
        ("headache 3/10 in the morning, 8/10 by evening", 0.8),
        ("headache 3/10 at noon, headache 8/10 by evening", 0.8),
        ("headache went from 3/10 to 8/10", 0.8),
        ("headache 8/10 at work, 2/10 now", 0.8),
        ("no headache this morning, 7/10 by evening", 0.7),
        ("headache was mild but became severe", 1),
        ("সকালে মাথাব্যথা ৩/১০, রাতে ৮/১০", 0.8),
        ("headache 3/10, down from 8/10 last month", 0.3),
        ("headache usually 8/10 but 3/10 today", 0.3),
        ("headache 3/10, mood 9/10", 0.3),
        ("headache 3/10, I feel 9/10", 0.3),
        ("mild headache, terrible traffic", 0.3),
    ],
)
def test_a_symptom_has_its_worst_grade_of_the_day(text, worst):
    assert graded(text)["symptom headache"] == worst


@pytest.mark.parametrize(
    "text",
    [
        "pain yesterday 8/10, today 3/10",
        "pain 8/10 yesterday 3/10 today",
        "pain 3/10 down from 8/10 yesterday",
    ],
)
def test_a_score_keeps_its_own_day(text):
    assert graded(text) == {"<pain_score": 8, "pain_score": 3}


@pytest.mark.parametrize(
    ("text", "so_far", "further"),
    [
        ("3 hot flushes in the day and 4 at night", 3, 4),
        ("দিনে ৩ বার হট ফ্ল্যাশ আর রাতে ৪ বার", 3, 4),
        ("3 hot flushes by noon, 2 hot flushes after lunch, 2 more hot flushes", 3, 4),
        ("another 2 hot flushes", None, 2),
        ("8 hot flushes, 3 at night", 8, None),
        ("3 hot flushes, up at 4 in the morning", 3, None),
        ("hot flushes: 7/10", None, None),
    ],
)
def test_counts_of_different_parts_of_a_day_add_up(text, so_far, further):
    read = graded(text)
    assert (read.get("hot_flash_count"), read.get("hot_flash_count further")) == (so_far, further)


def test_a_count_by_the_evening_is_the_days_so_far():
    assert only("8 hot flushes by this evening", "hot_flash_count").value == ""


@pytest.mark.parametrize(
    "text",
    ["গতকাল ২ বার হট ফ্ল্যাশ, আজ ৫ বার", "hot flushes 2 times yesterday, 5 times today"],
)
def test_each_day_keeps_its_own_count(text):
    read = [found.observation for found in findings(text)]
    counts = sorted((seen.day, seen.amount) for seen in read if seen.kind == "hot_flash_count")
    assert [amount for _, amount in counts] == [2, 5]
