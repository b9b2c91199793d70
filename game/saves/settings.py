"""What the game remembers between runs, other than saves."""

from __future__ import annotations

import contextlib
import shutil
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import asdict

from game.core.difficulty import Difficulty
from game.core.drafts import Draft
from game.core.errors import FileFault
from game.core.files import decode, home, read_bytes
from game.saves.disk import home_locked, write_safely

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Pixels = Annotated[int, msgspec.Meta(ge=1, le=32768)]


class Settings(msgspec.Struct):
    """Every field has a default, so a file from any earlier release opens."""

    format: int = 1
    difficulty: Difficulty = "normal"
    hints: bool = True
    animation_speed: Annotated[float, msgspec.Meta(ge=0.25, le=10)] = 1.0
    reduced_motion: bool = False
    full_screen: bool = False
    window: tuple[Pixels, Pixels] | None = None
    """Its last size, when not full screen."""
    text_size: Literal["normal", "large", "largest"] = "normal"
    keys: dict[str, str] = {}
    """By action, the name of each key that is not the default. The window checks them."""
    music: Share = 0.6
    effects: Share = 0.8
    ambience: Share = 0.8
    thief: str = "rogue"
    best_scores: dict[str, int] = {}
    """By target and class, and above level 1 by level: `some_villa/rogue`, `some_villa@2/rogue`."""
    medals: dict[str, list[str]] = {}
    """Under the same keys."""
    kit: list[str] = []
    """The gadgets last packed."""


def _file() -> Path:
    return home() / "settings.json"


def _stored() -> dict[str, Any] | None:
    """As written, but for case and stray spaces. None if the file cannot be read."""
    try:
        if not _file().exists():
            return {}
        stored = msgspec.json.decode(decode(read_bytes(_file())), type=dict[str, Any])
    except (FileFault, OSError, ValueError, RecursionError):
        return None
    known = {key for key in stored if _plain(key) in Settings.__struct_fields__}
    return dict((_plain(k), _plain(v)) if k in known else (k, v) for k, v in stored.items())


def _plain(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if any had to be replaced by defaults."""
    path, stored = _file(), _stored()
    if stored is None:
        return Settings(), _set_aside(path, "Your settings")
    if isinstance(keys := stored.get("keys"), dict):
        # Left for the window to refuse, one binding at a time.
        stored["keys"] = {
            _plain(action): key.strip() if isinstance(key, str) else ""
            for action, key in keys.items()
        }
    # One bad value must not cost the rest, least of all the best scores.
    sound = {key: value for key, value in stored.items() if _fits(key, value)}
    broken = ", ".join(sorted(stored.keys() - sound.keys()))
    notice = _set_aside(path, f"Some settings ({broken})") if broken else ""
    if "effects" in sound:
        # One volume once served both, and whoever turned the rain off wants it to stay off.
        sound.setdefault("ambience", sound["effects"])
    return msgspec.convert(sound, Settings, strict=False), notice


def _fits(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings, strict=False)
    except msgspec.ValidationError:
        return False
    return True


def _set_aside(path: Path, what: str) -> str:
    with contextlib.suppress(OSError, FileFault):
        if path.is_file():
            with path.open("rb") as broken, Draft(path.with_suffix(".broken")) as copy:
                shutil.copyfileobj(broken, copy)
    return f"{what} in {path} could not be read, so the defaults are in use."


def store_settings(settings: Settings, since: Settings | None = None) -> None:
    """Writes what has changed `since`, over whatever other copies wrote. Raises `FileFault`.

    `settings` gains their best scores and medals.
    """
    with home_locked():
        theirs, _ = load_settings()
        for key, score in theirs.best_scores.items():
            settings.best_scores[key] = max(score, settings.best_scores.get(key, score))
        for key, medals in theirs.medals.items():
            settings.medals[key] = sorted({*medals, *settings.medals.get(key, ())})
        mine, before = asdict(settings), asdict(since) if since else {}
        changed = {key: value for key, value in mine.items() if (key, value) not in before.items()}
        merged = (_stored() or {}) | asdict(theirs) | changed
        write_safely(_file(), msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
