"""Forgiving ways to read a typed line, for any mode's parser."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from game.core.errors import Refused
from game.core.spelling import nearest
from game.text.words import listed

SUGGESTIONS = 5
Words = tuple[str, ...]


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text).lower())
    return tuple(re.findall(r"[^\W_]+", plain))


class Verbs:
    """A mode's verbs, other words for them, and habits from other games by their answers."""

    def __init__(
        self,
        verbs: Sequence[str],
        aliases: Mapping[str, Sequence[str]],
        explained: Mapping[str, Sequence[str]],
        elsewhere: Callable[[Words], str | None],
    ) -> None:
        """`elsewhere` answers a phrase that belongs to another mode."""
        self._verbs, self._explained, self._elsewhere = verbs, explained, elsewhere
        self.phrases = {words_of(verb): verb for verb in verbs}
        for verb, others in aliases.items():
            self.phrases |= {words_of(other): verb for other in others}

    def split(self, line: str) -> tuple[str, Words]:
        """A verb, known or not, and the words after it. Raises `Refused` at a near miss."""
        words = words_of(line)
        if line.strip() == "?":
            return "help", ()
        if not words or words[0].isdigit() or line.lstrip().startswith("#"):
            raise Refused("That is not a command. Try `help`.")
        # `/heist` is a command by itself, and the first word of others.
        unknown = words[0] == "heist" and len(words) > 1 and words[:2] not in self.phrases
        if unknown and (answer := self._elsewhere(words[:2])):
            raise Refused(answer)
        for length in (2, 1):
            if verb := self.phrases.get(words[:length]):
                return verb, words[length:]
        first, rest = words[0], words[1:]
        for explanation, habits in self._explained.items():
            if first in habits:
                raise Refused(explanation)
        begun = [verb for verb in self._verbs if verb.startswith(first)]
        if len(begun) == 1:
            return begun[0], rest
        if answer := self._elsewhere(words[:2]) or self._elsewhere(words[:1]):
            raise Refused(answer)
        if begun:
            raise Refused(f"That could be {quoted(begun)}.")
        spellings = {" ".join(phrase): verb for phrase, verb in self.phrases.items()}
        guess = nearest(first, spellings, 0.75) or nearest(" ".join(words[:2]), spellings, 0.85)
        if guess:
            raise Refused(f"Did you mean `{spellings[guess]}`?")
        if line.lstrip().startswith("/"):
            raise Refused("There is no such command. Try `help`.")
        return first, rest


def matching(noun: Words, names: Mapping[str, Sequence[Words]], *, exactly: bool) -> list[str]:
    """The ids with a name that is `noun`, or has words that begin as its words do."""

    def fits(name: Words) -> bool:
        if exactly:
            return "".join(noun) == "".join(name)
        remaining = iter(name)
        return all(any(word.startswith(typed) for word in remaining) for typed in noun)

    return [id for id, spellings in names.items() if any(map(fits, spellings))]


def quoted(choices: Iterable[str]) -> str:
    return listed([f"`{choice}`" for choice in list(choices)[:SUGGESTIONS]], "or")
