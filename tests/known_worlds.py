"""Every world whose values are known: the gallery's, and the edge cases in tests/data/edges."""

import json
from pathlib import Path

import numpy as np

from engine.worlds import files, gallery

DATA = Path(__file__).parent / "data"
EXPECTED = json.loads((DATA / "expected.json").read_bytes())

NAMES = list(EXPECTED)  # such as "grids/two-goals", "tables/forest" and "edges/bait"


def known_world(name):
    kind, key = name.split("/")
    return files.load(DATA / f"{name}.json") if kind == "edges" else gallery.world(key)


def expected_values(name):
    """The right value of each state, in state order, or None where the return has no limit."""
    values = EXPECTED[name]["values"]
    if values == "undefined":
        return None
    if isinstance(values, dict):
        return np.array([float(values[state]) for state in known_world(name).states])
    return np.array([float(value) for row in values for value in row if value is not None])
