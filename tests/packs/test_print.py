"""Printing with a pack: only its changes, and sheets for Tabletop Simulator."""

import os
import random
import re
from itertools import combinations

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image

from game.cli import main
from game.content.bank.box import shipped_box
from game.content.bank.rules_files import read_levers
from game.core import packs
from game.core.drafts import create_folder
from game.core.errors import FileFault
from game.printing import decks, mixed_sheets, rulebook, tabletop, tokens, tracks
from game.printing.kit import PrintKit
from game.printing.sheets import HEIGHT, WIDTH, Batch, PrintedPiece, PrintRun
from tests.packs.bank_pack import DATA, bank_pack
from tests.packs.making import write_pack


@pytest.fixture(scope="module")
def flags(tmp_path_factory):
    cards = '[complications]\ncramp = false\n[complications.torn_pocket]\ntitle = "Torn coat"\n'
    cards += '[complications.quay_gull]\nlevel = 1\ntitle = "A gull"\neffects = [["tension"]]\n'
    cards += f'text = "{"It wants your sandwich, and will wait. " * 12}"\n'
    files = {
        f"{DATA}/complications.toml": cards,
        "assets/art/cards/complication_tripwire.png": packs.art("cards")["card_rat"].read_bytes(),
    }
    pack = write_pack(tmp_path_factory.mktemp("print") / "quay", files)
    return ["--changes", "--rules", "classic", "--pack", str(pack.root)]


def test_changes_are_listed_and_only_they_are_printed_with_their_backs(flags, tmp_path):
    assert main(["print", str(tmp_path / "new.pdf"), *flags]) == 0
    pages = pypdfium2.PdfDocument(tmp_path / "new.pdf")
    first, _, fronts, backs = (" ".join(x.get_textpage().get_text_range().split()) for x in pages)
    assert re.search(r"Add.*A gull.*Replace.*\(now Torn coat\), Tripwire.*Take out.*Cramp", first)
    assert fronts.count("COMPLICATION") == 3 and "Torn coat" in fronts and "Cramp" not in fronts
    assert (backs.count("Complication 1"), backs.count("Complication 3")) == (2, 1)


def words_on_pages(path):
    return [
        " ".join(x.get_textpage().get_text_range().split()) for x in pypdfium2.PdfDocument(path)
    ]


def test_the_examples_changes_take_three_sheets(tmp_path):
    assert main(["new-pack", str(root := tmp_path / "harbour")]) == 0
    assert main(["print", str(tmp_path / "new.pdf"), "--changes", "--pack", str(root)]) == 0
    first, _, *cut = words_on_pages(tmp_path / "new.pdf")
    assert len(cut) == 4
    assert "The rules: Setting up, The hidden role" in first and "The tracks: Tension " in first
    assert "On the stroke of midnight 18 30 42 52 60" in first
    fronts, backs = " ".join(cut[::2]), " ".join(cut[1::2])
    for name in ("Jonah", "Cuckoo", "clock-watcher", "A slow clock", "Time-lock room", "40 41"):
        assert name in fronts and name not in backs
    assert "Lead" not in fronts and fronts.count("Chip ") == backs.count("Chip") == 5


def test_pieces_that_share_sheets_neither_overlap_nor_run_off():
    dice, piece = random.Random(1), PrintedPiece("x", print)
    sizes = [decks.LARGE, decks.SMALL, (80, 80), (90, 123), (20, 20), (WIDTH, 110)]
    cutouts = [mixed_sheets.Cutout(str(n), piece, dice.choice(sizes)) for n in range(120)]
    sheets = mixed_sheets.laid_out(cutouts)
    assert sorted(x for sheet in sheets for x in sheet.titles) == sorted(x.title for x in cutouts)
    for areas in ([one.area for one in sheet.placed] for sheet in sheets):
        assert all(x + w <= WIDTH and y + h <= HEIGHT for x, y, w, h in areas)
        for (x, y, w, h), (x2, y2, w2, h2) in combinations(areas, 2):
            assert x + w <= x2 or x2 + w2 <= x or y + h <= y2 or y2 + h2 <= y


