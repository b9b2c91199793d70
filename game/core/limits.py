"""How much of a stranger's input is read before it is refused."""

FILE_BYTES = 32 * 1024 * 1024
IMAGE_BYTES = 128 * 1024 * 1024
"""All of one map's images, unpacked."""
MAP_TILES = 1000
TILE_PIXELS = 10_000
"""A side of one cell of the grid. With more, a map could reach past `FARTHEST`."""
FARTHEST = 1e7
"""In pixels, from a map's corner."""
NESTING = 64
LINE_CHARACTERS = 1000
PACK_BYTES = 128 * 1024 * 1024
"""All of one pack's files, unpacked."""
PACK_FILES = 2000
PACK_PATH_BYTES = 160
"""From the pack's root, so that the whole path is short enough for Windows."""

FILE_LIMIT = f"the limit of {FILE_BYTES // 1024 // 1024} MB"
TILES_TOO_LARGE = f"the map's tiles are over the limit of {TILE_PIXELS:,} pixels a side"
TOO_MANY_PIXELS = (
    f"unpacked, its images are over the limit of {IMAGE_BYTES // 1024 // 1024} MB in total"
)
