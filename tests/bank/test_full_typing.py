"""The full rules at a keyboard: their words, their cards' text, and keeping secrets."""

import sys
from typing import get_args

import pytest
from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.play.match import Match, default_seats, set_up
from game.rules.bank.full.cards import Ability, Agenda, AgendaMeasure, Swerve
from game.rules.bank.full.tweaks import TWEAKABLE
from game.text import prompt, terminal
from game.text.bank import cards
from tests.bank.rigging import CLASSIC, Rig
from tests.bank.test_typing import meant
from tests.cli.driving import heist
from tools.rigging import console_at

FULL = ("bank", "--rules", "full", "--seed", "test")


def agendas(players=2):
    match = Match(set_up(default_seats(players), "full", None, "test"))
    return [match.secret(seat).agenda for seat in range(players)]


def titles():
    return [shipped_box().full.agendas[id].title for id in agendas()]


def shared(rig):
    console = console_at(rig._fresh())
    console.at_one_keyboard = True
    return console


def test_a_changed_number_changes_a_cards_words():
    for lever in TWEAKABLE:
        said = {cards.ability(Ability("", levers={lever: by})) for by in (-2, -1, 0, 1, 2)}
        assert len(said) == 5, lever
    yes_or_no = {"vault", "alarm_heard", "bell_beaten"}
    for count in yes_or_no:
        yes, no = Agenda("", "", count, 3, least=1), Agenda("", "", count, 3, most=0)
        assert cards.agenda(yes) != cards.agenda(no), count
    for count in set(get_args(AgendaMeasure)) - yes_or_no:
        terms = ({"least": 1}, {"least": 2}, {"most": 0}, {"most": 2}, {"least": 1, "most": 2})
        assert len({cards.agenda(Agenda("", "", count, 3, **term)) for term in terms}) == 5, count
    swerve = Swerve("", roll=4, dump=2, passed=1, failed=-3)
    assert cards.swerve(swerve) == "Lose 2 loot. Roll 4+: lead +1. Otherwise: lead -3."
    levers, laden = (
        replace(CLASSIC, laden_from=77, skim=13),
        shipped_box().full.conditions["laden"],
    )
    assert "77" in cards.condition(laden, levers)[0] and "13" in cards.hat_card("skim", levers)


def test_plans_go_by_id_or_title_and_pass_is_still_a_word_for_end():
    rig = Rig(planning=True)
    spellings = ("buy side_door", "Buy the side door", "buy side", "purchase door")
    assert {meant(rig, line) for line in spellings} == {"buy side_door"}
    assert meant(rig, "pass") == meant(rig, "done") == "pass"
    assert "Did you mean `buy cocoa`" in meant(rig, "buy cocao").text
    assert not any(meant(rig, line).ok for line in ("buy", "buy a zeppelin", "loot", "pass it on"))
    rig.plays("pass", "pass")
    assert meant(rig, "pass") == "end" and "not part of this game" in meant(rig, "rat").text


def test_the_crew_go_by_name_and_an_accusation_is_never_guessed():
    rig = Rig(traitor=True, conditions=True, laden_from=2).briefed().huddle()
    rig.plays("steady", "steady")
    assert meant(rig, "Accuse OTTO") == meant(rig, "blame ot") == "accuse otto"
    assert not meant(rig, "accuse").ok and not meant(rig, "accuse vera").ok
    assert "Nobody here is hurt" in meant(rig, "patch me").text
    assert meant(rig.put(rig.entrance, loot=4), "give to otto") == "hand otto"


def test_a_chase_card_is_answered_by_number_or_label():
    rig = Rig(getaway=True, goals={"payroll": [0] * 5})
    rig.escape(9, 9)
    label = rig.full.cards.chase[rig.full.chase.card].choices[1].label
    assert meant(rig, "2") == meant(rig, label) == meant(rig, "pick 2") == "choose 2"


def test_other_rules_know_none_of_the_new_words():
    rig = Rig()
    assert meant(rig, "ch 1").text == meant(rig, "choose 1").text
    assert meant(rig, "cards").text == meant(rig, "xyzzy").text
    assert "skim" not in meant(rig, "help").text


def test_people_who_share_a_keyboard_see_no_secret_until_they_ask():
    mine, yours = titles()
    typed = ["status", "ready", "cards", "ready", "look", "secret", "ready"]
    replies = heist(*FULL, "--text", typed=typed).out.split("\n> ")
    assert [(mine in x, yours in x) for x in replies if mine in x or yours in x] == [
        (True, False),
        (False, True),
    ]
    assert mine in replies[3] and yours in replies[6]
    assert all("Hand the keyboard to Vera" in replies[n] for n in (0, 2))
    assert replies[4].startswith("(face down)") and "keyboard to Otto" in replies[4]


def test_one_person_among_bots_is_just_shown_their_own_cards():
    mine, bots = titles()
    out = heist(*FULL, "--bots", 1, "--text", typed=["ready", "cards"]).out
    assert out.count(mine) == 2 and bots not in out and "keyboard" not in out


def test_json_has_no_hand_over_and_only_the_acting_seats_secret():
    replies = heist(*FULL, "--json", typed=["ready"]).objects
    for reply, own, others in zip(replies, agendas(), reversed(agendas()), strict=True):
        assert reply["ok"] and "keyboard" not in reply["text"]
        assert reply["view"]["secret"]["agenda"] == own and repr(others) not in str(reply)


@pytest.mark.parametrize("line", ["rat", "ra", "rta", "options", "hint", "look", "loot", "1"])
def test_a_shared_screen_is_never_told_whether_rat_is_open(line):
    loyal, traitor = (shared(Rig(traitor=True).briefed(who).huddle()) for who in (None, 0))
    assert loyal.submit(line) == traitor.submit(line)
    assert loyal.completions("") == traitor.completions("")


def test_face_down_lines_and_secrets_are_flagged_and_stay_out_of_the_story():
    console = shared(Rig(traitor=True, agendas=True).briefed().huddle())
    replies = [console.submit(line) for line in ("rat", "cards", "rat", "skim", "status", "skim")]
    assert [(x.ok, x.secret, x.face_down) for x in replies] == [
        (False, False, True),
        (True, True, False),
        (False, True, True),
        (True, False, True),
        (True, False, False),
        (False, False, True),
    ]
    assert [line.text for line in console.seat.story] == ["Vera plays a card face down."]


def test_the_window_is_told_what_asks_for_secrets_and_is_given_no_bots():
    match = Match(set_up(default_seats(2, 1), "full", None, "test"))
    console, (mine, bots) = console_at(match, in_window=True), titles()
    assert console.asks_for_secrets("Secret") and not console.asks_for_secrets("")
    console.submit("ready")
    reply = console.submit("cards")
    assert match.acting.bot and reply.secret and mine in reply.text and bots not in reply.text


def test_a_terminal_wipes_each_secret_and_forgets_each_face_down_move(monkeypatch, capsys):
    lines, histories = iter(["cards", "", "ready", "cards"]), []

    def make_prompt(console):
        histories.append(history := [])

        def ask():
            history.append(next(lines, None))
            if history[-1] is None:
                raise EOFError
            return history[-1]

        return ask

    monkeypatch.setattr(prompt, "make_prompt", make_prompt)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stdin", sys.stdout)
    monkeypatch.setattr(prompt, "clear_screen", lambda: print("(wiped)"))
    terminal.play(console_at(Match(set_up(default_seats(2), "full", None, "test"))))
    screens = capsys.readouterr().out.split("(wiped)")
    assert [screen.count("role is") for screen in screens] == [1, 0, 1, 0]
    assert histories[-1] == ["cards", None]