@pytest.mark.parametrize(("base", "pages"), [(10, 1), (16, 2), (130, 2)])
def test_a_track_is_split_only_if_no_page_holds_it(base, pages):
    kit = PrintKit(shipped_box(), replace(read_levers("full"), track_base=base), "full")
    laid = [[draw.args for _, draw in page.args[0]] for page in tracks.pages(kit)]
    names = [{x.name for row in rows for x in row if hasattr(x, "spaces")} for rows in laid]
    assert len(names) == pages and sum("lead" in page for page in names) == 1
    assert sum("tension" in page for page in names) == 1 + (base > 100)


def test_sheets_match_what_their_notes_say(flags, tmp_path):
    out = tmp_path / "sheets"
    assert main(["print", "--tts", str(out), *flags]) == 0
    notes = (out / "decks.txt").read_text(encoding="utf-8")
    assert {*re.findall(r"\S+\.png", notes), "decks.txt"} == {path.name for path in out.iterdir()}
    assert "Width: 2\nHeight: 2\nNumber: 2\n" in notes and "Complication 3: one card" in notes
    with Image.open(out / "01-complication-1.png") as face:
        assert (face.mode, face.size) == ("RGB", (1440, 1968))
        corners = [(x, y) for y in (0, 984) for x in (0, 720)]
        cells = [face.crop((x, y, x + 720, y + 984)).convert("L") for x, y in corners]
    assert [cell.getextrema()[0] < 255 for cell in cells] == [True, True, False, True]
    with Image.open(out / "01-complication-1-back.png") as back:
        assert back.convert("L").reduce(24).tobytes() == pytest.approx(
            cells[3].reduce(24).tobytes(), abs=8
        )


@pytest.mark.parametrize("cards", [2, 3, 4, 69, 70, 139, 200])
def test_a_deck_of_any_size_keeps_to_the_limits(cards):
    pieces = [PrintedPiece(str(n), print, print, deck="Guard") for n in range(cards)]
    piles = list(tabletop.piles([PrintRun(decks.LARGE, [Batch("Guards", pieces)])]))
    assert [piece for pile in piles for piece in pile.pieces] == pieces
    for pile in piles:
        across, down = tabletop.grid_for(len(pile.pieces), pile.size)
        assert 2 <= across <= 10 and 2 <= down <= 7 and 1 < len(pile.pieces) < across * down


def test_nothing_is_written_when_nothing_differs(tmp_path, capsys):
    pack, out = write_pack(tmp_path / "quiet", {}), tmp_path / "out"
    assert main(["print", "--changes", "--tts", str(out)]) == 0
    assert "No pack is in use" in capsys.readouterr().out
    more = ["--rules", "classic", "--pack", str(pack.root)]
    assert main(["print", "--changes", "--tts", str(out), *more]) == 0
    assert "change nothing" in capsys.readouterr().out and not out.exists()


def test_a_folder_is_written_whole_or_not_at_all(tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("mine")
    assert main(["print", "--tts", str(tmp_path)]) == 1
    assert "a new folder or an empty one" in capsys.readouterr().err
    with pytest.raises(FileFault):
        create_folder(tmp_path / "new", {"good": b"", "no/such": b""})
    assert os.listdir(tmp_path) == ["mine.txt"]  # noqa: PTH208


def test_a_large_box_has_a_rulebook_and_tokens_for_one_building(tmp_path):
    with packs.using([bank_pack(tmp_path, more=49)]):
        kit = PrintKit(shipped_box(), read_levers("full"), "full")
        assert len(rulebook.pages(kit)) > 4
        assert "Put 46 of them back" in kit.fill(kit.rulebook.sections[2].text)
        chips = sorted(tile.chips for tile in kit.box.tiles.values())
        assert len(tokens.run(kit).batches[0].pieces) == sum(chips[-20:]) < sum(chips)
