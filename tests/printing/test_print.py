"""`heist print`, read back as a PDF viewer would."""

import pypdfium2
import pytest
from msgspec.structs import replace

from game.cli import main
from game.content.bank import box as content
from game.content.bank.rules_files import read_levers
from game.printing import decks, tiles
from game.printing.kit import PrintKit
from game.printing.sheets import Batch, PrintedPiece, PrintRun
from game.rules.bank.levers import PARTS
from tools.ink import ink

MARGIN = 7 * 72 / 25.4


def squeezed(text):
    return "".join(text.split())


def words(path):
    pages = pypdfium2.PdfDocument(path)
    return squeezed("".join(page.get_textpage().get_text_range() for page in pages))


def with_card(monkeypatch, **changes):
    box = content.shipped_box()
    id, card = next(iter(box.complications.items()))
    changed = replace(box, complications=box.complications | {id: replace(card, **changes)})
    monkeypatch.setattr(content, "shipped_box", lambda: changed)


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    out = tmp_path_factory.mktemp("print") / "full.pdf"
    assert main(["print", str(out), "--paper", "letter"]) == 0
    return out


def test_every_card_and_tile_is_printed(full):
    box, text = content.shipped_box(), words(full).lower()
    full = box.full
    for deck in (
        *(box.tiles, box.complications, box.guard_cards, box.missions),
        *(full.plans, full.abilities, full.conditions, full.agendas, full.chase),
    ):
        assert [
            card.title for card in deck.values() if squeezed(card.title).lower() not in text
        ] == []
    assert not set("{}[]*") & set(text)


def test_all_text_keeps_a_margin_on_the_shorter_paper(full):
    for page in pypdfium2.PdfDocument(full):
        text = page.get_textpage()
        assert page.get_size() == (612, 792)
        for n in range(text.count_rects()):
            left, bottom, right, top = text.get_rect(n)
            assert min(left, bottom, 612 - right, 792 - top) > MARGIN


def test_changes_show_and_standard_leaves_the_full_game_out(tmp_path, monkeypatch, full):
    card = next(iter(content.shipped_box().complications.values()))
    with_card(
        monkeypatch,
        title="Bees & <wasps>",
        effects=(replace(card.effects[0], kind="lose", amount=17),),
    )
    rules, out = tmp_path / "mine.toml", tmp_path / "mine.pdf"
    rules.write_text('extends = "standard"\nloot_dice = 7\n[goals]\npayroll = [1, 2, 987, 4, 5]')
    assert main(["print", str(out), "--rules", str(rules)]) == 0
    text, whole = words(out), words(full)
    for said in ("Bees & <wasps>", "Lose 17 loot.", "Roll 7 dice", "4 players need 987 loot"):
        assert squeezed(said) in text
    for word in ("huddle", "traitor", "agenda", "chase", "cheat", "rattled", "ability", "theplan"):
        assert word in whole.lower()
        assert word not in text.lower()


@pytest.mark.parametrize("part", PARTS)
def test_the_rulebook_follows_the_parts(part):
    word = {
        "planning": "plan ",
        "abilities": "ability",
        "conditions": "rattled",
        "getaway": " chase",
        "split": "cheat",
        "agendas": "agenda",
    }.get(part, part)

    def text(levers):
        kit = PrintKit(content.shipped_box(), levers, "")
        return " ".join(kit.fill(s.text) for s in kit.rulebook.sections if kit.holds(s.when))

    levers = read_levers("full")
    assert word in text(levers)
    assert word not in text(replace(levers, **{part: False}))


def test_secret_cards_share_a_back():
    kit = PrintKit(content.shipped_box(), read_levers("full"), "")
    batches = {batch.title: batch.pieces for run in decks.runs(kit) for batch in run.batches}
    for titles in (["Agendas"], ["Roles"], ["Split cards"], ["Huddle cards", "Cover deck cards"]):
        assert len({piece.back for title in titles for piece in batches[title]}) == 1


def test_a_back_lies_behind_its_front():
    from reportlab.pdfgen.canvas import Canvas

    from game.printing.pen import PdfPen
    from game.printing.sheets import WIDTH

    corners = []

    class Watching(PdfPen):
        def stamp(self, draw, size):
            corners.append([at * 25.4 / 72 for at in self.canvas.absolutePosition(0, 0)])

    ((_, front, back),) = PrintRun(
        (tiles.SIDE, 50), [Batch("", [PrintedPiece("", print, print)])]
    ).sheets()
    for draw in (front, back):
        draw(Watching(Canvas("unsaved")))
    (x, y), (behind, level) = corners
    assert (WIDTH - x - tiles.SIDE, y) == pytest.approx((behind, level))


def test_a_card_too_long_is_an_error_that_spares_the_old_file(tmp_path, monkeypatch, capsys):
    with_card(monkeypatch, title="Windy", text="It goes on and on. " * 90)
    out = tmp_path / "old.pdf"
    out.write_text("old")
    assert main(["print", str(out), "--rules", "classic"]) == 1
    error = capsys.readouterr().err
    assert '"Windy"' in error and "does not fit" in error
    assert out.read_text() == "old"


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["box.txt"], 2, ".pdf"),
        (["--paper", "a3"], 2, "letter"),
        (["--without", "traiter"], 2, "traitor"),
        (["--rules", "missing.toml"], 1, "missing.toml: no such file"),
        (["nowhere/box.pdf", "--rules", "classic"], 1, "box.pdf: cannot be written"),
    ],
)
def test_bad_requests_write_nothing(args, status, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["print", *args]) == status
    assert said in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_low_ink_has_the_same_words_and_spares_over_half_the_ink_of_tiles_and_cards(full, tmp_path):
    out = tmp_path / "low.pdf"
    assert main(["print", str(out), "--paper", "letter", "--low-ink"]) == 0
    assert words(out) == words(full)
    texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(full)]
    for title in ("Boardroom", "Torn pocket"):
        page = [next(n for n, text in enumerate(texts) if title in text)]
        assert 0 < ink(out, page) < ink(full, page) / 2
