"""The many ways to write one word: free spelling, other scripts, endings and typos."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

_STRETCHED = re.compile(r"(\D)\1{2,}")
_SHORTEST_STEM = 3


class Spelling:
    """One language's `spelling.txt`."""

    def __init__(self, sections: Mapping[str, Sequence[str]]) -> None:
        rewrites = (line.partition("->") for line in sections.get("fold", ()))
        self._rewrites = [(re.compile(old.strip(), re.M), new.strip()) for old, _, new in rewrites]
        self._endings = self.fold(sections.get("endings", ()))
        self.ordinary = frozenset(sections.get("ordinary", ()))
        self.range_ends = frozenset(sections.get("ends of a range", ()))
        self._whole = set(self.fold(sections.get("whole words", ())))
        self._joints = [re.compile(joint) for joint in sections.get("fused", ())]
        self._intended = {
            typo: word for word in sections.get("often mistyped", ()) for typo in _shortened(word)
        }

    def fold(self, words: Iterable[str]) -> list[str]:
        """The key that each word shares with its other spellings."""
        text = "\n".join(words)  # one pass for a whole lexicon
        for old, new in self._rewrites:
            text = old.sub(new, text)
        return text.split("\n") if text else []

    def stems(self, key: str) -> Iterator[str]:
        """A folded word without each ending that it may have."""
        for ending in () if key in self._whole else self._endings:
            if key.endswith(ending) and len(key) - len(ending) >= _SHORTEST_STEM:
                yield key.removesuffix(ending)

    def joints(self, word: str) -> list[int]:
        """Where a word might be two words written as one."""
        return [found.start() for joint in self._joints if (found := joint.search(word))]

    def corrections(self, word: str) -> set[str]:
        """What an unknown word may have been meant as: letters unstretched, or one slip undone."""
        unstretched = {_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)}
        near = {self._intended[typo] for typo in _shortened(word) if typo in self._intended}
        return unstretched | near


def _shortened(word: str) -> list[str]:
    """The word, whole and less each letter but the first. Words one slip apart share one."""
    return [word[:gone] + word[gone + 1 :] for gone in range(1, min(len(word), 20) + 1)]
