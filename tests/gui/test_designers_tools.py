"""The player's own maps, restarting on a save, the overlay, and par."""

import os

import pygame

from game.content import catalogue
from game.gui.burglary import wiring
from game.gui.burglary.overlay import WIRES
from game.gui.burglary.requests import ShowBriefing, WatchMap
from game.gui.burglary.result import ResultScreen
from game.gui.screens.dialog import Dialog
from game.gui.stage.figure import POSES
from game.play.orders import Orders
from game.play.session import Session
from tests.cli.driving import heist
from tests.helpers import MUSEUM, SAFE_RUN
from tests.tiled.drawing import SHED_RUN, piece, properties, shed
from tools.rigging import console_at, live, resume

RING = piece(6, "Item", "ring", (20, 70), value=5)


def own_shed(*more, says=""):
    """Saves it among the player's maps, visibly later than last time."""
    folder = catalogue.own_maps() / "sheds"
    folder.mkdir(parents=True, exist_ok=True)
    was = catalogue.stamp(folder / "my_shed.tmx")[0]
    path = shed(folder, *more, says=says, file="my_shed.tmx")
    os.utime(path, ns=(was + 10**9, was + 10**9))
    return path


def test_a_map_in_the_players_folder_is_a_target_and_a_broken_one_says_so():
    own_shed()
    (catalogue.own_maps() / "broken.tmx").write_text("<map")
    played = heist("burglary", "--json", typed=["/heist start my_shed", *SHED_RUN])
    blocked = {o["command"]: o["blocked"] for o in played.objects[0]["options"]}
    assert blocked["/heist start my_shed"] is None
    assert "broken.tmx" in blocked["/heist start broken"]
    assert played.view["outcome"] == "clean"


def test_it_can_be_robbed_in_the_campaign():
    own_shed()
    played = heist("campaign", "--json", typed=["/heist start my_shed", *SHED_RUN])
    assert (played.view["mode"], played.view["carrying"]) == ("city", ["coins"])


def test_saving_the_map_restarts_the_job_and_a_broken_save_leaves_it_alone(player):
    own_shed()
    for label in ("Other jobs", "More targets", "My Shed", "Rogue", "Start"):
        if label != "More targets" or not any(
            "My Shed" in b.label for b in player.app.screen.buttons
        ):
            player.click_button(label)
    player.command("sneak shed")
    own_shed(piece(6, "Itme", "ring", (20, 70)))
    player.app.poll()
    assert isinstance(player.app.screen, Dialog) and "Did you mean Item?" in player.app.screen.text
    player.click_button("Back")
    assert player.job.seat.view.turn == 1
    own_shed(RING)
    player.app.poll()
    assert player.job.seat.view.turn == 0
    assert "ring" in live(player.job.seat).site.target.items

    plain = pygame.image.tobytes(player.app.surface, "RGB")
    player.press(pygame.K_F2)
    assert player.app.overlay and pygame.image.tobytes(player.app.surface, "RGB") != plain


def test_typed_play_restarts_on_a_save_too():
    path = own_shed()
    console = console_at(Session.start(catalogue.read(path), Orders()))
    console.watch(path)
    console.submit("sneak shed")
    path.write_text("<map")
    assert "last good version" in console.submit("look").text
    assert console.seat.view.turn == 1
    own_shed(RING)
    assert "starts again" in console.submit("pry tin").text
    assert console.seat.view.turn == 0


def test_a_job_at_security_2_restarts_there_and_outlives_a_fault_at_that_level(player):
    says, orders = properties(format=2), Orders(security=2)
    path = own_shed(says=says)
    typed = console_at(Session.start(catalogue.read(path), orders))
    typed.watch(path)
    resume(player.app, Session.start(catalogue.read(path), orders))
    player.app.ask(WatchMap(path, orders))

    own_shed(piece(6, "Item", "ring", (900, 900), security=2), says=says)
    player.app.poll()
    assert "(ring): it is in no Room" in player.app.screen.text
    assert "last good version" in typed.submit("look").text
    player.click_button("Back")

    own_shed(piece(6, "Item", "ring", (20, 70), security=2), says=says)
    player.app.poll()
    typed.submit("look")
    assert all("ring" in live(s).site.target.items for s in (typed.seat, player.job.seat))


