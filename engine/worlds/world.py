"""Either kind of world."""

from engine.worlds.grid import GridWorld
from engine.worlds.table import TableWorld

World = GridWorld | TableWorld
