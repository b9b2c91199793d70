"""Draws each scene's art. A scene is a package here, with a `build` of its own."""

from importlib import import_module
from pkgutil import iter_modules


def build() -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}").build()
