"""Which of the topics that a person can leave out a fact, a life stage or a text touches on."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import pairwise
from typing import Literal, get_args

from cyclecore.diary import MAX_ENTRY_CHARS, parse_entry
from cyclecore.diary.text.tokens import normalise
from cyclecore.health.views import TOPICS, Topic
from cyclecore.log import KINDS, STAGES, Kind, Log, Observation, OwnWord, Stage
from cyclecore.log.kinds import Group
from cyclecore.log.regimens import METHOD_STAGES
from cyclecore.model.symptoms.record import ANY_PAIN, BRIEF_PAIN, COMPLAINTS, is_pain
from cyclecore.resources import param

OwnKind = Literal["medicine", "symptom"]

BY_GROUP: dict[Group | None, Topic] = {"sex": "sex", "mood": "mood", "medicine": "medicines"}
# Beyond what its group says. Each is a kind or a `kind:value`.
BY_SIGN: dict[Topic, tuple[str, ...]] = {
    "pregnancy": (
        "pregnancy_test", "medicine:folic_acid", "urgent:bleeding_in_pregnancy",
        "urgent:pain_in_pregnancy", "urgent:bleeding_after_pregnancy", "urgent:ectopic_signs",
        "urgent:reduced_fetal_movement", "urgent:waters_breaking", "said_pregnant",
        "urgent:itching_in_pregnancy", "urgent:fall_in_pregnancy", "urgent:raised_blood_pressure",
        "urgent:signs_of_labour", "urgent:miscarriage_signs", "said_not_trying",
    ),
    "sex": (
        "symptom:pain_with_sex", "symptom:bleeding_after_sex", "symptom:low_libido",
        "urgent:bleeding_after_sex", "urgent:sexual_assault", "medicine:emergency_contraception",
    ),
    "contraception": ("pill", "contraception", "sex:protected", "medicine:emergency_contraception"),
    "medicines": ("dose", "urgent:bleeding_on_hrt"),
    "mood": ("rating", "urgent:self_harm", "urgent:overdose"),
}  # fmt: skip

_ANY_DAY = date(2000, 1, 1)
_LETTER = r"[\w\u0980-\u09ff]"  # `\b` would find the edge of a word at each Bengali vowel sign


def topics_of_fact(kind: Kind, value: str) -> set[Topic]:
    """An absence touches on what it denies, and an own name on whatever its words do."""
    topics = _listed(kind, value)
    return topics | topics_of_text(value) if is_own_name(kind, value) else topics


def is_own_name(kind: Kind, value: str) -> bool:
    return bool(KINDS[kind].own_list) and value not in KINDS[kind].values


def own_names(log: Log) -> dict[tuple[OwnKind, str], list[date]]:
    """The person's own for medicines and symptoms, in order, each with the days that have it."""
    days: dict[tuple[OwnKind, str], list[date]] = {}
    for kind in get_args(OwnKind):
        for seen in log.observations(kind):
            if is_own_name(kind, seen.value):
                days.setdefault((kind, seen.value), []).append(seen.day)
    return dict(sorted(days.items()))


def own_words_in(log: Log) -> set[str]:
    """Every name and note that the person could leave out, casefolded."""
    words = {name for _, name in own_names(log)} | {note.value for note in log.observations("note")}
    return {text.casefold() for text in (*words, *(course.name for course in log.treatments))}


def topics_of_stage(stage: Stage) -> set[Topic]:
    row = STAGES[stage]
    if row.outcome or row.is_event or row.status == "pregnant" or stage == "trying_to_conceive":
        return {"pregnancy"}
    return {"contraception"} if stage in METHOD_STAGES else set()


def topics_of_text(text: str, own_words: Sequence[OwnWord] = ()) -> set[Topic]:
    """By what the parser finds or guesses, and by words, since "no sex" records nothing."""
    plain = normalise(text)
    topics = {topic for topic in TOPICS if _words(topic).search(plain)}
    parsed = parse_entry(text[:MAX_ENTRY_CHARS], _ANY_DAY, own_words=own_words)
    return topics.union(
        *(_listed(found.observation.kind, found.observation.value) for found in parsed.findings),
        *(topics_of_stage(found.stage) for found in parsed.stages),
    )


def medicines_in(text: str) -> set[str]:
    """The listed medicines that it names, by whichever brand. A bare "iron" needs the verb."""
    parsed = parse_entry(f"took {text}"[:MAX_ENTRY_CHARS], _ANY_DAY)
    found = (finding.observation for finding in parsed.findings)
    return {seen.value for seen in found if seen.kind == "medicine"}


def medicines_spoken_of(text: str) -> set[str]:
    """Also those that it only asks about or denies, which the parser would not record."""
    words = re.findall(f"{_LETTER}+", normalise(text))
    phrases = {*words, *map(" ".join, pairwise(words))}
    return set().union(*map(medicines_in, phrases))


def second_names(symptom: str) -> set[str]:
    """The listed symptoms and `COMPLAINTS` that the words of the person's own also log."""
    if not is_own_name("symptom", symptom) or symptom in (*COMPLAINTS, ANY_PAIN):
        return set()
    found = (finding.observation for finding in parse_entry(symptom, _ANY_DAY).findings)
    return set(filter(None, map(symptom_name, found)))


def symptom_name(seen: Observation) -> str | None:
    """As its record has it, if it is one."""
    sign = f"{seen.kind}:{seen.value}"
    return seen.value if seen.kind == "symptom" else sign if sign in COMPLAINTS else None


def pains_with_sex(log: Log, day: date) -> list[Observation]:
    """The day's other names for its pain with sex: "pelvic pain after sex" is logged as both."""
    pains = [seen for seen in log.observations("symptom", day, day) if is_pain(seen.value)]
    if not any(seen.value == BRIEF_PAIN for seen in pains) or len(pains) == 1:
        return []
    same, apart = set(), set()
    for written in {day, *(seen.recorded_on or day for seen in pains)}:
        for note in log.observations("note", written, written):
            parsed = parse_entry(note.value[:MAX_ENTRY_CHARS], written, own_words=log.words)
            found = [(f.observation, *f.span) for f in parsed.findings if f.observation.day == day]
            spans = [(start, end) for seen, start, end in found if seen.value == BRIEF_PAIN]
            for seen, start, end in found:
                if any(start < last and first < end for first, last in spans):
                    same.add(seen.value)
                else:
                    apart.add((seen.value, seen.amount))
    same.discard(BRIEF_PAIN)
    return [seen for seen in pains if seen.value in same and (seen.value, seen.amount) not in apart]


def has_name(text: str, name: str) -> bool:
    """As a word of its own, though it may have a plural, a strength or a Bengali case ending."""
    pattern = f"(?<!{_LETTER}){re.escape(normalise(name))}(?:s|e?r|ta)?(?![a-z])"
    return bool(re.search(pattern, normalise(text)))


def _listed(kind: Kind, value: str) -> set[Topic]:
    kind = KINDS[kind].named_as or kind
    topics = {topic for topic, signs in BY_SIGN.items() if {kind, f"{kind}:{value}"} & {*signs}}
    grouped = BY_GROUP.get(KINDS[kind].group_of(value))
    return topics | {grouped} if grouped else topics


@cache
def _words(topic: Topic) -> re.Pattern[str]:
    words = (
        word[:-1] if word.endswith("*") else f"{word}(?!{_LETTER})"
        for word in map(normalise, param("health/topics", "words")[topic])
    )
    return re.compile(f"(?<!{_LETTER})(?:{'|'.join(words)})")
