"""A map of bare shapes, with no art on its objects, still plays in the window."""

from game.content import catalogue
from game.gui import flow
from game.play.orders import Orders
from tests.tiled.drawing import piece, shed


def test_the_least_map_can_be_briefed_and_robbed_by_mouse(player, tmp_path):
    more = (
        piece(6, "Lamp", "candle", (120, 100)),
        piece(7, "Person", "tramp", (20, 110), asleep="daily 0-24"),
    )
    flow.choose_thief(player.app, catalogue.site(str(shed(tmp_path, *more))), Orders())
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
