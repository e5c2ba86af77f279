"""The table of kinds: all that the engine and the page know about each kind of fact.

A new kind is a row here, its words in `locales/`, and its phrases in `params/diary/`. Forms, chips,
validation, the CSV and the page's types are made from the rows.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from cyclecore.resources import param

Group = Literal["bleeding", "pain", "body", "mood", "rest", "fertility", "medicine", "sex"]
WELLBEING: tuple[Group, ...] = ("mood", "rest")


class Unit(NamedTuple):
    """A reading in this unit is the log's amount × `scale` + `offset`."""

    name: str
    least: float
    most: float
    scale: float = 1.0
    offset: float = 0.0
    decimals: int = 2
    usual: tuple[float, float] | None = None  # a number in prose is a reading only in this range

    def holds(self, reading: float) -> bool:
        return self.least <= reading <= self.most

    def to_amount(self, reading: float) -> float:
        """With enough decimals for the reading to come back as it was typed."""
        return round((reading - self.offset) / self.scale, 3)


class KindRow(NamedTuple):
    group: Group | None  # None for what the person cannot pick in a form
    column: str  # its heading in the plain CSV; kinds that share one are told apart by name
    values: tuple[str, ...] = ("",)
    value_groups: Mapping[str, Group] = {}  # of the values that are not in the kind's own group
    own_values: bool = False  # the person may also name their own
    own_list: str = ""  # the setting that holds those names, if they can be picked
    named_as: str = ""  # the kind whose words its values go by, if not its own
    units: tuple[Unit, ...] = ()  # of a measured kind, the log's own first
    # An amount in (0, 1], one in [-1, 1], or how many were taken.
    grade: Literal["severity", "score", "count"] | None = None
    scores_high: str = ""  # of a kind with a score, the value that a positive one stands for
    # A day's new value replaces its old one. Of two given together, the later in `values` stands.
    one_a_day: bool = False
    is_list: bool = False  # its values do not contradict each other, so a phrase may name several
    chips: tuple[str, ...] = ()  # the values that take one tap
    confirmed: bool = False  # read from text, it counts only once the person says yes
    by_hand: bool = False  # it shows that the diary was kept that day, as a wearable's does not

    @property
    def is_event(self) -> bool:
        """Whether all that it says is that it happened."""
        return self.values == ("",) and not self.own_values and not self.units

    def group_of(self, value: str) -> Group | None:
        return self.value_groups.get(value, self.group)

    def allows(self, value: str) -> bool:
        return value in self.values or (self.own_values and bool(value))

    def unit_of(self, reading: float) -> Unit | None:
        """The first whose range holds it."""
        return next((unit for unit in self.units if unit.holds(reading)), None)

    def amount_of(self, reading: float) -> float | None:
        unit = self.unit_of(reading)
        return unit.to_amount(reading) if unit else None


