"""Cards, rooms, actions and endings in a few words, for the window and the terminal alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from game.core.adding import add_up
from game.core.command import Command
from game.rules.bank.box import Choice, Effect
from game.rules.bank.forecast import Forecast
from game.rules.bank.full.cards import Plan, Swerve
from game.rules.bank.verbs import CHOICES, CUFFS, HAT_CARDS, SELF_PATCH, SPLIT_CARDS, VOTE_CARDS
from game.rules.bank.view import View
from game.saves.format import Line, Tone
from game.seats.bank import BankSeat
from game.text.bank import cards, finale
from game.text.bank.prose import numbers, prose
from game.text.words import capital, counted, fill, listed, report

LAST_ROUNDS = 2


def effects(effects: Sequence[Effect]) -> str:
    says = prose().effects
    told = [fill(says[effect.kind], n=effect.amount) for effect in effects]
    return " ".join(told) or says["nothing"]


def choice(choice: Choice, card_bonus: int = 0) -> str:
    """What it does, without its label, for a seat with this bonus."""
    if not choice.roll:
        return effects(choice.effects)
    needs = choice.needs(card_bonus)
    roll = f"Roll {needs}+: {effects(choice.passed)} Otherwise: {effects(choice.failed)}"
    return f"{effects(choice.effects)} {roll}" if choice.effects else roll


def room_name(seat: BankSeat, room: str) -> str:
    return f"the {seat.tile(room).title}" if room in seat.view.rooms else f"room {room.upper()}"


def seat_names(seat: BankSeat, seats: Iterable[int]) -> str:
    return listed([seat.name(player) for player in seats])


def _chosen(view: View, command: Command) -> Choice | None:
    return view.card.choices[CHOICES.index(command)] if view.card and command in CHOICES else None


def swerves(view: View) -> tuple[Swerve, ...]:
    """The choices of the chase card that is face up, if there is one."""
    full = view.full
    card = full.cards.chase.get(full.chase.card) if full and full.chase else None
    return card.choices if card else ()


def _swerve(view: View, command: Command) -> Swerve | None:
    return dict(zip(CHOICES, swerves(view), strict=False)).get(command)


def _plan(view: View, command: Command) -> Plan | None:
    plans = view.full.cards.plans if view.full and command.verb == "buy" else {}
    return plans.get(command.object)


def playing(seat: BankSeat, character: str) -> str:
    """The name of the seat that has this character."""
    return next((who.name for who in seat.crew if who.character == character), "")


def _key(command: Command) -> str:
    return f"{command.verb}_cuffs" if command.object == CUFFS else command.verb


def action_name(seat: BankSeat, command: Command) -> str:
    view = seat.view
    if own := finale.name_and_help(view, command):
        return own[0]
    if chosen := _chosen(view, command) or _swerve(view, command):
        return chosen.label
    if plan := _plan(view, command):
        return plan.title
    hand = view.looting.hand if view.looting else 0
    key = "keep_nothing" if command.verb == "keep" and not hand else _key(command)
    name = prose().names.get(key, capital(str(command)))
    room, who = room_name(seat, command.object), playing(seat, command.object)
    return name.format(room=room, who=who, hand=counted(hand, "chip"))


def action_help(seat: BankSeat, command: Command) -> str:
    view, helps = seat.view, prose().helps
    if own := finale.name_and_help(view, command):
        return own[1]
    if chosen := _chosen(view, command):
        return choice(chosen, view.levers.card_bonus)
    if swerve := _swerve(view, command):
        return cards.swerve(swerve)
    if plan := _plan(view, command):
        return cards.plan(plan)
    if command.verb in HAT_CARDS:
        return cards.hat_card(command.verb, view.levers)
    if command.verb in SPLIT_CARDS:
        return cards.split_card(command.verb, view.levers)
    if command.verb in VOTE_CARDS:
        return cards.vote_card(command.verb)
    said = numbers(view) | {"self_patch": SELF_PATCH}
    for clause in ("bust", "risk"):
        said[clause] = helps[clause].format(**said) if view.levers.bust_on else ""
    levers = view.levers
    added = {"lying_low": levers.hide_calm, "clatter": levers.chip_clatter * levers.bust_on}
    for clause, on in (added | {"catching": levers.friend_catches * levers.bust_on}).items():
        said[clause] = fill(helps[clause], **said) if on else ""
    return fill(helps[cards.variant(_key(command), view.levers)], **said)


def consequences(seat: BankSeat, command: Command, forecast: Forecast) -> list[Line]:
    """An open move's price, then its odds, then what could go wrong."""
    view, says = seat.view, prose().forecasts
    if view.full and view.full.act != "heist":
        return list(_between_turns(view, command, forecast))
    robber = view.me
    worth = view.rooms[robber.room].worth
    said = {
        "worth": worth,
        "loot": view.looting.hand * worth if view.looting else robber.loot,
        "short": view.goal - view.loot,
        "by": view.hastens(forecast.tension),
        "noise": view.noise + forecast.tension,
        "noise_max": view.noise_max,
        "dyed": dyed(view),
        "clatter": forecast.at_stake * view.levers.chip_clatter,
        "saved": view.looting.hand - forecast.at_stake if view.looting else 0,
        "half": robber.loot // 2,
        "calm": _rewires(view),
        "full": view.full,
    }
    price = [counted(forecast.action_points, "action point")] if forecast.action_points else []
    price += [f"+{forecast.tension} tension"] if forecast.tension else []
    lines = [Line(f"{', '.join(price)}." if price else says["free"])]
    if forecast.gains:
        _, card = finale.name_and_help(view, command) or ("", "")
        news = bool(price) and lines[0].text not in card
        lines = lines * news + finale.gains(view, command, forecast.gains)
    elif command.verb == "distract" and _sends_off(view):
        lines.append(Line(finale.says("sends_him_off"), "good"))
    # A choice's price is on its card, and the end of a turn is hardly free.
    return (lines if command.verb not in ("choose", "end") else []) + [
        Line(fill(says[key], forecast=forecast, levers=view.levers, **said), tone)
        for key, tone in (*_gains(view, command, forecast), *_dangers(view, command, forecast))
    ]


