"""The bank job as a campaign's finale."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from game.bots import BOTS
from game.content.bank.finale import check_finale, finale_cards
from game.content.campaign.scenario import shipped_scenario
from game.core.command import Command
from game.core.errors import FileFault
from game.core.files import asset
from game.hosts.host import Host
from game.play.finale import finale_match
from game.play.match import Match
from game.play.players import ask
from game.play.recording import record
from game.rules.bank import components as c
from game.rules.bank.box import Effect
from game.rules.bank.finale.boons import BOONS
from game.rules.bank.forecast import Gains
from game.saves.format import decode, encode
from game.text.bank.prose import prose
from tests.bank.rigging import Rig, of_kind, setup
from tools.encoded import EncodedLink
from tools.finales import played
from tools.rigging import console_at

CARDS = finale_cards()
EVERYONE = [*CARDS.favours, "lola_finch", "sprat_li"]


class Night(Rig):
    def __init__(self, thief="rogue", advantages=(), held=(), seed="test"):
        self.match = finale_match(["vera"], thief, advantages, held, 0, seed, lead_all=True)
        self.table = self.match.game._table
        self.entrance, self.vault, self.dice = (
            self.table.layout.entrance,
            self.table.layout.vault,
            [],
        )

    def gains(self, line):
        return self.option(line).forecast().gains


def said(console, line):
    return " ".join(told.text for told in console.submit(line).lines)


def test_an_ordinary_game_has_nothing_of_it():
    match = Match(setup())
    options, view = console_at(match).as_json()
    assert b"finale" not in msgspec.json.encode(match.game.setup)
    assert "finale" not in view
    assert all("gains" not in (option["forecast"] or {}) for option in options)
    assert not console_at(match).submit("favour bram").ok


def test_the_boss_has_the_first_seat_and_bots_the_rest():
    match = finale_match(["vera", "big_wen"], "bard", tension=4, seed="x")
    assert [(who.name, who.character, who.bot) for who in match.game.setup.seats] == [
        ("Joey", "bard", ""),
        ("Vera", "vera", "careful"),
        ("Big Wen", "big_wen", "careful"),
    ]
    assert len({who.colour for who in match.game.box.characters.values()}) == 3
    assert match.view.tension == CARDS.mission.starting_tension + 4


@pytest.mark.parametrize(
    "bad",
    [
        {"thief": "baker"},
        {"advantages": ["tunnel"]},
        {"crew": []},
        {"crew": ["vera", "vera"]},
        {"crew": ["nobody"]},
        {"crew": ["vera", "otto", "mina", "dot", "felix", "silas"]},
    ],
)
def test_a_bad_set_up_is_refused(bad):
    with pytest.raises(ValueError, match=r"does not know|1 to 5"):
        finale_match(**{"crew": ["vera"], "thief": "rogue"} | bad)


def test_everyone_with_a_voice_in_the_city_has_a_favour_like_no_other():
    voices = {path.stem for path in asset("data", "city", "voices").glob("*.toml")}
    main = {id for id, who in shipped_scenario().book.people.items() if who.place} & voices
    assert main <= CARDS.favours.keys() <= shipped_scenario().book.people.keys()
    assert len({one.effects for one in CARDS.favours.values()}) == len(CARDS.favours)
    assert BOONS.keys() <= prose().effects.keys()


def test_a_favour_that_cannot_be_played_is_named():
    with pytest.raises(FileFault, match=r"bram.*hury.*hurry"):
        check_finale({}, {"bram": replace(CARDS.common, effects=(Effect("hury"),))}, "file")


def test_a_favour_is_used_once_with_one_a_round_and_three_a_night():
    night = Night(held=["aunt_connie", "lady_ashworth", "lola_finch", "sprat_li"])
    goal = night.view.goal
    night.play("favour aunt_connie")
    assert (night.view.goal, night.view.action_points) == (goal - 4, 3)
    assert night.refused("favour lady_ashworth") == "One favour a round."
    night.end_round()
    assert "has done you that favour" in night.refused("favour aunt_connie")
    night.play("favour lady_ashworth")
    assert night.view.action_points == 7
    night.end_round()
    night.plays("end", "favour lola_finch")
    night.end_round()
    assert "only 3" in night.refused("favour sprat_li")


def test_a_favour_that_would_do_nothing_is_not_wasted():
    night = Night(held=["captain_thomas"])
    assert "nothing" in night.refused("favour captain_thomas")
    night.track(18, countdown=2)
    assert night.gains("favour captain_thomas") == Gains(rounds=1)
    night.play("favour captain_thomas")
    assert night.view.countdown == 3


@pytest.mark.parametrize("person", EVERYONE)
def test_a_favour_does_what_was_forecast_and_forecasting_changes_nothing(person):
    night = Night(held=[person])
    night.put(night.vault).stash(worth=3).guard(awake=True).put(night.entrance, 1, held=True)
    night.table.world.change(night.entrance, c.Revealed, chips=2, lock="electric")
    night.track(10, countdown=5 if Effect("delay") in _effects(person) else None)
    before, world = night.view, night.table.world.snapshot()
    forecast = night.option(f"favour {person}").forecast()
    assert night.table.world.snapshot() == world
    night.play(f"favour {person}")
    after, gains = night.view, forecast.gains
    assert gains != Gains()
    assert after.loot - before.loot == gains.loot
    assert after.tension + after.noise - before.tension == forecast.tension - gains.calm
    assert len(after.rooms) - len(before.rooms) == gains.rooms
    assert len(before.guards.keys() - after.guards.keys()) == gains.guards_gone
    assert (after.robbers[0].status == "escaped") == gains.escapes


def _effects(person):
    return CARDS.favours.get(person, CARDS.common).effects


def test_the_solvent_saves_the_loot_from_the_dye():
    night = Night(held=["gideon_pike"])
    night.put(night.entrance, loot=20).stash(lock="mechanical").play("favour gideon_pike")
    events = night.track(night.view.tension_max - 1).play("force")
    assert of_kind(events, "alarm_sounded")
    assert night.me.loot == 20


def test_points_given_to_the_crew_come_on_their_next_turn():
    night = Night(held=["colonel_strake"])
    night.plays("favour colonel_strake", "end")
    assert (night.view.seat, night.view.action_points) == (1, 5)


def test_the_key_opens_electric_locks_for_the_boss_alone():
    night = Night(advantages=["key_impression"])
    night.put(night.vault, 1).plays("end", "distract")
    assert night.view.rooms[night.vault].lock == "electric"
    night.play("end")
    beside = night.table.building.steps_from(night.vault)[0].end
    night.table.world.remove(c.TABLE, c.Facing)
    assert of_kind(night.put(beside).play(f"move {night.vault}"), "key_turned")
    assert night.view.rooms[night.vault].lock == "none"


def test_the_vault_is_known_only_with_its_place_and_has_an_exit_only_with_its_wall():
    assert Night().view.vault is None
    placed = Night(advantages=["vault_place"]).view
    assert not placed.rooms[placed.vault].exit
    night = Night(advantages=["vault_wall"])
    assert night.view.vault is None
    night.table.reveal(night.vault)
    night.table.change_robber(0, room=night.vault, loot=5)
    night.play("escape")
    assert night.view.loot_out == 5


def test_the_guards_weakness_shows_their_posts_and_is_rid_of_them():
    assert Night().view.finale.posts == ()
    assert not of_kind(Night().guard().play("distract"), "guard_sent_off")
    night = Night(advantages=["guard_weakness"])
    assert night.vault in night.view.finale.posts
    night.guard(awake=True).guard(night.table.building.steps_from(night.entrance)[0].end)
    night.play("distract")
    assert [guard.room == night.entrance for guard in night.view.guards.values()] == [False]


def test_each_class_has_its_knack_and_partners_do_not():
    pick = Night("rogue").stash(lock="mechanical").option("pick").forecast()
    assert (pick.odds, pick.action_points, pick.tension) == (1, 0, 0)
    assert Night("mage").stash(lock="electric").gains("knack") == Gains(locks=1)
    assert Night("warrior").guard().gains("knack") == Gains(guards_gone=1)
    assert len(Night("ranger").view.rooms) > len(Night("rogue").view.rooms)
    assert Night("bard").guard().option("distract").forecast().action_points == 0
    night = Night("wanderer")
    night.plays("knack", "knack", "knack")
    assert (night.view.action_points, night.refused("knack")) == (6, "You have used it up.")
    night = Night("rogue").stash(lock="mechanical")
    night.play("end")
    assert night.option("pick").forecast().odds < 1
    assert Command("knack") not in [option.command for option in night.match.options]


def test_loot_short_of_the_goal_is_still_counted():
    night = Night()
    night.escape(12, 9)
    console = console_at(night.match)
    assert (night.view.won, night.view.loot_out) == (False, 21)
    assert console.as_json()[1]["finale"]["loot_out"] == 21
    assert "21 loot got out, and it is yours" in said(console, "status")


def test_a_favour_is_typed_by_name_or_title_and_never_guessed():
    night = Night(held=["lady_ashworth", "lord_ashworth", "aunt_connie", "lola_finch"])
    console = console_at(night.match)
    assert "favour aunt_connie: The other set of books" in said(console, "favours")
    for line in ("favour ashworth", "favour mags", "knack", "favour conie", "knack up"):
        assert not console.submit(line).ok
    assert "Aunt Connie" in said(console, "favor set of books")
    assert "Called in: Aunt Connie" in said(console, "status")
    assert "one a round" in said(console, "help favour")


def test_options_can_be_asked_of_one_verb_and_help_gives_the_rules():
    console = console_at(Night().match)
    assert said(console, "options escape").startswith("escape")
    assert "move " in said(console, "options") and "move " not in said(console, "options escape")
    assert said(console, "help rules") == said(console, "help")


@pytest.mark.parametrize("thief", CARDS.knacks)
def test_random_play_is_told_and_goes_on_the_same_from_a_save(thief):
    match = finale_match(
        ["vera", "otto"], thief, CARDS.advantages, EVERYONE, 0, thief, lead_all=True
    )
    console, chance = console_at(match), random.Random(thief)
    while not match.over and match.moves_made < 30:
        assert said(console, "options") and said(console, "hint")
        moves = [option.command for option in match.options if not option.blocked]
        assert console.submit(str(chance.choice([m for m in moves if m.verb != "escape"]))).ok
    assert match.view.finale.used.called
    loaded = Match.from_save(decode(encode(match.to_save()), "file"), "file")
    assert loaded.view.finale == match.view.finale
    assert played(loaded).game.snapshot() == played(match).game.snapshot()


def test_the_careful_bot_calls_favours_but_leaves_them_to_a_boss_who_is_inside():
    match, callers = finale_match(["vera", "otto"], "mage", held=EVERYONE, seed="bots"), []
    while (seat := match.game.to_act()) is not None:
        boss_inside = match.view.robbers[0].status == "inside"
        move = ask(BOTS["careful"], match.game, seat, match.moves_made)
        callers += [seat] * (move.verb == "favour" and boss_inside)
        match.play(move, seat)
    assert callers == [0, 0, 0]


def test_a_seat_plays_it_through_bytes_and_it_can_be_recorded(monkeypatch):
    monkeypatch.setattr(Host, "link", lambda host: EncodedLink(host))
    match = finale_match(["vera"], "wanderer", CARDS.advantages, ["whisper"], 0, "bytes")
    console = console_at(match)
    assert console.seat.moves[Command("favour", "whisper")].forecast.gains.rooms == 6
    assert console.submit("favour whisper").ok
    assert console.submit("knack").ok
    assert console.seat.view.finale == match.view.finale
    assert decode(encode(record(match)), "file").commands == ("favour whisper", "knack")
