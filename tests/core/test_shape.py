"""The code keeps its shape: no circle in the window, one meaning for a name, a whole registry."""

import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

from game import modes
from game.core.reasons import _sentences

ROOT = Path(__file__).parents[2]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text(encoding="utf-8")
    for path in (ROOT / "game").rglob("*.py")
}
MODE_FOLDERS = {"burglary", "scene", "scenes", "bank", "campaign", "city", "outfit"}
MODE_FOLDERS |= {"conversation", "infiltration", "delve"}


def imports(module):
    """Late ones, and those for type checking, too."""
    for node in ast.walk(ast.parse(SOURCES[module])):
        if isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def test_the_window_has_no_import_circle():
    window = [module for module in SOURCES if module.startswith("game.gui.")]
    graph = {module: set(imports(module)) & set(window) for module in window}
    assert len(list(TopologicalSorter(graph).static_order())) == len(window) > 50


def test_types_share_a_name_only_across_modes():
    homes = defaultdict(list)
    for module, source in SOURCES.items():
        for name in re.findall(r"^class ([A-Z]\w*)", source, re.MULTILINE):
            homes[name].append(frozenset(module.split(".")) & MODE_FOLDERS)
    shared = {name: found for name, found in homes.items() if len(found) > 1}
    assert {"View", "Forecast"} <= shared.keys()
    assert [name for name, found in shared.items() if len(set(found)) < len(found)] == []


def test_every_part_of_every_mode_is_there():
    for mode in modes.MODES:
        parts = {which: modes.part(mode, which) for which in modes.Mode._fields}
        assert {parts[which].mode for which in ("running", "seat", "console")} == {mode}


def test_every_reason_that_the_code_names_is_worded():
    keys = re.findall(r'(?:Reason|refuse)\(\s*"(\w+)\.([\w.]+)"', "".join(SOURCES.values()))
    assert len(keys) > 150
    assert [(file, key) for file, key in keys if key not in _sentences(file)] == []
