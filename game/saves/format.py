"""A save is one line of JSON: a format version, a checksum, and a snapshot of the game."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec

from game import TITLE
from game.core.errors import FileFault
from game.core.files import read_bytes
from game.core.limits import NESTING
from game.core.nesting import nests_too_deep
from game.rules.bank import components as bank
from game.rules.bank.box import GameBox, Setup
from game.rules.burglary.components import Saved
from game.rules.burglary.target import Terms
from game.rules.campaign import components as campaign
from game.rules.campaign.scenario import Beginning
from game.rules.campaign.shedding import Origin
from game.rules.scenes.setting import SceneTerms
from game.tiled.model import TileMap

VERSION = 2
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]] | None] = {1: None}
"""By the version that each reads. It returns the game as the next version stores it.

None means that the next version only adds to it.
"""

SavedWorld = dict[str, tuple[Saved, ...]]
Tone = Literal["plain", "command", "good", "warning", "danger", "note", "speech"]


class Line(msgspec.Struct, frozen=True, array_like=True):
    """A line of the story so far."""

    text: str
    tone: Tone = "plain"


class JournalEntry(msgspec.Struct, frozen=True, array_like=True):
    """A line of the journal."""

    day: int
    text: str
    tone: Tone = "plain"


class Undo(msgspec.Struct, frozen=True):
    """How to get back to before a command: entities as they were, or null if they were not."""

    command: str
    was: dict[str, tuple[Saved, ...] | None]


class PackNote(msgspec.Struct, frozen=True):
    """A pack that was in use."""

    id: str
    title: str
    version: str
    adds: dict[str, str]
    """By id, the kind of each thing of its own that a save can name without holding."""
    origins: dict[str, Origin] = {}
    """By id, of its secrets, and of those of its people who begin with an outfit or opinions."""


class SavedMode(msgspec.Struct, frozen=True, kw_only=True, tag_field="mode"):
    summary: str
    identity: str = ""
    packs: tuple[PackNote, ...] = ()

    @property
    def mode(self) -> str:
        return str(self.__struct_config__.tag)


class SavedList(SavedMode, frozen=True, tag="targets"):
    """Waiting at the list of targets."""

    orders: dict[str, Any]


class SavedJob(SavedMode, frozen=True, tag="burglary"):
    target: str
    terms: Terms
    world: SavedWorld
    rewinds: int
    history: tuple[Undo, ...]
    story: tuple[Line, ...]
    map: TileMap
    commands: tuple[str, ...] = ()
    practice: bool = False


class SceneUndo(msgspec.Struct, frozen=True):
    command: str
    was: dict[str, Any]


class SavedScene(SavedMode, frozen=True, tag="scene"):
    """Its worlds are checked once the map has said which kind of scene it is."""

    scene: str
    terms: SceneTerms
    world: dict[str, Any]
    rewinds: int
    history: tuple[SceneUndo, ...]
    story: tuple[Line, ...]
    map: TileMap
    commands: tuple[str, ...] = ()
    practice: bool = False


class SavedBank(SavedMode, frozen=True, tag="bank"):
    box: GameBox
    setup: Setup
    world: dict[str, tuple[bank.Saved, ...]]
    moves_made: int
    story: tuple[Line, ...]
    map: TileMap
    commands: tuple[str, ...] = ()
    senders: dict[int, int] = {}


class SavedCampaign(SavedMode, frozen=True, tag="campaign"):
    beginning: Beginning
    world: dict[str, tuple[campaign.Saved, ...]]
    moves_made: int
    story: tuple[Line, ...]
    journal: tuple[JournalEntry, ...]
    job: SavedJob | SavedScene | SavedBank | None = None
    before_job: SavedCampaign | None = None
    """To go back to, if the job ends the campaign."""


RecordedResult = dict[str, str | int | bool]


class SavedRecording(SavedMode, frozen=True, tag="recording"):
    start: SavedJob | SavedScene | SavedBank
    commands: tuple[str, ...]
    hashes: tuple[str, ...]
    """Of the world after each command."""
    result: RecordedResult
    senders: dict[int, int] = {}


SavedGame = SavedList | SavedJob | SavedScene | SavedBank | SavedCampaign | SavedRecording


class _Envelope(msgspec.Struct):
    heist_save: int
    checksum: str = ""
    game: msgspec.Raw = msgspec.Raw(b"null")


class _Version(msgspec.Struct):
    """All that a newer release's save is sure to share with ours."""

    heist_save: int


class _Thief(msgspec.Struct):
    thief: str = ""


class Heading(msgspec.Struct):
    """What can be read of a save without unpacking it."""

    mode: str = ""
    summary: str = ""
    moves_made: int = 0
    beginning: _Thief | None = None
    checksum: str = ""


class FromNewerRelease(FileFault):
    pass


_GAME: msgspec.json.Decoder[SavedGame] = msgspec.json.Decoder(SavedGame)


def encode(game: SavedGame) -> bytes:
    return seal(game)[0]


def seal(game: SavedGame) -> tuple[bytes, str]:
    """The file's contents, and their checksum."""
    body = msgspec.json.encode(game)
    envelope = _Envelope(VERSION, _checksum(body), msgspec.Raw(body))
    return msgspec.json.encode(envelope) + b"\n", envelope.checksum


def decode(data: bytes, file: object) -> SavedGame:
    """Raises `FileFault`."""
    version, body, _ = _open(data, file)
    try:
        for migrate in filter(None, (MIGRATIONS[old] for old in range(version, VERSION))):
            body = json.dumps(migrate(json.loads(body))).encode()
        return _GAME.decode(body)
    except (ValueError, KeyError, RecursionError) as error:
        raise FileFault(file, f"the save is damaged: {error}.") from error


def heading(data: bytes, file: object) -> Heading:
    """Raises `FileFault`."""
    _, body, checksum = _open(data, file)
    try:
        return msgspec.structs.replace(msgspec.json.decode(body, type=Heading), checksum=checksum)
    except ValueError as error:
        raise FileFault(file, f"the save is damaged: {error}.") from error


def heading_at(path: Path) -> Heading | None:
    """None unless there is a sound save there."""
    try:
        return heading(read_bytes(path), path)
    except FileFault:
        return None


def _open(data: bytes, file: object) -> tuple[int, bytes, str]:
    data = data.removeprefix(b"\xef\xbb\xbf")
    # A map's properties may use the whole limit, and lie some levels down in a save.
    if nests_too_deep(data, NESTING + 16):
        raise FileFault(file, f"it nests deeper than the limit of {NESTING}.")
    try:
        version = msgspec.json.decode(data, type=_Version).heist_save
        if version > VERSION:
            raise FromNewerRelease(
                file,
                f"the save has format {version}, from a newer release; "
                f"this one reads up to format {VERSION}. Upgrade {TITLE} to open it.",
            )
        envelope = msgspec.json.decode(data, type=_Envelope)
    except ValueError as error:
        ours = b"heist_save" in data[:64] or b'{"heist_save"'.startswith(data.strip())
        why = "the save is cut short or damaged." if ours else f"this is not a {TITLE} save."
        raise FileFault(file, why) from error
    body = bytes(envelope.game)
    if envelope.checksum != _checksum(body):
        raise FileFault(file, "the save has been edited or damaged: its checksum is wrong.")
    return envelope.heist_save, body, envelope.checksum


def _checksum(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()
