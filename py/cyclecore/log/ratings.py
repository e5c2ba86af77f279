"""The daily rating of mood and body. One fact holds a day's scores, as "sad 4, tense 2"."""

import re
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from cyclecore.log.kinds import KINDS
from cyclecore.log.log import Log

Domain = Literal[
    "depression", "anxiety", "lability", "anger", "interest", "concentration", "lethargy",
    "appetite", "sleep", "overwhelm", "physical", "interference",
]  # fmt: skip

# The items are in our own words. The domains are those that C-PASS scores.
ITEMS: dict[Domain, tuple[str, ...]] = {
    "depression": ("sad", "hopeless", "self_blame"),
    "anxiety": ("tense",),
    "lability": ("ups_and_downs", "easily_hurt"),
    "anger": ("irritable", "quarrels"),
    "interest": ("no_interest",),
    "concentration": ("unfocused",),
    "lethargy": ("drained",),
    "appetite": ("ate_more", "cravings"),
    "sleep": ("slept_more", "slept_badly"),
    "overwhelm": ("too_much", "losing_grip"),
    "physical": ("sore_breasts", "puffy", "aches"),
    "interference": ("in_the_way",),
}
ALL_ITEMS = tuple(item for items in ITEMS.values() for item in items)
# The items that name a symptom, or are a word that the diary reads as it.
OVERLAPS = {
    "low_mood": ("sad", "hopeless"),
    "anxiety": ("tense",),
    "stress:high": ("tense", "too_much"),
    "mood_swings": ("ups_and_downs", "irritable"),
    "brain_fog": ("unfocused",),
    "fatigue": ("drained",),
    "cravings": ("cravings",),
    "sleep:poor": ("slept_badly",),
    "breast_tenderness": ("sore_breasts",),
    "bloating": ("puffy",),
    "joint_pain": ("aches",),
    "pain_score": ("aches", "sore_breasts"),
}
# These are no sign of the symptom, but someone who rates them may stop naming it.
AKIN = {
    "low_mood": ("self_blame", "no_interest"),
    "stress:high": ("losing_grip",),
    "mood_swings": ("easily_hurt",),
    "fatigue": ("slept_more",),
    "cravings": ("ate_more",),
    "back_pain": ("aches",),
}
SCORES = range(1, 7)  # from not at all to as bad as it gets
[NOTHING] = KINDS["rating"].values  # every item at the lowest score

if TYPE_CHECKING:
    RatingItem = str
else:
    RatingItem = Literal[*ALL_ITEMS]

Scores = dict[str, int]

_EASY_DAY = dict.fromkeys(ALL_ITEMS, SCORES[0])
_WRITTEN = {f"{item} {score}": (item, score) for item in ALL_ITEMS for score in SCORES}


def rating_value(scores: Scores) -> str:
    if scores == _EASY_DAY:
        return NOTHING
    return ", ".join(f"{item} {scores[item]}" for item in ALL_ITEMS if item in scores)


def scores_in(value: str) -> Scores:
    """An item that it does not name is unknown."""
    if value == NOTHING:
        return _EASY_DAY
    return dict(_WRITTEN[part] for part in value.split(", ") if part in _WRITTEN)


def items_felt(value: str) -> set[str]:
    return {item for item, score in scores_in(value).items() if score > SCORES[0]}


@lru_cache(maxsize=1024)
def symptoms_rated(value: str) -> tuple[str, ...]:
    felt = items_felt(value)
    return tuple(symptom for symptom, items in OVERLAPS.items() if felt.intersection(items))


def scores_typed(text: str) -> Scores | None:
    """As a person might type them: "Sad: 5; self blame 3". None unless all of it is read."""
    words = " ".join(re.findall(r"[^\W\d_]+|\d+(?:[./]\d+)?", text.lower()))
    parts = [part.rpartition(" ") for part in re.split(r"(?<=\d) ", words)]
    written = [f"{item.replace(' ', '_')} {score}" for item, _, score in parts]
    return dict(map(_WRITTEN.__getitem__, written)) if {*written} <= _WRITTEN.keys() else None


def rating_on(log: Log, day: date) -> Scores | None:
    return next((scores_in(seen.value) for seen in log.observations("rating", day, day)), None)
