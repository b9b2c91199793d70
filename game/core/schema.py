"""The base of every table read from TOML: frozen, and strict about its keys."""

import msgspec


class Schema(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass
