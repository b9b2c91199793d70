"""The sounds of each kind of scene. A kind is a module here, with `SOUNDS` of its own."""

from importlib import import_module
from pkgutil import iter_modules

from tools.sound.mix import Sound


def sounds() -> dict[str, Sound]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {name: sound for module in modules for name, sound in module.SOUNDS.items()}
