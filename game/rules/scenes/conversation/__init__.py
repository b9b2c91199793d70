"""A conversation: find out which guest is selling out which, before the evening ends."""

from game.rules.scenes.conversation import components, events, notebook, script, shown, systems
from game.rules.scenes.conversation.state import Party
from game.rules.scenes.conversation.verbs import functions
from game.rules.scenes.kind import Kind

KIND = Kind(
    state=Party,
    functions=functions,
    systems=(systems.Drifting, systems.TakingFright, systems.Carriages),
    components=components.SAVED,
    events=events,
    dials=shown.dials,
    marks=shown.marks,
    hints=shown.hints,
    notes=notebook.notes,
    truth=notebook.truth,
    faults=script.faults,
    check=Party.check_loaded,
)
