"""The hand of favours at the table."""

import pygame

from game.content.bank.finale import finale_cards
from game.play.finale import finale_match
from tools.rigging import resume


def at_the_table(launch, held):
    player = launch((1024, 640))
    resume(player.app, finale_match(["vera"], "wanderer", finale_cards().advantages, held, 0, "w"))
    player.settle()
    return player


def test_a_portrait_calls_its_favour_after_asking(launch):
    player = at_the_table(launch, ["aunt_connie", "lola_finch", "sprat_li"])
    goal = player.table.seat.view.goal
    assert [b.label for b in player.table.buttons[-3:]] == [
        "Improvise",
        "Aunt Connie",
        "Lola Finch",
    ]
    player.press(pygame.K_9, pygame.KSCAN_9)
    assert player.table.seat.moves_made == 0
    player.click_button("Aunt Connie")
    player.click_button("Call it in")
    player.settle()
    assert player.table.seat.view.goal == goal - 4


def test_the_largest_hand_fits_the_smallest_window_and_the_keys_reach_it(launch):
    player = at_the_table(launch, [*finale_cards().favours, "lola_finch"])
    table = player.table
    hand, strip = [b.rect for b in table.buttons[table.numbered :]], table.panels.rect("hand")
    assert len(hand) == len(finale_cards().favours) + 2
    assert all(strip.contains(card) and len(card.collidelistall(hand)) == 1 for card in hand)
    assert not strip.inflate(0, -2).colliderect(table.stage.camera.viewport)
    reached = set()
    for _ in range(len(table.buttons) + 1):
        player.press(pygame.K_TAB)
        reached.add(table.focus)
    assert reached >= set(range(len(table.buttons)))
