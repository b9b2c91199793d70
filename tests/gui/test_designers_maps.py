"""A map of bare shapes, with no art on its objects, still plays in the window."""

import pytest

from game.content import catalogue
from game.gui.burglary.requests import ChooseThief
from game.play.orders import Orders
from game.play.session import Session
from tests.campaign.rig import begin
from tests.tiled.drawing import layer, objects, piece, shed, tileset, tmx
from tools.rigging import resume


def test_the_least_map_can_be_briefed_and_robbed_by_mouse(player, tmp_path):
    more = (
        piece(6, "Lamp", "candle", (120, 100)),
        piece(7, "Person", "tramp", (20, 110), asleep="daily 0-24"),
    )
    player.app.ask(ChooseThief(catalogue.site(str(shed(tmp_path, *more))), Orders()))
    for label in ("Rogue", "Start"):
        player.click_button(label)
    player.settle()
    player.click(player.row_spot("sneak shed"))
    for command in ("pry tin", "take coins", "douse candle"):
        player.settle()
        player.click(player.spot(command.split()[1]))
        player.click(player.row_spot(command))
    player.click_button("Get out")
    player.click(player.row_spot("sneak shed_door"))
    player.settle()
    assert (player.app.screen.outcome.kind, player.app.screen.outcome.haul) == ("clean", 40)


@pytest.mark.parametrize("side", [8, 16, 32, 64])
def test_figures_fit_the_grid(player, tmp_path, side):
    def box(*tiles):
        return [number * side for number in tiles]

    pieces = objects(
        piece(1, "Room", "lane", box(0, 5, 8, 2), street=True),
        piece(2, "Room", "shed", box(0, 1, 8, 3)),
        piece(3, "Door", "hatch", box(1, 4, 1, 1)),
        piece(4, "Item", "urn", box(2, 2), prize=True),
        piece(5, "Person", "tramp", box(6, 2), asleep="daily 0-24"),
    )
    path = tmx(
        tmp_path, tileset(tile=min(side, 32)), layer(), pieces, tilewidth=side, tileheight=side
    )
    resume(player.app, Session.start(catalogue.read(path), Orders(luck="best")))
    player.command("sneak hatch")
    stage = player.job.stage
    row = stage.floors.floor["shed"].height / 3
    assert [figure.rect.height / row for figure in stage.cast()] == [1.5, 1.5]
    player.click(player.spot("urn"))
    assert player.row_spot("take urn")


def test_a_campaign_tells_of_a_broken_map_and_of_one_whose_tiles_have_gone(player):
    catalogue.own_maps().mkdir()
    shed(catalogue.own_maps(), file="barn.tmx")
    (catalogue.own_maps() / "ruin.tmx").write_text("<map")
    resume(player.app, begin().career)
    assert "ruin.tmx" in player.app.notices.texts[0]
    (catalogue.own_maps() / "sheet.png").unlink()
    player.app.screen.controls.turn_to("plan", "barn")
    assert "barn have changed" in player.app.notices.texts[0]