COMMON_SYMPTOMS = (
    "cramps", "headache", "back_pain", "bloating", "breast_tenderness", "fatigue", "low_mood",
    "mood_swings", "brain_fog", "nausea",
)  # fmt: skip
SYMPTOMS = (
    *COMMON_SYMPTOMS, "acne", "cravings", "hot_flashes", "digestive", "dizziness", "pain_with_sex",
    "clots", "flooding", "bleeding_after_sex", "pelvic_pain", "bowel_pain", "bladder_pain",
    "disabling_pain", "unwanted_hair", "migraine", "aura", "anxiety", "night_sweats", "joint_pain",
    "vaginal_dryness", "low_libido",
)  # fmt: skip
MEDICINES = (
    "nsaid", "paracetamol", "emergency_contraception", "tranexamic_acid", "antispasmodic",
    "triptan", "iron", "folic_acid", "metformin", "hrt",
)  # fmt: skip
# The forecast or the advice reads these, so they are kept beside the person's own name for one.
ACTED_ON = {("medicine", name) for name in ("nsaid", "paracetamol", "emergency_contraception")}
DOSED_MEDICINES = (
    "ibuprofen", "naproxen", "mefenamic_acid", "diclofenac", "aspirin", "paracetamol",
    "tranexamic_acid", "sumatriptan", "metformin",
)  # fmt: skip
PLACED_PAINS = (
    "cramps", "headache", "migraine", "back_pain", "pelvic_pain", "breast_tenderness", "joint_pain",
    "pain_with_sex", "bowel_pain", "bladder_pain",
)  # fmt: skip
DAY_LOST = "disabling_pain"  # like a pain score, it does not say where the pain is
OTHER_PAIN = "described"  # a score's value, if it is of a pain that no symptom stands for
COUNTED = "hot_flashes"  # the one symptom that is also counted
FURTHER = "further"  # a count's value, if it is on top of the day's count so far
PAINS = (*PLACED_PAINS, DAY_LOST)
SYMPTOM_GROUPS: dict[str, Group] = {
    **dict.fromkeys(("clots", "flooding", "bleeding_after_sex"), "bleeding"),
    **dict.fromkeys(PAINS, "pain"),
    **dict.fromkeys(("low_mood", "mood_swings", "anxiety"), "mood"),
    **dict.fromkeys(("fatigue", "brain_fog"), "rest"),
}
URGENT_FLAGS = tuple(param("health/urgent", "flags"))
FRESH_STARTS = ("new_pack", "new_patch", "new_ring", "injection")
METHOD_EVENTS = (
    "new_pack", "break", "no_break", "new_patch", "new_ring", "injection", "came_off", "forgot",
    "not_started", "ran_out", "sick", "went_without", "left_in", "displaced", "in_place",
    "put_back",
    "stopped", "switched",  # as a line said, whether or not the method has been changed to match
    "unsure",  # a line doubted or asked about it, which marks no slip
    "was_due",  # the day for a fresh start that the person says was late
)  # fmt: skip
TEST_RESULTS = ("negative", "positive")
REPEATED = ("sex", "lh", "mucus")  # these can come twice in a day, whose value is then the higher
SEX = ("unspecified", "protected", "unprotected")
FLOWS = ("none", "spotting", "unspecified", "light", "medium", "heavy")
REAL_FLOWS = FLOWS[2:]  # only these make a period

MOST_TAKEN = 20  # tablets, capsules or puffs of one medicine
WORST = 10  # on the scale that a severity is given on, where 0 is none
# Each severity's amount when it is picked, and the least amount that goes by its name.
SEVERITIES = {"mild": (0.3, 0.0), "moderate": (0.6, 0.45), "severe": (0.9, 0.75)}

