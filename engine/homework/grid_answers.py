"""Laying an answer's rows on a grid, past titles, headers and empty lines."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.arrays import Ints
from engine.errors import SandboxError
from engine.homework.entries import are_moves, is_blank, moves_in, number_in
from engine.homework.question import Question
from engine.homework.rows import Rows, Written, is_entry, padded, transposed
from engine.schema import quote
from engine.text import tr
from engine.worlds.by_state import Objects, state_at
from engine.worlds.grid import WALL, GridWorld


class GridReading(NamedTuple):
    upright: Written | None  # None if the table fits the grid only when it is transposed
    flipped: list[Written]
    shape: tuple[int, int]


def on_grid(question: Question, world: GridWorld, rows: Rows) -> GridReading:
    if (listed := _listed(world, rows)) is not None:
        return GridReading(Written.on_grid(listed), [], world.shape)
    is_policy = are_moves([cell for row in rows for cell in row])
    read = moves_in if is_policy else number_in

    # Only lines with an entry count. The others are titles, labels, walls or nothing.
    lines = [row for row in rows if any(map(read, row))]
    if not lines:
        raise SandboxError(tr("The answer has no values and no actions."))
    _refuse_short_rows(world, lines)
    tables = list(_without_headers(padded(lines), is_policy))
    grids = [_Places(question, world.state_of_cell[::direction]) for direction in (1, -1)]
    found = [
        next((texts for table in each if (texts := places.texts(table))), None)
        for places, each in ((grids[0], tables), (grids[1], tables), (grids[0], map(transposed, tables)))
    ]
    upright, *flipped = (Written.on_grid(texts) if texts else None for texts in found)
    shape = len(tables[0]), len(tables[0][0])
    return GridReading(upright, [each for each in flipped if each], shape)


def _listed(world: GridWorld, rows: Rows) -> list[str] | None:
    """The text for each state, if the answer has a line for each cell under "row, column", as exports do."""
    lines = [cells for row in rows if len(cells := [cell for cell in row if cell]) > 2]
    headers = [
        [cell.lower() for cell in line[:2]] in (["row", "column"], ["row", "col"]) for line in lines[:6]
    ]
    if not any(headers):
        return None
    texts = [""] * len(world.cell_of_state)
    for row, column, text, *_ in lines[headers.index(True) + 1 :]:
        if not all(part.isdecimal() and len(part) < 9 for part in (row, column)):
            raise SandboxError(tr("{text} is not a row and a column.", text=quote(f"{row}, {column}")))
        cell = int(row), int(column)
        if cell[0] < world.shape[0] and world.grid[cell[0]][cell[1] : cell[1] + 1] == WALL:
            continue
        if texts[state := state_at(world, cell)]:
            raise SandboxError(tr("The state {state} is there twice.", state=cell))
        texts[state] = text
    return texts


def _refuse_short_rows(world: GridWorld, lines: Rows) -> None:
    """A row that lacks a cell must not have its other cells read in the wrong columns."""
    width = max(map(len, lines))
    if len(lines) != world.shape[0] or width != world.shape[1]:
        return
    for number, (line, row) in enumerate(zip(lines, world.grid, strict=True)):
        if any(character != WALL and not world.palette[character].terminal for character in row[len(line) :]):
            raise SandboxError(
                tr(
                    "Row {row} has {count} cells, but the grid has {columns} columns. Write # for a wall.",
                    row=number,
                    count=len(line),
                    columns=width,
                )
            )


def _counts(line: list[str]) -> bool:
    """Whether it numbers the rows or the columns, from 0 or from 1."""
    cells = [cell for cell in line if cell.isdecimal()]
    numbered = any(cells == [str(n + first) for n in range(len(cells))] for first in (0, 1))
    return len(cells) > 1 and numbered and not any(number_in(c) for c in line if not c.isdecimal())


def _without_headers(rows: Rows, is_policy: bool) -> Iterator[Rows]:
    """The table without what may be headers, and then with more and more of them."""

    def has_words(line: list[str]) -> bool:
        return any(not is_blank(cell) and not is_entry(cell) for cell in line)

    def filled(table: Rows) -> Rows:
        read = moves_in if is_policy else number_in
        return [line for line in transposed(table) if any(map(read, line))]

    tops = next((n for n, row in enumerate(rows[:6]) if not (_counts(row) or has_words(row))), 6)
    ends = (len(rows), len(rows) - 1) if has_words(rows[-1]) else (len(rows),)  # such as "Total, 12"
    for top, end in product(range(tops, -1, -1), ends):
        if columns := filled(rows[top:end]):
            if len(columns) > 1 and _counts(columns[0]):
                yield transposed(columns[1:])
            yield transposed(columns)


class _Places:
    """The states of a grid's cells. A line of nothing but walls or terminals may have been left empty."""

    def __init__(self, question: Question, states: Ints) -> None:
        self._states, self._count = states, len(question.terminal)
        self._kinds = np.ones(states.shape, bool), states >= 0, (states >= 0) & ~question.terminal[states]

    def texts(self, table: Rows) -> list[str] | None:
        cells = np.array(table, object)
        if 1 in cells.shape:  # perhaps a flat list, with or without the walls
            for kind in self._kinds[:2]:
                if cells.size == kind.sum():
                    return self._by_state(self._states[kind], cells.ravel())
        for down, across in product(self._kinds, repeat=2):
            states = self._states[down.any(axis=1)][:, across.any(axis=0)]
            if states.shape == cells.shape:
                return self._by_state(states, cells)
        return None

    def _by_state(self, states: Ints, cells: Objects) -> list[str]:
        texts = np.full(self._count, "", object)
        texts[states[states >= 0]] = cells[states >= 0]
        return list(texts)


def wrong_shape(world: GridWorld, shape: tuple[int, int]) -> SandboxError:
    return SandboxError(
        tr(
            "The answer has {rows} × {columns} cells (rows × columns), but the grid has {high} × {wide}.",
            rows=shape[0],
            columns=shape[1],
            high=world.shape[0],
            wide=world.shape[1],
        )
    )
