"""Wounding, jailing and killing a person, and the effect on their friends and outfit."""

from __future__ import annotations

from typing import Literal, get_args

from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit.book import Rank
from game.rules.outfit.desk import Desk


def hurt(desk: Desk, person: str, how: Literal["wounded", "grazed"]) -> None:
    was = desk.health(person)
    # A prisoner stays jailed.
    if was.condition != "jailed":
        days = max(was.days or 0, getattr(desk.rules.harm, how))
        desk.world.change(person, c.Health, condition="hurt", days=days)
    desk.tell(e.Harmed(person, how))


def frighten(desk: Desk, person: str) -> None:
    desk.world.change(person, c.Health, frightened=desk.rules.harm.frightened)
    desk.tell(e.Harmed(person, "frightened"))


def jail(desk: Desk, person: str, days: int | None) -> None:
    desk.world.change(person, c.Health, condition="jailed", days=days)
    desk.tell(e.Harmed(person, "jailed" if days else "convicted"))


def kill(desk: Desk, person: str, by: str) -> None:
    """`by` is the outfit that is blamed, if any."""
    desk.world.put(person, c.Health("dead"))
    desk.tell(e.Harmed(person, "killed"))
    for friend in filter(desk.alive, desk.ledger.friends[person]):
        if by and friend != (boss := desk.chair(by).boss):
            desk.sway(friend, boss, desk.rules.opinion.grief)
            desk.tell(e.Grieved(friend, person, boss))
    member = desk.member(person)
    if member.rank == "boss" and member.outfit != desk.yours:
        heirs = [id for id in desk.members(member.outfit) if desk.adult(id)]
        if heirs:
            heir = max(heirs, key=lambda id: get_args(Rank).index(desk.member(id).rank))
            desk.world.change(heir, c.Member, rank="boss")
            desk.world.change(member.outfit, c.Chair, boss=heir)
            desk.tell(e.Succeeded(heir, member.outfit))
