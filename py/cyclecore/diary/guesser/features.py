"""What the learnt model sees of an entry. Training and parsing share every line of it."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cyclecore.diary.phrases.chart import Chart
from cyclecore.diary.phrases.lexicon import load_lexicon

Features = dict[int, float]  # weights, by the checksum of each feature's name

_GRAM_LENGTHS = (3, 4, 5)
_LONGEST_WORD = 24
_WINDOW_WIDTHS = (4, 10)
_SHORT_ENTRY = 16  # tokens; such an entry is also read whole


class Windows(NamedTuple):
    """Overlapping runs of tokens. Each is judged alone, so a long entry dilutes nothing."""

    starts: NDArray[np.intp]
    ends: NDArray[np.intp]

    @property
    def scales(self) -> NDArray[np.float32]:
        """What the sum of each window's tokens is multiplied by."""
        return np.asarray(2 / np.sqrt(self.ends - self.starts + 2), np.float32)


def windows(length: int) -> Windows:
    runs = {
        (start, min(start + width, length))
        for width in _WINDOW_WIDTHS
        for start in range(0, max(length - width // 2, 1), width // 2)
    }
    if length <= _SHORT_ENTRY:
        runs.add((0, length))
    return Windows(*np.array(sorted(runs), np.intp).T)


def entry_features(chart: Chart) -> list[Features]:
    return [_token_features(chart, index) for index in chart.written]


def _token_features(chart: Chart, index: int) -> Features:
    """The word, the letter sequences of its folded forms, and the classes of word it is in."""
    # Findings stay hidden: a model that saw them would learn only to repeat the grammar.
    classes = chart.word_classes(index)
    return _word_features(chart.tokens[index].word) | dict.fromkeys(map(_checksum, classes), 1.0)


def word_feature(word: str) -> int:
    return _checksum(f"={word}")


@lru_cache(1024)
def _word_features(word: str) -> Features:
    marked = [f"<{key}>" for key in load_lexicon().keys(word[:_LONGEST_WORD])]
    grams = {
        key[start : start + length]
        for key in marked
        if key.isascii() or len(marked) == 1  # another script counts once, as it was folded
        for length in _GRAM_LENGTHS
        for start in range(len(key) - length + 1)
    }
    return {word_feature(word): 0.5} | {
        _checksum(gram): len(grams) ** -0.5 for gram in sorted(grams)
    }


def _checksum(name: str) -> int:
    return crc32(name.encode(errors="replace"))
