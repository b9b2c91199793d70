"""An infiltration: a building in opening hours, entered in other people's clothes."""

from game.rules.scenes.infiltration import components, events, faults, shown, systems, verbs
from game.rules.scenes.infiltration.state import Impostor, Infiltration
from game.rules.scenes.kind import Kind

KIND = Kind(
    state=Infiltration,
    actor=Impostor,
    functions=verbs.functions,
    systems=systems.IN_ORDER,
    components=components.SAVED,
    events=events,
    dials=shown.dials,
    marks=shown.marks,
    notes=shown.notes,
    hints=shown.hints,
    faults=faults.of_map,
    check=faults.require_possible,
)
