"""Every temple prop's painter, size and tile id, and the Tiled tileset that lists them."""

from tools.art.canvas import ART, ROOT
from tools.art.palette import SHADOW
from tools.art.props.brush import Brush
from tools.art.props.easel import Painter
from tools.art.temple_vault import cloister, crypt, doors, glass, loot, nave, quarters
from tools.art.terrain.brush import TILE, pixels

# APPEND ONLY: a tile's id is its place in this list, and the map stores ids.
# Painter, width and height in tiles, then flags.
# a = a second picture takes the next id; w = walkable; f = flat, with no outline or shadow.
PROPS: tuple[tuple[Painter, int, int, str], ...] = (
    (doors.great_door, 2, 2, "aw"),
    (doors.oak_door, 1, 2, "aw"),
    (doors.archway, 2, 2, "wf"),
    (doors.side_arch, 1, 2, "wf"),
    (doors.alms_hatch, 1, 2, "awf"),
    (doors.grating, 1, 1, "aw"),
    (doors.crypt_stairs, 2, 2, "wf"),
    (doors.vault_door, 2, 2, "aw"),
    (glass.rose_window, 3, 3, "w"),
    (glass.lancet, 1, 3, "w"),
    (glass.small_lancet, 1, 2, "w"),
    (glass.coloured_light, 2, 3, "wf"),
    (glass.roundel, 4, 4, "wf"),
    (nave.great_scales, 3, 3, ""),
    (nave.pew, 3, 1, ""),
    (nave.pillar, 1, 3, ""),
    (nave.booth, 2, 2, ""),
    (nave.sin_box, 1, 1, "a"),
    (nave.offertory, 1, 1, "a"),
    (nave.votives, 2, 1, ""),
    (nave.lamp_stand, 1, 2, "a"),
    (nave.hanging_lamp, 1, 1, "aw"),
    (nave.banner, 1, 2, "w"),
    (nave.saint, 1, 2, ""),
    (nave.organ, 2, 3, ""),
    (cloister.well, 2, 2, ""),
    (cloister.herb_bed, 2, 1, ""),
    (cloister.skep, 1, 1, ""),
    (cloister.stone_bench, 2, 1, ""),
    (cloister.bell, 2, 2, ""),
    (cloister.tablet, 1, 1, "w"),
    (cloister.grave_slab, 2, 1, "wf"),
    (cloister.cypress, 1, 3, ""),
    (cloister.dome, 6, 6, ""),
    (quarters.robes, 2, 2, ""),
    (quarters.cope_chest, 2, 1, "a"),
    (quarters.plate_press, 1, 2, "a"),
    (quarters.pallet, 1, 2, ""),
    (quarters.canons_bed, 2, 2, ""),
    (quarters.habits, 2, 1, "w"),
    (quarters.washstand, 1, 1, ""),
    (quarters.greyhound, 2, 1, ""),
    (quarters.parrots, 1, 2, ""),
    (crypt.tomb, 3, 2, ""),
    (crypt.skull_heap, 2, 1, ""),
    (crypt.oil_jars, 2, 2, ""),
    (crypt.squat_pier, 1, 2, ""),
    (crypt.deposits, 2, 2, "a"),
    (crypt.reliquary, 1, 2, "a"),
    (crypt.tithe_chest, 2, 1, "a"),
    (crypt.coffins, 2, 2, ""),
    (loot.weights, 1, 1, "w"),
    (loot.confession, 1, 1, "w"),
    (loot.wig, 1, 1, "w"),
    (loot.gold_lamp, 1, 1, "w"),
    (loot.censer, 1, 1, "w"),
    (loot.thumb, 1, 1, "w"),
    (loot.ring, 1, 1, "w"),
    (loot.collar, 1, 1, "w"),
    (loot.attar, 1, 1, "w"),
    (doors.stairs_up, 1, 3, "w"),
    (cloister.colonnade, 1, 2, ""),
    (cloister.headstone, 1, 1, ""),
)


def _paint(painter: Painter, width: int, height: int, *, flat: bool, alt: bool) -> Brush:
    # Both states share a seed, so that the grain holds still when a thing opens.
    p = Brush(width * TILE, height * TILE, painter.__name__, alt)
    painter(p)
    if not flat:
        p.outline()
        for x, y in pixels(p):
            if p.at(x - 1, y - 2)[3]:
                p.floor.dot(x, y, SHADOW)
    p.underlay(p.floor)
    return p


def write() -> None:
    tiles: list[str] = []
    for painter, width, height, flags in PROPS:
        for alt in (False, True) if "a" in flags else (False,):
            path = f"temple_vault/{painter.__name__}{'_alt' * alt}.png"
            picture = _paint(painter, width, height, flat="f" in flags, alt=alt)
            picture.save(ART / path)
            said = ""
            if "a" in flags and not alt:
                said += f'   <property name="alt" type="int" value="{len(tiles) + 1}"/>\n'
            if "w" in flags:
                said += '   <property name="walkable" type="bool" value="true"/>\n'
            tiles.append(
                f' <tile id="{len(tiles)}">\n'
                + (f"  <properties>\n{said}  </properties>\n" if said else "")
                + f'  <image width="{picture.width}" height="{picture.height}"'
                f' source="../../assets/art/{path}"/>\n </tile>\n'
            )
    widest, tallest = max(p[1] for p in PROPS) * TILE, max(p[2] for p in PROPS) * TILE
    (ROOT / "maps" / "tilesets" / "temple_vault_props.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="temple_vault_props" tilewidth="{widest}"'
        f' tileheight="{tallest}" tilecount="{len(tiles)}" columns="0"'
        ' objectalignment="bottomleft">\n'
        ' <grid orientation="orthogonal" width="1" height="1"/>\n'
        f"{''.join(tiles)}</tileset>\n",
        encoding="utf-8",
        newline="\n",
    )
