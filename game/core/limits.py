"""How much of a stranger's input is read before it is refused."""

FILE_BYTES = 32 * 1024 * 1024
IMAGE_BYTES = 128 * 1024 * 1024
"""All of one map's images, unpacked."""
MAP_TILES = 1000
NESTING = 64
LINE_CHARACTERS = 1000

FILE_LIMIT = f"the limit of {FILE_BYTES // 1024 // 1024} MB"
TOO_MANY_PIXELS = (
    f"unpacked, its images are over the limit of {IMAGE_BYTES // 1024 // 1024} MB in total"
)
