"""Split text into words, numbers and signs, remembering where each was written."""

import re
import unicodedata
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from cyclecore.errors import InputError

MAX_ENTRY_CHARS = 10_000

# `\w` leaves out combining marks, so it would cut an Indic word at each vowel sign.
_MARKS = "".join(
    mark for mark in map(chr, range(0x300, 0x1100)) if unicodedata.category(mark).startswith("M")
)
_APOSTROPHES = "'’‘´`"
_LETTER = rf"[^\W\d_][{_MARKS}\u200c\u200d]*"
_TOKEN = re.compile(
    rf"""
    (?:{_LETTER})+ (?:[{_APOSTROPHES}](?:{_LETTER})+ | [ ]?['’][ ](?:t|s|m|ve)\b)*
    | (?<![\d.,]) [39৩৯][4-9৪-৯],\d\d? (?![.,]?\d)   # 36,55 is a temperature, 12,13 two days
    | (?<![\d.,]) \d\d?,[05০৫][0০]{{2}} (?![.,]?\d)   # 1,000
    | (?<![\d.]) \d+\.\d+ (?!\.?\d) | \d+   # 36.6 is one number, 10.03.2026 three
    | (?<!\w)- | -(?![^\W\d])   # a hyphen inside a word only parts it
    | [^\s\-'’"“”*\ufe0f\u200c\u200d] | \n
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans("০১২৩৪৫৬৭৮৯", "0123456789", f"{_APOSTROPHES}\u200c\u200d")


class Token(NamedTuple):
    word: str  # in lower case and one Unicode form, with ASCII digits and no apostrophes
    start: int
    end: int


def normalise(text: str) -> str:
    return unicodedata.normalize("NFKC", text.translate(_PLAIN)).lower()


def tokenise(text: str) -> list[Token]:
    if len(text) > MAX_ENTRY_CHARS:
        raise InputError.because("entry_too_long", limit=MAX_ENTRY_CHARS)
    matches = _TOKEN.finditer(text)
    return [Token(_word(found[0]), *found.span()) for found in matches]


def with_ranges(text: str, tokens: Sequence[Token], ends: Set[str]) -> Iterator[Token]:
    """With the hyphen of "Sunday-Tuesday" put back."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and text[before.end : token.start] == "-" and {before.word, token.word} <= ends:
            yield Token("-", before.end, token.start)
        yield token


def _word(written: str) -> str:
    word = normalise(written).replace(" ", "")
    is_thousands = word[-4:-3] == ","
    return word.replace(",", "" if is_thousands else ".") if word[:1].isdecimal() else word
