"""Forgiving ways to read a typed line, for any mode's parser."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial

from game import modes
from game.content.data import lazy_toml
from game.core.errors import Refused
from game.core.schema import Schema
from game.core.spelling import nearest
from game.text.words import listed

SUGGESTIONS = 5
Words = tuple[str, ...]


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text).lower())
    return tuple(re.findall(r"[^\W_]+", plain))


class Typing(Schema, frozen=True):
    """What every mode's typing.toml holds."""

    fillers: tuple[str, ...]
    aliases: dict[str, tuple[str, ...]]
    free: dict[str, str]
    """The commands that cost nothing, with their help."""
    explained: dict[str, tuple[str, ...]]
    """Habits from other games, by the answer that they get."""

    def without_fillers(self, words: Iterable[str]) -> Words:
        return tuple(word for word in words if word not in self.fillers)


class Places(Schema, frozen=True):
    sentence: str
    modes: dict[str, str]


_places = lazy_toml(Places, "elsewhere.toml")


def _where_it_works(mode: str, phrase: tuple[str, ...]) -> str | None:
    """Names the other modes that know a phrase which `mode` does not."""
    others = (other for other in _places().modes if other != mode)
    homes = [other for other in others if phrase in modes.part(other, "verbs")().phrases]
    if not homes:
        return None
    places = _places()
    verb = "/" * (phrase[0] == "heist") + " ".join(phrase)
    return places.sentence.format(verb=verb, where=listed([places.modes[home] for home in homes]))


class Verbs:
    def __init__(
        self, mode: str, verbs: Sequence[str], typing: Typing, aliases: Mapping[str, Words] = {}
    ) -> None:
        """`aliases` are added to those of `typing`."""
        self._verbs, self._explained = verbs, typing.explained
        self._elsewhere = partial(_where_it_works, mode)
        self.phrases = {words_of(verb): verb for verb in verbs}
        for verb, others in {**typing.aliases, **aliases}.items():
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
            raise did_you_mean(spellings[guess])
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


def best_matches(noun: Words, names: Mapping[str, Sequence[Words]]) -> list[str]:
    return matching(noun, names, exactly=True) or matching(noun, names, exactly=False)


def quoted(choices: Iterable[object]) -> str:
    return listed([f"`{choice}`" for choice in list(choices)[:SUGGESTIONS]], "or")


def suggested(commands: Sequence[object]) -> str:
    return f"Try {quoted(commands)}." if commands else ""


def which(commands: Iterable[object]) -> Refused:
    return Refused(f"Which: {quoted(commands)}?")


def did_you_mean(command: object) -> Refused:
    return Refused(f"Did you mean `{command}`?")