def _sends_off(view: View) -> bool:
    here = any(one.room == view.me.room and not one.distracted for one in view.guards.values())
    return here and view.finale is not None and view.finale.cards.sends_off


def dawn(view: View) -> int:
    """The tension that the end of this round will add."""
    return view.levers.late_tension * (view.round >= view.levers.late_round)


def dawn_sounds_the_alarm(view: View) -> bool:
    return view.countdown is None and view.tension + dawn(view) >= view.tension_max


def dyed(view: View) -> int:
    return sum(view.levers.dyed(view.robbers[player].loot) for player in view.seats("inside"))


def _on_a_bust(view: View, forecast: Forecast) -> Iterator[tuple[str, Tone]]:
    if clatter := forecast.at_stake * view.levers.chip_clatter:
        yield "clatter", "warning"
        tension = forecast.tension + clatter
        if view.hastens(tension) > view.hastens(forecast.tension):
            yield "hastens_on_a_bust", "danger"
        elif view.tension + forecast.tension < view.tension_max <= view.tension + tension:
            yield "alarm_on_a_bust", "danger"
    if view.looting and view.looting.hand > forecast.at_stake:
        yield "catcher", "good"


def _between_turns(view: View, command: Command, forecast: Forecast) -> Iterator[Line]:
    """A face-down card has none to tell: its rules text is all that anyone may know of it."""
    says, full = prose().forecasts, view.full
    if full and (plan := _plan(view, command)):
        if not full.coins:
            yield Line(says["buy"].format(cost=plan.cost, left=full.budget_left))
        elif short := plan.cost - full.coins.plans.count(command.object) - 1:
            yield Line(fill(says["chip_in"], short=short), "warning")
        else:
            yield Line(says["pays_off"], "good")
    if full and full.chase and (swerve := _swerve(view, command)):
        if forecast.odds < 1:
            yield Line(says["odds"].format(forecast=forecast), "good")
        outcomes = ((swerve.passed, forecast.odds), (swerve.failed, 1 - forecast.odds))
        if caught := add_up(odds for by, odds in outcomes if full.chase.lead + by <= 0):
            yield Line(says["caught"].format(caught=caught), "danger")


def _rewires(view: View) -> int:
    full = view.full
    ability = full.cards.abilities.get(full.characters[view.seat]) if full else None
    return min(view.tension, ability.rewires) if ability else 0


def _accusing(view: View) -> Iterator[tuple[str, Tone]]:
    if view.levers.votes:
        yield from (("to_a_vote", "plain"), ("convicted", "good"), ("wronged", "warning"))
        return
    late = "" if view.countdown is None else "_late"
    yield f"right{late}", "good"
    yield f"wrong{late}", "warning"
    if view.levers.conditions:
        yield "wrong_rattles", "warning"
    if view.countdown == 1:
        yield "wrong_police", "danger"
    elif not late and view.tension + view.levers.quarrel >= view.tension_max:
        yield "wrong_alarm", "danger"


