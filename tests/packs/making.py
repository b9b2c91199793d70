"""Small packs for tests."""

from game.content.installed import open_pack


def write_pack(root, files, **manifest):
    """`files` has text or bytes by path. The pack's id is its folder's name, unless given."""
    manifest = {"id": root.name, "title": root.name.title(), **manifest}
    lines = "".join(f'{key} = "{value}"\n' for key, value in manifest.items())
    for name, data in ({"pack.toml": f"format = 1\n{lines}"} | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return open_pack(root)
