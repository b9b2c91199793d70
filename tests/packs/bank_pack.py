"""A pack with one of everything for the bank, and as many more as are asked for."""

import re

from game.core.packs import GAME
from tests.packs.making import write_pack

DATA = "assets/data/bank"
CARDS = {
    f"{DATA}/complications.toml": """
[complications.quay_gull]
level = 1
title = "A gull"
text = "It has come in by the skylight, and wants your sandwich."
effects = [["tension"]]
""",
    f"{DATA}/guard_cards.toml": """
[guard_cards.quay_bosun]
title = "The old bosun"
text = "He has a voice that carries."
choices = [
    { label = "Ask about the sea", effects = [["slow"], ["guard_dozes"]] },
    { label = "Pay him off", effects = [["pay", 2], ["guard_leaves"]] },
    { label = "Run for it", effects = [["retreat"]] },
]
""",
    f"{DATA}/full_cards.toml": """
[plans.quay_launch]
title = "The motor launch"
text = "It is tied up under the bridge."
kind = "boat"
cost = 1
levers = { chase_lead = 1 }

[agendas.quay_passage]
title = "The passage home"
text = "The boat sails on Sunday."
counts = "pocket"
least = 3
reward = 3

[chase.quay_ferry]
title = "The last ferry"
text = "It is a yard from the slip."
choices = [{ label = "Jump", roll = 4, passed = 2, failed = -2 }, { label = "Wait", passed = -1 }]
""",
}


def tile(like, title):
    text = GAME.find("maps", "bank", "tiles", f"{like}.tmx").read_text(encoding="utf-8")
    return re.sub(r'name="title" value=".*?"', f'name="title" value="{title}"', text)


def bank_files(more=0):
    """`more` is how many characters, missions, rules and tiles it has beyond one of each."""
    people = {"nell": "Nell"} | {f"hand{n}": f"Deckhand {n}" for n in range(more)}
    missions = {"cargo": "The cargo money"} | {f"job{n}": f"Odd job {n}" for n in range(more)}
    crew = [
        f'[characters.quay_{id}]\nname = "{name}"\ntrade = "pilot"\n'
        'pitch = "Knows every mudbank by name."\ncolour = [60, 170, 190]\n'
        for id, name in people.items()
    ]
    crew += [
        f'[missions.quay_{id}]\ntitle = "{title}"\ntext = "The ship is paid off tomorrow."\n'
        for id, title in missions.items()
    ]
    goals = "".join(f"quay_{id} = [20, 30, 40, 50, 60]\n" for id in missions)
    likes = ("boardroom", "mail_room", "bullion_store", "records", "bond_room")
    return {
        **CARDS,
        f"{DATA}/crew.toml": "".join(crew),
        f"{DATA}/classic.toml": f"[goals]\n{goals}",
        f"{DATA}/rules/high_tide.toml": 'extends = "full"\naction_points = 4\n',
        **{f"{DATA}/rules/tide{n}.toml": f"track_base = {8 + n}\n" for n in range(more)},
        "maps/bank/tiles/chart_room.tmx": tile("boardroom", "chart room"),
        "maps/bank/tiles/water_gate.tmx": tile("lobby", "water gate"),
        **{f"maps/bank/tiles/hold{n}.tmx": tile(likes[n % 5], f"hold {n}") for n in range(more)},
    }


def bank_pack(folder, more=0):
    return write_pack(folder / "quay", bank_files(more), title="The Quay")