def _gains(view: View, command: Command, forecast: Forecast) -> Iterator[tuple[str, Tone]]:
    if command.verb in ("loot", "push"):
        yield "loot", "good"
        yield "worth", "plain"
        if forecast.bust:
            yield "bust_losing" if forecast.at_stake else "bust", "warning"
            yield from _on_a_bust(view, forecast)
    elif command.verb == "hide" and view.can_lie_low:
        yield "calms", "good"
    elif forecast.odds < 1:
        yield "odds", "good"
    elif command.verb == "keep" and view.looting and view.looting.hand:
        yield "keep", "good"
    elif command.verb in ("rewire", "hand"):
        yield command.verb, "good"
    elif command.verb == "accuse":
        yield from _accusing(view)
    elif command.verb == "escape":
        yield "escape", "plain"
        if view.loot < view.goal:
            yield "short", "warning"


def _dangers(view: View, command: Command, forecast: Forecast) -> Iterator[tuple[str, Tone]]:
    if forecast.unknown:
        yield "unknown", "note"
    if forecast.wakes:
        yield "wakes", "warning"
    if forecast.stopped:
        yield "stopped", "danger"
    if forecast.alarm:
        yield "alarm", "danger"
        if dyed(view):
            yield "dye", "danger"
    elif command.verb == "end" and dawn_sounds_the_alarm(view):
        yield "dawn_alarm", "danger"
        if dyed(view):
            yield "dye", "danger"
    elif command.verb == "end" and dawn(view) and view.countdown is None:
        yield "dawn", "warning"
    if forecast.police:
        yield "police", "danger"
    elif view.countdown is not None and command.verb != "escape":
        drop = view.hastens(forecast.tension)
        if drop:
            yield "hastens", "warning"
        elif forecast.tension:
            yield ("noise", "warning") if view.noise_max else ("no_matter", "good")
        if view.countdown - drop <= view.levers.countdown_per_round:
            yield "last_round", "danger"


def time_to_go(view: View) -> bool:
    return view.loot >= view.goal or (view.countdown is not None and view.countdown <= LAST_ROUNDS)


def second_thoughts(seat: BankSeat, command: Command, forecast: Forecast) -> list[str]:
    """A title, a warning and the answer that goes on, for a move that may be a costly slip."""
    key, view = "police" if forecast.police else command.verb, seat.view
    if key != "police" and forecast.alarm and dyed(view):
        key = "alarm"
    if key not in prose().doubts or (key == "escape" and time_to_go(view)):
        return []
    stakes = (line.text for line in consequences(seat, command, forecast))
    said = {"name": action_name(seat, command), "stakes": " ".join(stakes)}
    said |= {"help": action_help(seat, command)}
    return [text.format(**said, loot=view.loot, goal=view.goal) for text in prose().doubts[key]]


def mission(seat: BankSeat) -> str:
    return " ".join(line.text for line in report("bank.mission", view=seat.view))


def verdict(seat: BankSeat) -> tuple[str, str]:
    """A headline for a game that is over, and why it was won or lost."""
    view = seat.view
    arrested, chase = view.seats("arrested"), view.full.chase if view.full else None
    inquiry = view.full.inquiry if view.full else None
    if inquiry and inquiry.unmasked:
        arrested.remove(inquiry.unmasked.seat)
    if view.won:
        key = "costly" if arrested else "clean"
    elif inquiry and inquiry.stung_by is not None:
        key = "stung"
    elif chase:
        key = "caught"
    elif not view.seats("escaped"):
        key = "nobody"
    elif arrested and view.mission.needs_everyone:
        key = "talked"
    elif view.finale and view.loot:
        key = "part" if view.loot < view.goal else "part_no_vault"
    else:
        key = "short" if view.loot < view.goal else "no_vault"
    headline, why = prose().verdicts[key]
    why = why.format(loot=view.loot, goal=view.goal, arrested=seat_names(seat, arrested))
    for player, take in enumerate((view.full.takes if view.full else None) or ()):
        if take.won != view.won or (inquiry and take.secret.role != "crew"):
            betrayal = prose().full[f"verdict.{take.secret.role}_{'won' if take.won else 'lost'}"]
            why += f" {betrayal.format(name=seat.name(player))}"
    return headline, why
