"""`heist serve`, `heist bank --server` and `heist join`, in text and in JSON."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading

import pytest
import trustme

from game.online import requests as asks
from game.online.invitation import Invitation
from game.online.sitting import Heard
from game.rules.bank.verbs import READY
from game.text.online.console import TableConsole
from tests.cli.driving import heist
from tests.online.rig import PATIENCE
from tools.online.players import new_table
from tools.online.servers import LOOPBACK

CLASSIC = ("--rules", "classic", "--players", 2, "--bots", 1, "--seed", "1")


@contextlib.contextmanager
def process(*arguments):
    """It is killed if the test takes too long, so that no read waits for ever."""
    command, pipe = [sys.executable, "-m", "game", *map(str, arguments)], subprocess.PIPE
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1, env=environment
    ) as child:
        (timer := threading.Timer(2 * PATIENCE, child.kill)).start()
        try:
            yield child
        finally:
            timer.cancel()
            child.kill()


def test_serve_gives_its_address_first_and_stops_quietly(rig, tmp_path, monkeypatch):
    (authority := trustme.CA()).cert_pem.write_to_path(tmp_path / "trusted.pem")
    both = authority.issue_cert(LOOPBACK).private_key_and_cert_chain_pem
    both.write_to_path(tmp_path / "server.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))
    flags = ("--port", 0, "--certificate", tmp_path / "server.pem", "--until-eof")
    with process("serve", *flags) as server:
        address = server.stdout.readline().strip()
        assert re.fullmatch(r"wss://127\.0\.0\.1:[1-9]\d*", address)
        ran = heist("bank", "--server", address, "--json")
        ann = rig.join(Invitation.read(ran.objects[0]["invite"]), "Ann")
        ann.until(lambda: ann.seat)
        if sys.platform == "win32":
            server.stdin.close()
        else:
            server.send_signal(signal.SIGTERM)
        assert (server.wait() in (0, 130), server.stderr.read()) == (True, "")
    assert (tmp_path / "tables.sqlite").exists()


def test_serve_says_what_it_cannot_use(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        for flags, status, said in (
            (("--port", taken.getsockname()[1]), 1, "cannot listen there"),
            (("--port", 70_000), 2, "from 0 to 65535"),
            (("--port", 0, "--store", tmp_path), 1, "cannot be used as a store"),
            (("--port", 0, "--certificate", tmp_path / "none.pem"), 1, "not a PEM certificate"),
            (("--port", 0, "--key", "key.pem"), 2, "needs --certificate"),
        ):
            ran = heist("serve", *flags)
            assert (ran.status, ran.out, said in ran.err) == (status, "", True), ran.err


def test_wrong_flags_are_explained(server):
    online = ("bank", "--server", server.address)
    for arguments, said in (
        (("join", "hello"), "not a whole invitation"),
        (("bank", "--server", "example"), "not a server's address"),
        ((*online, "--bots", 2), "the first seat is yours"),
        ((*online, "--name", "x" * 25), "at most 24"),
        (("bank", "--clock", 5), "Add --server"),
    ):
        ran = heist(*arguments, "--text")
        assert (ran.status, said in ran.err) == (2, True), ran.err


def test_json_online_gives_the_objects_of_local_play_and_one_for_each_line(server):
    lines = ["look", "fly", "end", "hide", "options"]
    online = heist("bank", "--server", server.address, *CLASSIC, "--json", typed=lines)
    server.stop()
    local = heist("bank", *CLASSIC, "--json", typed=lines)
    assert [one["line"] for one in online.objects] == [None, *lines] and online.status == 0
    assert Invitation.read(online.objects[0]["invite"]).address == server.address
    for ours, theirs in zip(online.objects, local.objects, strict=True):
        assert ours["view"].pop("table")["you"] == 0
        for key in ("ok", "events", "options", "view"):
            assert ours[key] == theirs[key], (ours["line"], key)


def test_a_json_player_hears_each_change_and_a_line_waits_for_the_link(rig, server):
    ann = server.open(new_table(3, rules="classic"))
    invitation = ann.until(lambda: ann.latest).key.invitation
    with process("join", invitation, "--name", "Bob", "--json") as bob:

        def next_object(fits=lambda one: True):
            return next(one for one in map(json.loads, bob.stdout) if fits(one))

        first = next_object()
        assert (first["options"], first["view"]["table"]["empty"]) == ([], [2])
        assert ann.do(asks.Introduce("Annie")) is None
        assert next_object()["view"]["table"]["members"][0]["name"] == "Annie"
        rig.sit(ann, "Cy")
        dealt = next_object(lambda one: one["view"]["mode"] == "bank")
        assert (dealt["options"], dealt["view"]["table"]["waiting"]) == ([], [0])
        assert ann.until(lambda: ann.seat).play("end") is None
        assert next_object()["options"]
        server.stop()
        assert not next_object(lambda one: not one["view"]["table"]["linked"])["line"]
        bob.stdin.write("end\n")
        server.start()
        answer = next_object(lambda one: one["line"])
        assert (answer["line"], answer["ok"], answer["view"]["seat"]) == ("end", True, 2)
        assert ann.do(asks.Remove(1)) is None
        assert bob.wait() == 1  # With its input still open.
        assert bob.stderr.read() == "heist: The host has removed you from this table.\n"


def test_the_table_is_run_by_typing_and_the_same_home_comes_back(rig, server):
    opened = heist("bank", "--server", server.address, "--players", 3, "--text", typed=["end"])
    invitation = Invitation.read(opened.out)
    assert "Waiting for 2 more players." in opened.out and "has not begun" in opened.out
    bob = rig.join(invitation, "Bob")
    bob.until(lambda: bob.latest)
    lines = ["name Ann", "cover bob", "cover", "save", "point z9", "rematch", "remove bob", "who"]
    ran = heist("join", invitation, "--text", typed=[*lines, "quit"])
    answers = dict(part.split("\n", 1) for part in ran.out.split("\n> ")[1:])
    for line, said in {
        "name Ann": "Seat 1: Ann (you)",
        "cover bob": "Bob is here",
        "cover": "Seat 3: Mina (a bot)",
        "save": "The server keeps",
        "rematch": "not over",
        "remove bob": "Send this invitation",
        "who": "Waiting for Ann (you).",
        "quit": "heist join",
    }.items():
        assert said in answers[line]
    assert Invitation.read(answers["remove bob"]) != invitation and bob.end() == "removed"


def test_cards_are_shown_once_while_others_play_theirs_and_help_fits_online_play(rig, server):
    ann = server.lobby(3)
    bob, cy = rig.sit(ann, "Bob"), rig.sit(ann, "Cy")
    console = TableConsole(cy)

    def shown_after(player, deed):
        assert player.do(deed) is None
        told = console.tell(Heard())
        while cy.latest.seen < player.latest.seen or cy.expects_more:
            told = told.then(console.tell(cy.poll(PATIENCE)))
        return console.sum_up(told).text

    renamed = shown_after(bob, asks.Introduce("Rob"))
    assert all(x in renamed for x in ("Bob is now Rob.", "The Friday payroll", "`name NAME`"))
    assert "Cy's agenda" in shown_after(ann, asks.Begin())
    assert "agenda" not in shown_after(ann, asks.MakeMove(0, READY, cy.latest.seen))
    assert "Cy's agenda" in console.submit("cards").text
    helped = console.submit("help").text
    assert (
        "cards: Show your own" in helped and "save:" not in helped and "looked away" not in helped
    )


def test_a_full_table_can_be_watched(server):
    ann, _ = server.table()
    refused = heist("join", ann.key.invitation, "--text")
    assert (refused.status, refused.out) == (1, "") and "--watch" in refused.err
    ran = heist("join", ann.key.invitation, "--watch", "--json", typed=["ready", "chat Hello"])
    assert [(one["ok"], one["options"]) for one in ran.objects] == [(x, []) for x in (1, 0, 1)]
    assert (ran.view["table"]["you"], ran.view["secret"]) == (None, None)


@pytest.mark.parametrize("text", ["名前 اسم 🕵", "{name} %s <b>[red]", "\x1b]0;x\x07\u202e\nA"])
def test_names_and_chat_are_stored_intact_and_stay_text(rig, server, text):
    ann = server.open(new_table(rules="classic"), name=text)
    assert ann.until(lambda: ann.latest).do(asks.Chat(text)) is None
    assert (server.log(ann)[1].name, server.deeds(ann)) == (text, [asks.Chat(text)])
    lines = ["who", "status", "map"]
    shown = heist("join", ann.key.invitation, "--text", typed=lines).out
    assert not set(shown) & set("\x1b\x07\u202e")
    plain = re.sub("[\x1b\x07\u202e]", "\ufffd", text).replace("\n", " ")
    assert f"\n{plain}: {plain}\n" in shown and f"Waiting for {plain}." in shown
    assert heist("join", ann.key.invitation, "--json").view["crew"][0]["name"] == " ".join(
        text.split()
    )
