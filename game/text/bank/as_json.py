"""The bank's view for `--json`. It holds only the acting seat's secrets."""

from __future__ import annotations

from dataclasses import asdict

from msgspec import structs, to_builtins

from game.rules.bank.box import BOSS
from game.rules.bank.events import Said
from game.rules.bank.forecast import Forecast
from game.rules.bank.full.components import Inquiry, Moment
from game.rules.bank.full.view import Debrief, FullView, Hand
from game.rules.bank.verbs import LEAVE
from game.rules.bank.view import FinaleView
from game.seats.bank import BankSeat
from game.text.bank import cards, debrief, describe, finale, inquiry, talk
from game.text.bank.reports import ways
from game.text.console import Json, json_fields


def forecast(told: Forecast) -> Json:
    """Only a favour or a knack has `gains`."""
    return {key: value for key, value in asdict(told).items() if key != "gains" or value}


def view(seat: BankSeat) -> Json:
    seen = seat.view
    keys = (
        *("over", "won", "round", "seat", "turn_of", "action_points", "tension", "tension_max"),
        *("countdown", "alarm_round", "loot", "goal", "entrance", "vault"),
        *("noise", "noise_max", "backs"),
    )
    return {
        "mode": "bank",
        **json_fields(seen, keys),
        "escaped": seen.seats("escaped"),
        "arrested": seen.seats("arrested"),
        "mission": seat.fixed.mission,
        "crew": [
            {"name": who.name, "bot": who.bot or None, **structs.asdict(robber)}
            for who, robber in zip(seat.crew, seen.robbers, strict=True)
        ],
        "doors": {room: ways(seen, room) for room in seen.building.rooms},
        "rooms": {id: structs.asdict(room) for id, room in seen.rooms.items()},
        "guards": {id: structs.asdict(guard) for id, guard in seen.guards.items()},
        "looting": seen.looting and to_builtins(structs.asdict(seen.looting)),
        "card": _card(seat),
        "talk": _talk(seat),
        **(_full(seat, seen.full) if seen.full else {}),
        **({"finale": _finale(seat, seen.finale)} if seen.finale else {}),
    }


def _finale(seat: BankSeat, known: FinaleView) -> Json:
    knack, boss = known.cards.knack, seat.name(BOSS)
    return {
        "loot_out": seat.view.loot_out,
        "knack": {
            "title": knack.ability.title,
            "text": finale.knack(knack),
            "uses_left": known.tricks_left,
        },
        "advantages": {
            id: {"title": one.title, "text": finale.advantage(one, boss)}
            for id, one in known.cards.advantages.items()
        },
        "favours": {
            id: {"name": one.name, "title": one.title, "text": finale.effects(one.effects)}
            for id, one in known.cards.favours.items()
        },
        "called": list(known.used.called),
        "calls_left": known.calls_left,
        "posts": list(known.posts),
    }


def _talk(seat: BankSeat) -> list[Json] | None:
    if not (said := seat.view.talk):
        return None
    return [
        {
            "aim": aim and aim.kind,
            "room": (aim and aim.room) or None,
            "text": aim and talk.spoken(seat, Said(player, aim.kind, aim.room)),
            "call": call and {"by": call.by, "what": call.room or LEAVE},
        }
        for player, (aim, call) in enumerate(zip(said.aims, said.calls, strict=True))
    ]


def _full(seat: BankSeat, full: FullView) -> Json:
    seen, doubts = seat.view, full.doubts
    secret = None if seen.over else seat.secret(seen.seat)
    return {
        "act": full.act,
        "waiting": list(full.waiting),
        "parts": list(seen.levers.parts),
        "characters": list(full.characters),
        "plans": list(full.plans),
        "budget_left": full.budget_left,
        "conditions": [list(ailments) for ailments in full.ailments],
        "huddles": to_builtins(list(full.huddles_shown)),
        "cleared": list(doubts.cleared),
        "turned": doubts.turned,
        "chase": _chase(seat, full),
        "secret": secret and secret_cards(secret),
        "takes": full.takes
        and [
            {key: value for key, value in take._asdict().items() if key != "secret"}
            | secret_cards(take.secret)
            | {"cheats": take.secret.cheats}
            for take in full.takes
        ],
        "coins": full.coins
        and [
            {"seat": player, "plan": plan}
            for player, plan in zip(full.coins.seats, full.coins.plans, strict=True)
        ],
        "inquiry": full.inquiry and _inquiry(seat, full, full.inquiry),
        "debrief": full.debrief and _debrief(seat, full.debrief),
    }


def secret_cards(secret: Hand) -> Json:
    progress = secret.progress
    return {
        "traitor": secret.traitor,
        "agenda": secret.agenda or None,
        "pocket": secret.pocket,
        "role": secret.role,
        "evidence": list(secret.evidence),
        "progress": progress and structs.asdict(progress) | {"met": progress.met},
    }


def _inquiry(seat: BankSeat, full: FullView, known: Inquiry) -> Json:
    seats, noticed = range(len(seat.crew)), ("idled", "lingered", "misled", "spilled", "walked_out")
    return {
        "frisks": [structs.asdict(frisk) for frisk in known.frisks],
        "votes": [
            structs.asdict(vote)
            | {"convict": list(vote.convict), "acquit": list(vote.acquit)}
            | {"carried": None if vote is full.vote else vote.carried}
            for vote in known.votes
        ],
        "unmasked": known.unmasked and structs.asdict(known.unmasked),
        "stung_by": known.stung_by,
        "conduct": [json_fields(conduct, noticed) for conduct in full.conduct],
        "dossiers": [inquiry.dossier(seat, player) for player in seats],
        "fair_part": full.fair_part,
        "share": full.share,
        "amends": full.amends,
        "case": seat.fixed.levers.case(len(seats)),
    }


def _debrief(seat: BankSeat, told: Debrief) -> Json:
    def moment(one: Moment) -> Json:
        return structs.asdict(one) | {"card": one.card or None, "text": debrief.moment(seat, one)}

    return {
        "huddles": [
            structs.asdict(hat)
            | {"seats": list(hat.seats), "cards": list(hat.cards)}
            | {"text": debrief.huddle(seat, hat)}
            for hat in told.hats
        ],
        "moments": [moment(one) for one in told.moments],
        "turning": told.turning and moment(told.turning),
    }


def _chase(seat: BankSeat, full: FullView) -> Json | None:
    if not (chase := full.chase):
        return None
    swerves = describe.swerves(seat.view)
    choices = [{"label": one.label, "text": cards.swerve(one)} for one in swerves]
    return structs.asdict(chase) | {"card": chase.card or None, "choices": choices}


def _card(seat: BankSeat) -> Json | None:
    facing, card = seat.view.facing, seat.view.card
    if not (facing and card):
        return None
    bonus = seat.view.levers.card_bonus
    choices = [{"label": one.label, "text": describe.choice(one, bonus)} for one in card.choices]
    return {"id": facing.card, "guard": facing.guard, "title": card.title, "choices": choices}
