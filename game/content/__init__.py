"""TOML and maps, checked and turned into frozen definitions."""
