"""Read `params/diary/<language>/*.txt` into rules, written as docs/contributors/diary.md says."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cyclecore.diary.text.dictionary import Dictionary
from cyclecore.diary.text.spelling import Spelling
from cyclecore.diary.text.tokens import Token, normalise, tokenise, with_ranges
from cyclecore.resources import PARAMS

FOLDER = PARAMS / "diary"

_REMEMBERED_WORDS = 2048
_CONTEXT = 4  # tokens on each side that tell which language a word is in
_SENTENCE_ENDS = frozenset(".!?।\n")
_GAPS = {"..": 2, "...": 5}
_HEADING = re.compile(
    r"(maybe )?(\S+)(?: about (\S+))?(?: among (\S+))?(?: with (@\S+(?: @\S+)*))?"
    r"(?: unless (@\S+(?: @\S+)*))?(?: = (\S+))?"
)
_WORD = re.compile(r"(?<![^\s|(])[^\s|()@][^\s|()]*")


class Step(NamedTuple):
    symbols: frozenset[str]  # any one of these words or classes
    optional: bool
    gap: int  # how many other words may come before it


class Rule(NamedTuple):
    label: str  # a class such as "@head", a finding such as "symptom:headache", or "nothing"
    steps: tuple[Step, ...] = ()
    number: float | None = None
    about: str = ""  # holds only if the nearest topic is of this class
    among: str = ""  # the class of those topics
    alongside: tuple[str, ...] = ()  # holds only if the entry also affirms these classes
    unless: tuple[str, ...] = ()  # fails if its sentence affirms one of these classes
    is_sure: bool = True  # if not, its finding is only suggested

    @property
    def is_conditional(self) -> bool:
        return bool(self.about or self.alongside or self.unless)

    @property
    def classes(self) -> tuple[str, ...]:
        """What its matches count as: "lh:positive" is `@lh:positive`, `@lh` and `@finding`."""
        label = self.label
        if label.startswith("@") or is_word(label) or label == "nothing":
            return (label,)
        if self.is_conditional:  # it may not hold, so nothing is built on it
            return ("@finding",)
        kind, _, value = label.partition(":")
        return ("@finding", f"@{kind}", f"@{label}") if value else ("@finding", f"@{kind}")


def is_word(symbol: str) -> bool:
    """Whether it is a language's word, "en/head". A person's own symptom may have a slash too."""
    return "/" in symbol.partition(":")[0]


class Language:
    """One folder of lexicon files."""

    def __init__(self, folder: Path) -> None:
        self._name = folder.name
        self._spelling = Spelling(dict(_sections(folder.glob("spelling.txt"))))
        self.range_ends = self._spelling.range_ends
        self.dictionary = Dictionary(folder / "dictionary.lst")
        self._sections = list(_sections(p for p in folder.glob("*.txt") if p.stem != "spelling"))
        text = " ".join(phrase for _, phrases in self._sections for phrase in phrases)
        words = list(set(_WORD.findall(text)))
        self._keys = dict(zip(words, self._spelling.fold(words), strict=True))
        self._keys |= {word: f"={word}" for word in self._spelling.ordinary}  # never folded
        self._known = set(self._keys.values())

    def spells(self, word: str) -> bool:
        """Whether the lexicon has the word exactly as written."""
        return word in self._keys

    def fold(self, word: str) -> str:
        return "".join(self._spelling.fold([word]))

    def parts(self, word: str) -> tuple[str, ...]:
        """The two words that `word` fuses, if it does and the first is known."""
        for joint in self._spelling.joints(word):
            if self.fold(word) not in self._known and self.symbols(word[:joint]):
                return word[:joint], word[joint:]
        return ()

    def symbols(self, word: str) -> set[str]:
        """The words and stems of this lexicon that `word` may be."""
        if word in self._spelling.ordinary:
            return {f"{self._name}/={word}"}
        is_real = self.spells(word) or word in self.dictionary
        spellings = [word] if is_real else self._spelling.corrections(word)
        keys = set()
        for key in self._spelling.fold(spellings):
            keys |= {key, *self._spelling.stems(key)}
            keys |= {f"{key[:length]}*" for length in range(1, min(len(key), 20) + 1)}
        return {f"{self._name}/{key}" for key in keys & self._known}

    def rules(self) -> Iterator[Rule]:
        step = cache(self._step)
        for heading, phrases in self._sections:
            parsed = _HEADING.fullmatch(heading)
            assert parsed, f"[{heading}] is not a heading"
            maybe, label, about, among, alongside, unless, usual_number = parsed.groups("")
            conditions = about, among or "@topic", tuple(alongside.split()), tuple(unless.split())
            for phrase in phrases:
                pattern, _, own_number = phrase.partition(" = ")
                steps, gap = [], 0
                for element in pattern.split():
                    if element not in _GAPS:
                        steps.append(step(element, gap))
                    gap = _GAPS.get(element, 0)
                number = own_number or usual_number
                value = float(number) if number else None
                yield Rule(label, tuple(steps), value, *conditions, is_sure=not maybe)

    def _step(self, element: str, gap: int) -> Step:
        symbols = (
            choice if choice.startswith("@") else f"{self._name}/{self._keys[choice]}"
            for choice in element.strip("()").split("|")
        )
        return Step(frozenset(symbols), element.startswith("("), gap)


class Lexicon:
    """Every language at once, because one sentence may mix them."""

    def __init__(self, folder: Path) -> None:
        self.languages = [Language(path) for path in sorted(folder.iterdir()) if path.is_dir()]
        self.rules_from: dict[str, list[Rule]] = defaultdict(list)
        for language in self.languages:
            for rule in language.rules():
                for symbol in rule.steps[0].symbols:
                    self.rules_from[symbol].append(rule)
        self._listed = [language for language in self.languages if language.dictionary]
        self._symbols = lru_cache(_REMEMBERED_WORDS)(self._look_up)
        self._range_ends = {word for each in self.languages for word in each.range_ends}
        self._parts = lru_cache(_REMEMBERED_WORDS)(self._split)
        self._vote = lru_cache(_REMEMBERED_WORDS)(self._weigh)

    def tokenise(self, text: str) -> list[Token]:
        """Tokens, with fused words taken apart. Both parts keep the span of the whole."""
        tokens = with_ranges(text, tokenise(text), self._range_ends)
        return [
            Token(part, start, end) for word, start, end in tokens for part in self._parts(word)
        ]

    def read(self, words: Sequence[str]) -> list[tuple[str, ...]]:
        """What each word may be, in the language around it: "pet" is a belly only in Banglish."""
        sentences = groupby(words, _SENTENCE_ENDS.__contains__)
        return [symbols for _, each in sentences for symbols in self._read_sentence([*each])]

    def _read_sentence(self, words: Sequence[str]) -> list[tuple[str, ...]]:
        votes = [self._vote(word) for word in words]
        around = (
            sum(votes[max(index - _CONTEXT, 0) : index + _CONTEXT + 1]) - vote
            for index, vote in enumerate(votes)
        )
        return [self._symbols(word, total > 0) for word, total in zip(words, around, strict=True)]

    def keys(self, word: str) -> list[str]:
        """The word as folded by each language that may read it."""
        return sorted({language.fold(word) for language in self._readers(word)})

    def _is_listed(self, word: str) -> bool:
        return any(word in language.dictionary for language in self._listed)

    def _weigh(self, word: str) -> int:
        """Positive for a word of a language that has a dictionary, and negative for another's."""
        spellers = [language for language in self.languages if language.spells(word)]
        is_foreign = any(not language.dictionary for language in spellers)
        if not word[:1].isalpha():
            return 0
        if self._is_listed(word) or any(language.dictionary for language in spellers):
            return 0 if is_foreign else 1
        # Banglish borrows English words freely, so one word of its own outweighs one of those.
        return -2 if is_foreign or not word.isascii() else -1

    def _split(self, word: str) -> tuple[str, ...]:
        readers = () if self._is_listed(word) else self._readers(word)
        return next(filter(None, (language.parts(word) for language in readers)), (word,))

    def _look_up(self, word: str, is_among_listed: bool) -> tuple[str, ...]:
        readers = self._readers(word)
        if is_among_listed and word.isascii() and word.isalpha():
            # Another language keeps only what it spells exactly, and no dictionary has.
            keeps = not self._is_listed(word)
            readers = [r for r in self.languages if r.dictionary or (keeps and r.spells(word))]
        return tuple(sorted(symbol for language in readers for symbol in language.symbols(word)))

    def _readers(self, word: str) -> list[Language]:
        """A word that one language spells exactly is not a loose spelling in another."""
        return [language for language in self.languages if language.spells(word)] or self.languages


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(FOLDER)


def _sections(paths: Iterable[Path]) -> Iterator[tuple[str, list[str]]]:
    """Each `[heading]` of some files, with the comma-separated items below it."""
    for path in sorted(paths):
        text = re.sub(r"(?m)^#.*", "", normalise(path.read_text(encoding="utf-8")))
        _, *parts = re.split(r"(?m)^\[([^]]+)\]$", text)
        for heading, body in zip(parts[::2], parts[1::2], strict=True):
            items = map(str.strip, body.replace("\n", ", ").split(", "))
            yield heading, [item for item in items if item]
