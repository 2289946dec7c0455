"""Marks on the board, of either kind: a backup's successors, and a route."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise

from PySide6.QtGui import QColor, QPainter

from engine.analysis.backup import Backup
from engine.worlds.grid import GridWorld
from engine.worlds.world import World
from gui.board import agent, marks
from gui.board.drawing import outline
from gui.board.geometry import Geometry, Overlay
from gui.table.picture import OnTable, Places
from gui.theme import Theme, faded

MOST_OUTLINED = 300


def successor_overlay(world: World, backup: Backup) -> Overlay:
    """Where the chosen actions can lead is outlined boldly, and where the others can, thinly."""
    strong: dict[int, bool] = {}
    for branch in sorted(backup.branches, key=lambda branch: not branch.chosen):
        for term in branch.terms:
            strong.setdefault(term.next_state, branch.chosen)
    states = [(state, 3 if bold else 1.2) for state, bold in islice(strong.items(), MOST_OUTLINED)]
    if isinstance(world, GridWorld):
        return partial(_outline_cells, world, states)
    return OnTable(partial(_ring_states, states, None))


def route_overlay(world: World, states: Sequence[int]) -> Overlay:
    if isinstance(world, GridWorld):
        return partial(_draw_route, world, states)
    return OnTable(partial(_ring_states, [(state, 3.0) for state in states[:MOST_OUTLINED]], agent.COLOUR))


def _outline_cells(
    world: GridWorld, states: list[tuple[int, float]], painter: QPainter, geometry: Geometry, theme: Theme
) -> None:
    for state, width in states:
        outline(painter, geometry, world.cell(state), theme.card, width + 2)  # so that it shows on any colour
    for state, width in states:
        outline(painter, geometry, world.cell(state), theme.text, width)


def _ring_states(
    states: list[tuple[int, float]], colour: str | None, painter: QPainter, places: Places, theme: Theme
) -> None:
    from gui.table.drawing import outline_state

    for state, width in states:
        outline_state(painter, places, state, colour or theme.text, width)


def _draw_route(
    world: GridWorld, states: Sequence[int], painter: QPainter, geometry: Geometry, _: Theme
) -> None:
    """It runs where the agent walks, clear of the numbers."""
    points = [agent.footing(box, agent.GRID_INSET) for box in agent.boxes_on_grid(world, states, geometry)]
    width = min(max(geometry.size / 22, 2), 5)
    for colour, thickness in ((faded("#ffffff", 0.8), width + 2), (QColor(agent.COLOUR), width)):
        painter.setPen(marks.pen(colour, thickness))
        painter.drawLines([end for pair in pairwise(points) for end in pair])
        painter.setPen(marks.pen(colour, thickness + 2 * width))
        painter.drawPoints([points[0], points[-1]])
