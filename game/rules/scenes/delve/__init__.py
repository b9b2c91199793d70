"""A delve: down through flooding levels by lamplight, past traps and a thing that hunts by ear."""

from game.rules.scenes.delve import components, events, faults, hunting, shown, systems, verbs
from game.rules.scenes.delve.numbers import DelveNumbers
from game.rules.scenes.delve.state import DelveState
from game.rules.scenes.kind import Kind

KIND = Kind(
    state=DelveState,
    functions=verbs.functions,
    systems=(systems.Footfall, systems.Burning, systems.Flooding, hunting.Hunt, systems.Lagging),
    components=components.SAVED,
    events=events,
    numbers=DelveNumbers,
    dials=shown.dials,
    marks=shown.marks,
    notes=shown.notes,
    hints=shown.hints,
    faults=faults.faults,
    check=faults.check,
)
