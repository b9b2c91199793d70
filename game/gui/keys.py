"""What the keys mean. Letters go by what is printed on them, digits by where they are."""

from __future__ import annotations

from collections.abc import Mapping

import pygame

from game.gui.tables import table

DEFAULTS = {meant: getattr(pygame, key) for meant, key in table("input", "keys", str).items()}
FIXED = {pygame.K_ESCAPE: "back", pygame.K_SPACE: "choose", pygame.K_KP_ENTER: "choose"}
"""Whatever else is rebound, these lead back to the Controls page."""
MODIFIERS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_CAPSLOCK, pygame.K_MODE}
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
LOOKS = {f"look_{name}": way for name, way in DIRECTIONS.items()}
TURNS = {"page_back": -1, "page_on": 1}
REPEATS = (*DIRECTIONS, *LOOKS, "next", "older", "newer")
LOOK_STRIDE = 36
"""Units that one press of a key moves the view."""
SHORT = {"Return": "Enter", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}

_bound = dict(DEFAULTS)
_stand_ins: dict[str, str] = {}


def bind(names: Mapping[str, str]) -> list[str]:
    """Start from the defaults and apply these. Returns the actions whose key would not do."""
    wanted = {meant: key for meant, name in names.items() if (key := _named(name))}
    wanted = {meant: key for meant, key in wanted.items() if meant in DEFAULTS}
    # Falling back on a default can itself clash with another binding.
    while clashing := [
        meant for meant, key in wanted.items() if [*(DEFAULTS | wanted).values()].count(key) > 1
    ]:
        del wanted[clashing[-1]]
    _bound.update(DEFAULTS | wanted)
    return sorted(names.keys() - wanted.keys())


def _named(name: str) -> int | None:
    try:
        key = pygame.key.key_code(name)
    except ValueError:
        return None
    return None if kept_for(key) else key


def kept_for(key: int, scancode: int = 0) -> str:
    """What a key does that stops it from being bound, if anything."""
    if key in FIXED:
        return "always goes back" if FIXED[key] == "back" else "always chooses"
    numbers = pygame.K_1 <= key <= pygame.K_9 or pygame.K_KP_1 <= key <= pygame.K_KP_9
    if numbers or _digit_at(scancode):
        return "picks a numbered row"
    if key in (pygame.K_BACKSPACE, pygame.K_SLASH):
        return "is kept for typing"
    return "does nothing by itself" if key in MODIFIERS or not _name(key) else ""


def rebind(meant: str, key: int) -> str:
    """If another action had the key, the two swap, and that one is returned."""
    other = next((one for one, its in _bound.items() if its == key and one != meant), "")
    if other:
        _bound[other] = _bound[meant]
    _bound[meant] = key
    return other


def changed() -> dict[str, str]:
    """What `bind` needs, to bring the present keys back."""
    return {meant: _name(key) for meant, key in _bound.items() if key != DEFAULTS[meant]}


def _name(key: int) -> str:
    # pygame's own names stop at ASCII, and SDL's do not.
    return pygame.key.name(key, use_compat=False)


def label(key: int) -> str:
    name = _name(key)
    return SHORT.get(name, name.replace("Keypad ", "Num")) or "That key"


def bound_to(meant: str) -> str:
    return label(pygame.K_ESCAPE if meant == "back" else _bound[meant])


def key_for(meant: str) -> str:
    """What to press, on whichever device was last used."""
    return _stand_ins.get(meant) or bound_to(meant)


def show_instead(labels: Mapping[str, str]) -> None:
    _stand_ins.clear()
    _stand_ins.update(labels)


def press_of(meant: str, *, again: bool = False, stride: float = LOOK_STRIDE) -> pygame.Event:
    """An action that comes from no key."""
    return pygame.Event(
        pygame.KEYDOWN, key=0, scancode=0, mod=0, meant=meant, again=again, stride=stride
    )


def _meant(event: pygame.Event) -> str:
    if event.type != pygame.KEYDOWN:
        return ""
    bound = (meant for meant, key in _bound.items() if key == event.key)
    return getattr(event, "meant", "") or next(bound, FIXED.get(event.key, ""))


def action(event: pygame.Event) -> str:
    """Where there are no pages to turn, the page keys step through things as Tab does."""
    meant = _meant(event)
    if meant == "page_back" or (meant == "next" and event.mod & pygame.KMOD_SHIFT):
        return "previous"
    return "next" if meant == "page_on" else meant


def turn(event: pygame.Event) -> int:
    """A page on, a page back, or 0."""
    return TURNS.get(_meant(event), 0)


def look(event: pygame.Event) -> pygame.Vector2:
    """How far to move the view, in units."""
    return pygame.Vector2(LOOKS[action(event)]) * float(getattr(event, "stride", LOOK_STRIDE))


def repeated(event: pygame.Event) -> bool:
    return getattr(event, "again", False)


def _printed(key: int) -> str:
    name = _name(key).removeprefix("Keypad ")
    return name.lower() if len(name) == 1 else ""


def prints(event: pygame.Event) -> bool:
    """Its text follows in an event of its own."""
    return event.type == pygame.KEYDOWN and bool(_printed(event.key))


def opening(event: pygame.Event) -> str | None:
    """What the command line starts with, if this opens it."""
    if event.type == pygame.TEXTINPUT:
        # A letter opens it by its text, or the letter would be the first thing typed.
        return {_printed(_bound["type"]): "", "/": "/"}.get(event.text.lower() or " ")
    return "" if action(event) == "type" and not prints(event) else None


def is_bound(key: int) -> bool:
    return key in _bound.values()


def may_repeat(event: pygame.Event) -> bool:
    return _meant(event) in REPEATS


def chooses(event: pygame.Event) -> bool:
    """Whether it can do more than move the focus or the view."""
    return bool(digit(event) or _meant(event) not in ("", *REPEATS, "zoom", "full_screen"))


def digit(event: pygame.Event) -> int | None:
    """1 to 9. On AZERTY the top row needs no shift."""
    return _digit_at(event.scancode) if event.type == pygame.KEYDOWN else None


def _digit_at(scancode: int) -> int | None:
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if 0 <= scancode - first < 9:
            return scancode - first + 1
    return None


def clicked(event: pygame.Event, button: int = pygame.BUTTON_LEFT) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == button
