"""How much of a stranger's input is read before it is refused."""

FILE_BYTES = 32 * 1024 * 1024
MAP_TILES = 1000
NESTING = 64
LINE_CHARACTERS = 1000

FILE_LIMIT = f"the limit of {FILE_BYTES // 1024 // 1024} MB"
