"""Saves pictures under assets/art, and the Tiled tilesets that use them."""

from tools.art.canvas import ART, ROOT, TILE, Canvas


def write_tileset(name: str, attributes: str, body: str, *, stamp: str = "") -> None:
    (ROOT / "maps" / "tilesets" / f"{name}.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8"{stamp} name="{name}" {attributes}>\n{body}</tileset>\n',
        encoding="utf-8",
        newline="\n",
    )


def saved_image(path: str, picture: Canvas, *, size_first: bool) -> str:
    """Saves the picture, and returns its element. Tiled reads the attributes in either order."""
    picture.save(ART / f"{path}.png")
    source = f'source="../../assets/art/{path}.png"'
    size = f'width="{picture.width}" height="{picture.height}"'
    return f"<image {size} {source}/>" if size_first else f"<image {source} {size}/>"


def write_sheet(
    path: str, sheet: Canvas, *, high: int = TILE, wang_sets: str = "", size_first: bool = False
) -> None:
    """A tileset cut from one picture. A tile that is higher than a cell hangs below its own."""
    columns, rows = sheet.width // TILE, sheet.height // high
    body = f' <tileoffset x="0" y="{high - TILE}"/>\n' if high > TILE else ""
    body += f" {saved_image(path, sheet, size_first=size_first)}\n"
    body += f" <wangsets>\n{wang_sets} </wangsets>\n" if wang_sets else ""
    grid = f'tilewidth="{TILE}" tileheight="{high}" tilecount="{columns * rows}"'
    write_tileset(path.replace("/", "_"), f'{grid} columns="{columns}"', body)
