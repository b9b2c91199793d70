"""A small file cannot unpack or multiply into more than the limits allow."""

import base64
import io
import struct

import pytest
from PIL import Image

from game.core.errors import FileFault
from game.core.limits import FILE_BYTES
from game.tiled import bundle
from game.tiled.reader import read_map
from tests.tiled.drawing import (
    PACKERS,
    SHEET,
    chunk,
    layer,
    objects,
    piece,
    project,
    properties,
    tileset,
    tmj,
    tmx,
)


def refused(path, why):
    with pytest.raises(FileFault, match=why):
        read_map(path)


@pytest.fixture
def small_limit(monkeypatch):
    """The same counting, sooner done."""
    monkeypatch.setattr(bundle, "FILE_BYTES", 100_000)


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_packed_layers_and_chunks(tmp_path, small_limit, compression):
    bomb = base64.b64encode(PACKERS[compression](bytes(200_000))).decode()
    form = f'encoding="base64" compression="{compression}"'
    refused(tmx(tmp_path, layer(bomb, form)), "32 MB")
    refused(tmx(tmp_path, layer(chunk(0, 0, bomb, 250, 200), form), infinite=1), "32 MB")
    said = {"type": "tilelayer", "encoding": "base64", "compression": compression, "data": bomb}
    refused(tmj(tmp_path, said), "32 MB")


def test_many_layers_spread_over_a_wide_infinite_map(tmp_path):
    corners = layer(chunk(0, 0, "1") + chunk(990, 990, "1"))
    refused(tmx(tmp_path, tileset(), *[corners] * 9, infinite=1), "32 MB")


def test_json_has_the_same_limits_and_refusals(tmp_path):
    refused(tmj(tmp_path, width=1001), "1,000×1,000")
    refused(tmj(tmp_path, orientation="isometric"), "isometric")
    with (tmp_path / "huge.tsj").open("wb") as file:
        file.truncate(FILE_BYTES + 1)
    refused(tmj(tmp_path, tilesets=[{"firstgid": 1, "source": "huge.tsj"}]), "huge.tsj.*32 MB")


def test_entities_in_a_tileset_or_a_template(tmp_path):
    (tmp_path / "e.xml").write_text('<!DOCTYPE a [<!ENTITY a "b">]><a/>')
    refused(tmj(tmp_path, tilesets=[{"firstgid": 1, "source": "e.xml"}]), "entity")
    refused(tmx(tmp_path, objects('<object id="1" template="e.xml"/>')), "entity")


def test_a_template_used_many_times(tmp_path, small_limit):
    (tmp_path / "t.tx").write_text(
        f"<template><object>{properties(a='a' * 9000)}</object></template>"
    )
    refused(tmx(tmp_path, objects(*['<object template="t.tx"/>'] * 20)), "32 MB")


def test_classes_that_multiply_or_hold_themselves(tmp_path, small_limit):
    def holding(kind):
        return [{"name": n, "type": "class", "propertyType": kind, "value": {}} for n in "abcd"]

    path = tmx(tmp_path, objects(piece(1, "0", "", (0, 0))))
    project(tmp_path, {str(n): holding(str(n + 1)) for n in range(30)})
    refused(path, "32 MB")
    project(tmp_path, {"0": holding("0")})
    refused(path, "limit of 64")


SIDE = 9000


def claiming_to_be_huge(kind, small, huge, **options):
    """A 5×7 image whose header is edited, so that nothing but the header could refuse it."""
    file = io.BytesIO()
    Image.new("RGB", (5, 7)).save(file, kind, **options)
    assert small in file.getvalue()
    return file.getvalue().replace(small, huge, 1)


def sides(form, before=b"", flip=1):
    return before + struct.pack(form, 5, 7), before + struct.pack(form, SIDE, flip * SIDE)


HUGE = {
    "png": ("png", *sides(">II")),
    "jpeg": ("jpeg", struct.pack(">HH", 7, 5), struct.pack(">HH", SIDE, SIDE)),
    "bmp": ("bmp", *sides("<ii", flip=-1)),
    "gif frame": ("gif", *sides("<HH", b",\0\0\0\0")),
    "webp": ("webp", *sides("<HH")),
    "lossless webp": ("webp", *(struct.pack("<I", n) for n in (6 << 14 | 4, SIDE << 14 | SIDE))),
    "extended webp": ("webp", b"\4\0\0\6\0\0", SIDE.to_bytes(3, "little") * 2),
    "past Pillow's own limit": ("bmp", struct.pack("<ii", 5, 7), struct.pack("<ii", 10**5, 10**5)),
}
OPTIONS = {
    "lossless webp": {"lossless": True},
    "extended webp": {"save_all": True, "append_images": [Image.new("RGB", (5, 7), "red")]},
}


@pytest.mark.parametrize("kind", HUGE)
def test_a_huge_image_is_refused_by_its_header(tmp_path, kind):
    path = tmx(tmp_path, tileset(SHEET.replace("sheet.png", "art")))
    data = claiming_to_be_huge(*HUGE[kind], **OPTIONS.get(kind, {}))
    (tmp_path / "art").write_bytes(data)
    refused(path, "image art: .*32 MB")
    (tmp_path / "art").write_bytes(data[:20])
    refused(path, "image art: .*damaged")


def test_another_kind_of_image_is_refused_by_name(tmp_path):
    (tmp_path / "sheet.svg").write_text("<svg/>")
    refused(
        tmx(tmp_path, tileset(SHEET.replace("png", "svg"))), "not a PNG, JPEG, BMP, GIF or WebP"
    )
