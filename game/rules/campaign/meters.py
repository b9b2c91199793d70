"""Which of the standing figures have mattered yet, and so are shown."""

from game.rules.campaign import components as c
from game.rules.campaign.components import PLOT
from game.rules.campaign.state import CampaignState


def shown(story: CampaignState) -> tuple[str, ...]:
    standing, desk = story.city.standing, story.desk
    chair, begun = desk.chair(desk.yours), story.lesson.stage in ("self", "done")
    matters = {
        "Cash": True,
        "Respect": chair.respect or begun,
        "Nerve": desk.job(desk.yours) or chair.nerve < desk.rules.boss.nerve_starts or begun,
        "Heat": chair.heat,
        "Bounty": standing.bounty or standing.hostile_days,
        "Notoriety": standing.notoriety,
        "Guild": standing.guild,
        "Guard": standing.guard,
        "Grip": begun or story.grip != story.rules.grip.starts,
    }
    return tuple(name for name, now in matters.items() if now or name in story.arc.meters)


def keep_up(story: CampaignState) -> None:
    """Once shown, a figure stays."""
    story.world.change(PLOT, c.Arc, meters=shown(story))