def test_a_level_at_fault_is_not_briefed_and_says_why(player):
    path = own_shed(piece(6, "Item", "ring", (900, 900), security=2), says=properties(format=2))
    player.app.ask(ShowBriefing(catalogue.read(path), Orders(security=2)))
    assert "at security 2: object 6 (ring)" in player.app.screen.text


def test_the_overlay_shows_what_each_working_is_linked_to(rob):
    player = rob(str(MUSEUM), security=2)
    target = live(player.job.seat).site.target
    links = {("fuse_box", "gem_case"), ("case_key", "gem_case"), ("note", "safe")}
    assert links | {("porter", "porter_round")} <= {wire[:2] for wire in wiring.wires(target)}
    told = {caption.words for caption in wiring.captions(target)}
    assert {"case_key on guard opens gem_case", "lever works shutter"} <= told
    player.app.ask(WatchMap(MUSEUM, Orders(security=2)))
    player.press(pygame.K_F2)
    drawn = pygame.mask.from_threshold(player.app.surface, WIRES["escalation"], (1, 1, 1))
    assert drawn.count()


def test_a_shipped_target_keeps_its_overlay_to_itself(inside):
    inside.press(pygame.K_F2)
    assert not inside.app.overlay


def test_the_result_shows_par_and_plays_it_back(inside):
    for line in SAFE_RUN[1:]:
        inside.command(line)
    inside.settle()
    par = inside.app.screen.par
    inside.click_button(f"Par: {par.turns} turns")
    watched = inside.job.seat
    while not isinstance(inside.app.screen, ResultScreen):
        inside.app.screen.update(0.2)
    assert (watched.view.outcome, watched.view.turn) == ("clean", par.turns - par.allowance)
    assert inside.app.screen.outcome.turns >= 22 > par.turns


def test_par_waits_for_the_end_and_keeps_an_uncased_house_secret():
    cased = heist("burglary", "ashworth_villa", "--json", typed=["par", *SAFE_RUN, "par"]).objects
    assert not cased[1]["ok"] and "14 turns" in cased[-1]["text"]
    blind = heist("burglary", "ashworth_villa", "--uncased", "--text", typed=["abort", "par"])
    assert "fully cased" in blind.out and "floorboard" not in blind.out


def test_the_room_and_the_level_are_chosen_in_the_window_and_outlast_a_save(player):
    says, orders = properties(format=2), Orders(seed="1")
    path = own_shed(piece(6, "Item", "ring", (900, 900), security=3), says=says)
    resume(player.app, Session.start(catalogue.read(path), orders))
    player.app.ask(WatchMap(path, orders))
    player.command("sneak shed")
    player.press(pygame.K_ESCAPE)
    for label in ("Room and security", "Level 3", "The room I am in", "Start again"):
        player.click_button(label)
    assert "(ring): it is in no Room" in player.app.screen.text
    for label in ("Back", "Level 2", "Start again"):
        player.click_button(label)
    view = player.job.seat.view
    assert (view.room, view.security, view.turn) == ("shed", 2, 0)
    assert "practice" in player.app.notices.texts[0]

    own_shed(RING, says=says)
    player.app.poll()
    seat = player.job.seat
    assert (seat.view.room, seat.view.security) == ("shed", 2) and "ring" in seat.view.things


def test_a_start_room_that_the_map_has_lost_gives_way_to_the_street():
    path = own_shed()
    console = console_at(Session.start(catalogue.read(path), Orders()))
    console.orders = Orders(room="loft")
    console.watch(path)
    own_shed(RING)
    assert "no room loft now" in console.submit("look").text
    assert console.seat.view.phase == "plan"


def test_the_artists_guide_has_each_pose_where_the_stage_looks_for_it():
    guide = (MUSEUM.parents[2] / "docs" / "figures.md").read_text(encoding="utf-8")
    for pose, (columns, rate, _) in POSES.items():
        span = "–".join(map(str, dict.fromkeys((columns[0], columns[-1]))))
        assert f"| {span} | `{pose}` | {rate:g} |" in guide
