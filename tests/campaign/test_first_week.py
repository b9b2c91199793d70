"""Case the villa, rob it and use what was in it, with one input device at a time."""

from statistics import mean

import pygame

from tests.campaign.rig import BOOK, LADY, OUT, SMUDGE, TOM, VILLA, begin, of, said, window
from tests.helpers import EVIDENCE, SAFE_RUN

MOUSE = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
BURGLARY, CONFESSION = "We have had a burglary", "I was Captain of the watch"


def test_by_typing():
    rig = begin(luck="fair", calm=False)
    assert "casing 0/4" in rig.read("/heist")
    rig.case()
    assert "ready 4/4" in rig.read("/heist")
    rig.type("wait until thursday night")
    assert (rig.view.weekday, rig.view.hour) == (3, 22)
    events = rig.type("/heist start ashworth_villa", *SAFE_RUN)
    assert of(events, "came_back")[0].how == "clean" and rig.stash >= EVIDENCE
    assert set(rig.view.held) == {LADY, SMUDGE, TOM}

    assert BURGLARY in rig.read("talk to lady ashworth")
    for person in ("her", "smudge"):
        events = rig.squeeze(person)
        assert of(events, "yielded") or of(events, "defied")
    assert CONFESSION in rig.read("show the pin to tom")
    assert "captain_thomas" in rig.view.held


def test_with_the_mouse_alone():
    plan = f"Plan {BOOK.houses[VILLA].title}"
    with window() as player:
        career = player.career

        def heard():
            return " ".join(line.text for line in career.story)

        def choose(command):
            player.click(player.row_spot(command))
            player.settle()

        def work(commands):
            for command in commands:
                player.click(player.spot(command.split()[1]))
                choose(command)

        while not (villa := career.view.city.targets[VILLA]).ready:
            ask = career.game.offers["/heist case", VILLA]
            if ask.blocked:
                player.tap("WAIT", "Sleep until morning")
            else:
                source, knows = ask.about[0], villa.sources.count(ask.about[0])
                label = f"Ask {BOOK.people[source].name}" + f" (knows {knows})" * (knows > 1)
                player.tap(plan, label, "Back")
        player.tap("WAIT", "Wait for the best night at the Ashworth Villa")
        assert (career.view.city.weekday, career.view.city.hour) == (3, 22)

        player.tap(plan, "Start the job")
        player.settle()
        choose("sneak scullery")
        player.click(player.spot("study"))
        player.settle()
        work(SAFE_RUN[3:9])
        player.click(player.job.panels.slots()["bedroom"].center)
        player.settle()
        work(("pry floorboard", "take officer_pin"))
        player.click_button("Get out")
        choose(OUT)
        player.tap("Back to the city", "Go on")
        assert set(career.view.city.held) == {LADY, SMUDGE, TOM}

        player.tap("Lady Ashworth")
        assert BURGLARY in heard()
        player.tap("Lean on Lady Ashworth", "Demand money")
        player.tap("PINBOARD", "Lean on Editor Smudge", "Demand money")
        assert [career.view.city.people[id].pressure for id in (LADY, SMUDGE)] == [2, 2]
        player.tap("CITY", "Beggar Tom")
        assert CONFESSION not in heard()
        player.tap("Show the officer's pin")
        assert CONFESSION in heard()
        assert player.sent == MOUSE


def test_casing_the_villa_takes_about_four_tries():
    tries = [begin(luck="fair", seed=str(seed)).case() for seed in range(20)]
    assert min(tries) == 4 and mean(tries) < 5


def test_lady_ashworth_brings_it_up_once_and_only_afterwards():
    rig = begin().knowing()
    assert BURGLARY not in said(rig.type("talk to lady"))
    rig.rob()
    assert BURGLARY in said(rig.type("talk to lady"))
    assert BURGLARY not in said(rig.type("leave", "talk to lady"))


def test_only_showing_tom_the_pin_makes_him_tell():
    named = {mark for line in BOOK.voices[TOM].lines for mark in line.when}
    his = {secret.evidence for secret in BOOK.secrets.values() if secret.owner == TOM}
    others = sorted((his | {id for id in BOOK.proves if f"showing:{id}" in named}) - EVIDENCE)
    rig = begin(cash=1000).holding(*sorted(EVIDENCE), *others)
    events = rig.type(*(f"show officer_pin to {id}" for id in rig.view.people if id != TOM))
    events += rig.type(*(f"show {id} to {TOM}" for id in sorted(rig.stash - {"officer_pin"})))
    for _ in range(5):
        events += rig.type("rest", "talk to tom")
        events += rig.type(*rig.open("ask about", "treat"))
    events += rig.squeeze(TOM)
    assert CONFESSION not in said(events) and not rig.city.marked("tom_past")
    assert "captain_thomas_oath" not in rig.view.people["captain_thomas"].secrets

    events = rig.type("show pin to tom")
    assert CONFESSION in said(events)
    assert [hold.secret for hold in of(events, "hold_gained")] == ["captain_thomas_oath"]
    assert CONFESSION not in said(rig.type("show pin to tom"))


def test_the_journals_steps_alone_lead_through_it():
    rig, steps = begin(luck="fair", calm=False), []
    while len(steps) < 40 and not {LADY, SMUDGE} <= {
        id for id, person in rig.view.people.items() if person.pressure
    }:
        steps.append(rig.career.view.step)
        rig.type(str(steps[-1].command))
        if rig.job:
            rig.type(*SAFE_RUN)
    assert {step.key for step in steps} >= {"case", "night", "rob", "show", "lean", "demand"}
    assert rig.city.marked("tom_past") and len(steps) < 40