KINDS: dict[str, KindRow] = {
    "flow": KindRow(
        "bleeding",
        "flow",
        FLOWS,
        one_a_day=True,
        chips=("none", "spotting", "light", "medium", "heavy"),
        by_hand=True,
    ),
    "period_start": KindRow("bleeding", "event", confirmed=True),
    "period_end": KindRow("bleeding", "event"),
    # The run of bleeding that begins on this day is not a period.
    "not_period": KindRow("bleeding", "event", confirmed=True),
    # As of this day, no period has begun since the last logged one.
    "no_period_yet": KindRow("bleeding", "event"),
    "symptom": KindRow(
        "body",
        "symptoms",
        SYMPTOMS,
        SYMPTOM_GROUPS,
        own_values=True,
        own_list="custom_symptoms",
        grade="severity",
        is_list=True,
        chips=COMMON_SYMPTOMS,
        by_hand=True,
    ),
    # Said to be absent, which differs from not mentioned.
    "no_symptom": KindRow(
        "body",
        "absent_symptoms",
        SYMPTOMS,
        SYMPTOM_GROUPS,
        own_values=True,
        own_list="custom_symptoms",
        named_as="symptom",
        is_list=True,
        by_hand=True,
    ),
    "sleep": KindRow(
        "rest",
        "sleep",
        ("good", "poor"),
        grade="score",  # from very poor to very good
        scores_high="good",
        one_a_day=True,
        chips=("good", "poor"),
        by_hand=True,
    ),
    "sleep_hours": KindRow(
        "rest", "sleep_hours", units=(Unit("hours", 0, 24, usual=(0, 20)),), one_a_day=True
    ),
    "stress": KindRow(
        "mood",
        "stress",
        ("low", "high"),
        grade="score",  # from calm to very stressed
        scores_high="high",
        one_a_day=True,
        chips=("low", "high"),
        by_hand=True,
    ),
    "mood": KindRow("mood", "mood", ("good",), one_a_day=True, chips=("good",), by_hand=True),
    "energy": KindRow("rest", "energy", ("high",), one_a_day=True, chips=("high",), by_hand=True),
    # Its value holds the scores of many items: see `ratings`.
    "rating": KindRow(
        None, "daily_rating", ("none",), own_values=True, one_a_day=True, by_hand=True
    ),
    "pain_score": KindRow(
        None,
        "pain_score",
        ("", OTHER_PAIN),
        units=(Unit("out_of_ten", 0, 10, decimals=1),),
        by_hand=True,
    ),
    "hot_flash_count": KindRow(
        None,
        "hot_flash_count",
        ("", FURTHER),
        units=(Unit("times", 0, 60, decimals=0),),
        by_hand=True,
    ),
    "medicine": KindRow(
        "medicine",
        "medicine",
        MEDICINES,
        own_values=True,
        own_list="custom_medicines",
        grade="count",
        is_list=True,
        chips=("nsaid", "paracetamol"),
    ),
    # Of the active ingredient, whichever brand was named.
    "dose": KindRow(
        None,
        "dose",
        DOSED_MEDICINES,
        own_values=True,
        own_list="custom_medicines",
        units=(Unit("milligrams", 0.001, 8000, decimals=3, usual=(25, 8000)),),
    ),
    # The contraceptive pill.
    "pill": KindRow(None, "pill", ("taken", "late", "missed"), one_a_day=True),
    # What was done with a pack, a patch, a ring or an injection. It moves the schedule.
    "contraception": KindRow(
        None,
        "contraception",
        METHOD_EVENTS,
        is_list=True,
    ),
    "sex": KindRow("sex", "sex", SEX, one_a_day=True, chips=SEX),
    "pregnancy_test": KindRow("fertility", "pregnancy_test", TEST_RESULTS, confirmed=True),
    # A line told of a life stage. Only warnings and advice go by it, until that is recorded.
    "said_pregnant": KindRow(None, "unsaved_stage"),
    "said_not_trying": KindRow(None, "unsaved_stage"),
    "lh": KindRow(
        "fertility", "lh_test", TEST_RESULTS, one_a_day=True, chips=TEST_RESULTS, by_hand=True
    ),
    "mucus": KindRow(
        "fertility",
        "mucus",
        ("dry", "sticky", "creamy", "watery", "egg_white"),
        one_a_day=True,
        chips=("dry", "sticky", "creamy", "egg_white"),
        by_hand=True,
    ),
    "temperature": KindRow(
        "fertility",
        "temperature",
        ("", "disturbed"),
        units=(
            Unit("celsius", 30, 45, usual=(34, 43)),
            Unit("fahrenheit", 86, 113, scale=1.8, offset=32, usual=(93, 109)),
        ),
        by_hand=True,
    ),
    # Absolute or as a deviation, which has no offset to convert.
    "wrist_temperature": KindRow(
        "fertility", "wrist_temperature", units=(Unit("celsius", -10, 45),)
    ),
    "glucose": KindRow(
        "body",
        "glucose",
        units=(
            Unit("mmol", 0.5, 40, usual=(1.5, 33.3)),
            Unit("mg", 18, 720, scale=18.016, decimals=0, usual=(36, 600)),
        ),
    ),
    "urgent": KindRow(None, "warning_signs", URGENT_FLAGS, is_list=True),
    # That warning, as it stood on this day, needs no more showing. Its amount is a checksum.
    "dealt_with": KindRow(None, "dealt_with", URGENT_FLAGS, named_as="urgent", is_list=True),
    # Its value is the person's words. Even when empty, it shows that the diary was kept.
    "note": KindRow(None, "note", own_values=True, by_hand=True),
}

if TYPE_CHECKING:
    Kind = str
else:
    Kind = Literal[*KINDS]  # which the check on stored records and the page's types are read from

# The values of each kind that has a list of them.
VALUES = {kind: row.values for kind, row in KINDS.items() if row.values != ("",)}
