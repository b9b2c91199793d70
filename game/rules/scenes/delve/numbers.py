"""The schema of `[numbers]` in a delve's rules.toml, which says what each one means."""

from typing import Annotated, Any, Literal

from msgspec import Meta, defstruct

Trap = Literal["trap_bells", "trap_blade", "trap_floodgate", "trap_dead"]
Find = Literal["coin", "plate", "jewels", "oil"]
Count = Annotated[int, Meta(ge=0)]
POSITIVE = ("oil", "thrown_coin", "clink", "stage", "maulings", "knack", "cuts")
COUNTS = ("flare", "stones", "climb", "drained", "breath", "rigged_percent", "wall_score")
HUNT = ("earshot", "wakes", "scent", "prowl_pause", "linger", "held", "fed")
SHAPES: dict[str, Any] = {
    **dict.fromkeys(POSITIVE, Annotated[int, Meta(ge=1)]),
    **dict.fromkeys((*COUNTS, *HUNT, "mauling_oil", "mauling_water"), Count),
    "tells": Annotated[list[str], Meta(min_length=4, max_length=4)],
    "traps": Annotated[dict[Trap, Count], Meta(min_length=4)],
    "finds": Annotated[list[Find], Meta(min_length=1)],
    "amounts": Annotated[dict[Find, Count], Meta(min_length=4)],
}
DelveNumbers = defstruct("DelveNumbers", list(SHAPES.items()), forbid_unknown_fields=True)
