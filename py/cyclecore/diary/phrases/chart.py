"""An entry with everything that the lexicons recognise in it, ready to be asked about."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from cyclecore.diary.phrases.lexicon import Lexicon, is_word
from cyclecore.diary.phrases.matching import Match, Matcher, token_run
from cyclecore.diary.text.tokens import Token
from cyclecore.log import OwnWord

# Signs that the lexicons' own notation uses, so that they cannot be listed there.
_SIGNS = {",": "@comma", "\n": "@stop", "(": "@break", ")": "@break", "...": "@break"}
# The shape of a sentence stays, whatever its words turn out to mean.
_NEVER_MASKED = frozenset({"nothing", "@filler", "@break", "@stop", "@and", "@self", "@writer"})
# An emergency pill that is only needed or bought is no dose, but it still calls for advice.
_NEVER_MASKED |= {"@emergency_pill", "@sought", "@no_doubt"}
# The endings that the generic names of drugs share, and no everyday word has.
_DRUG = re.compile(
    r"[a-z]{2,16}(xetine|lopram|tyline|faxine|zepam|olol|[ioa]pril|sartan|statin|azole|cillin|mycin"
    r"|cycline|floxacin|tidine|dipine|glutide|gliptin|umab|imab|tadine|setron|[iz]apine|golix|afil)"
)


class Chart:
    """All matches in one entry, less those that a `[nothing]` phrase explains away."""

    def __init__(
        self,
        text: str,
        lexicon: Lexicon,
        own_words: Sequence[OwnWord] = (),
        courses: Sequence[str] = (),
    ) -> None:
        # An entry's two ends bound a phrase as full stops would.
        end = len(text.rstrip())
        start = end - len(text.strip())
        tokens = [Token("\n", start, start), *lexicon.tokenise(text), Token("\n", end, end)]
        self.tokens, self.written = tokens, range(1, len(tokens) - 1)
        own = list(_own_matches(tokens, own_words, lexicon))
        self.own = frozenset(index for match in own for index in match.used)
        symbols = lexicon.read([token.word for token in tokens])
        seeds = [
            [] if index in self.own else _word_matches(token, text, index, symbols[index])
            for index, token in enumerate(tokens)
        ]
        named = (run for name in courses for run in _runs_of(name, tokens, lexicon))
        for match in (*own, *(token_run("@drug", *run) for run in named)):
            seeds[match.start].append(match)

        self._covering: list[dict[str, list[Match]]] = [defaultdict(list) for _ in tokens]
        self._by_class: dict[str, list[Match]] = defaultdict(list)
        starting = Matcher(seeds, lexicon).starting
        breaks = {at for at, here in enumerate(starting) if "@break" in here or "@pairing" in here}
        for name, whole in _unmasked(starting):
            match = whole if breaks.isdisjoint(whole.used) else _between(breaks, whole)
            self._by_class[name].append(match)
            for index in match.used:
                self._covering[index][name].append(match)

    def all(self, name: str) -> Sequence[Match]:
        """The matches of a class, from left to right."""
        return self._by_class.get(name, ())

    def at(self, index: int, name: str) -> Sequence[Match]:
        """The matches of a class that use a token."""
        return self._covering[index].get(name, ()) if 0 <= index < len(self.tokens) else ()

    def within(self, start: int, end: int, name: str) -> list[Match]:
        """The matches of a class that use any of a run of tokens."""
        return list(dict.fromkeys(m for index in range(start, end) for m in self.at(index, name)))

    def only(self, indices: Iterable[int], *names: str) -> bool:
        """Whether each of these tokens is in one of these classes."""
        return all(any(self.at(index, name) for name in names) for index in indices)

    def word_classes(self, index: int) -> list[str]:
        """The classes that a token is in, other than findings and what is built on them."""
        findings = [m.used for m in self.at(index, "@finding") if not m.rule.is_conditional]
        return [
            name
            for name, matches in self._covering[index].items()
            if name != "@finding" and not any(used <= matches[0].used for used in findings)
        ]

    def span(self, match: Match) -> tuple[int, int]:
        return self.tokens[match.start].start, self.tokens[match.end - 1].end


def _unmasked(starting: Sequence[dict[str, list[Match]]]) -> Iterator[tuple[str, Match]]:
    """Each class's matches. One that shares a token with a mask survives only by containing it."""
    masks = defaultdict(list)
    for here in starting:
        for mask in here.get("nothing", ()):
            for index in mask.used:
                masks[index].append(mask.used)
    for here in starting:
        for name, matches in here.items():
            for match in () if is_word(name) else matches:  # a plain word is no class
                overlapping = (mask for index in match.used for mask in masks.get(index, ()))
                if name in _NEVER_MASKED or all(mask < match.used for mask in overlapping):
                    yield name, match


def _between(breaks: Set[int], match: Match) -> Match:
    """A break at the edge of news only says where it stands, so its clause still ends there."""
    is_news = match.label.startswith("@stage:") or "@finding" in match.rule.classes
    if not (is_news and (inner := match.used - breaks)):
        return match
    words = range(min(inner), max(inner) + 1)
    return match._replace(start=words.start, end=words.stop, used=match.used.intersection(words))


def _word_matches(token: Token, text: str, index: int, symbols: Sequence[str]) -> list[Match]:
    """A token as the lexicons' words, and as the classes that its shape puts it in."""
    word, written = token.word, text[token.start : token.end]
    matches = [token_run(symbol, index, index + 1) for symbol in symbols]
    shapes, numbers = [], []
    if word in _SIGNS:
        shapes = [_SIGNS[word]]
    elif word.replace(".", "", 1).isdecimal():
        shapes, numbers = ["@digits"], [float(word)]
        if "." in word:
            shapes.append("@decimal")
        elif 1900 < numbers[0] < 2100:
            shapes.append("@year")
    elif word[:1].isalpha() and all(symbol.endswith("*") for symbol in symbols):
        shapes = ["@unknown", "@drug"] if _DRUG.fullmatch(word) else ["@unknown"]
        if written[0].isupper() and not written.isupper():
            shapes.append("@name" if written.isalpha() else "@name_with_apostrophe")
    return matches + [token_run(shape, index, index + 1, *numbers) for shape in shapes]


def _own_matches(
    tokens: Sequence[Token], own_words: Sequence[OwnWord], lexicon: Lexicon
) -> Iterator[Match]:
    # A word that is taught again has only its latest meaning.
    meanings = {tuple(t.word for t in lexicon.tokenise(own.phrase)): own for own in own_words}
    for phrase, kind, value in meanings.values():
        labels = [f"{kind}:{value}".rstrip(":") if kind else "nothing"]
        if kind == "period_start":  # so that it can also end, or be on its third day
            labels.append("@period")
        for run in _runs_of(phrase, tokens, lexicon):
            yield from (token_run(label, *run) for label in labels)


def _runs_of(phrase: str, tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    wanted = [token.word for token in lexicon.tokenise(phrase)]
    for start, token in enumerate(tokens if wanted else ()):
        end = start + len(wanted)
        if token.word == wanted[0] and [each.word for each in tokens[start:end]] == wanted:
            yield start, end
