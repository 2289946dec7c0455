"""Q on a board: a wedge of each cell for each move, or a stripe for each of a table's actions."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from engine.worlds.grid import MOVES, GridWorld
from gui import numbers
from gui.board import marks
from gui.board.geometry import Geometry
from gui.board.shading import Shading
from gui.theme import Theme, faded, ink_on, level_colours

SMALLEST_WEDGED = 16  # pixels; a smaller cell has the colour of its best action
SMALLEST_NUMBERED = {4: 50, 8: 96}  # by the number of moves
MOST_STRIPES = 16


def draw_wedges(
    painter: QPainter, geometry: Geometry, world: GridWorld, shading: Shading, numbered: bool, theme: Theme
) -> None:
    assert shading.by_action is not None
    by_action, size, table = shading.by_action, geometry.size, level_colours(theme)
    rows, columns = geometry.visible()
    count = len(world.rules.actions)
    numbered = numbered and size >= SMALLEST_NUMBERED[count]
    moves = [QPointF(right, down) for down, right in MOVES.values()][:count]
    shapes = [_wedge(move, count, size) for move in moves]
    seam = marks.pen(faded(theme.card, 0.5), 1)
    painter.save()
    for state in world.state_of_cell[rows.start : rows.stop, columns.start : columns.stop].ravel().tolist():
        if state < 0:
            continue
        pairs, cell = slice(*by_action.first_pair[state : state + 2]), geometry.rect(world.cell(state))
        q, best = by_action.q[pairs], by_action.best[pairs].tolist()
        fills = [table[level] for level in shading.scale.levels(q).tolist()]
        if not by_action.compass:
            _draw_stripes(painter, cell, fills, best)
        elif len(q) == count:
            centre = cell.center()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, size >= 30)
            painter.setPen(seam if size >= 30 else Qt.PenStyle.NoPen)
            for shape, fill in zip(shapes, fills, strict=True):
                painter.setBrush(QColor(fill))
                painter.drawPolygon(shape.translated(centre))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for move, value, fill, is_best in zip(moves, q.tolist(), fills, best, strict=True):
                if numbered:
                    _write(painter, cell, move, count, value, ink_on(fill), is_best)
                if is_best:
                    tip, length = (0.125, 0.085) if numbered else (0.4, 0.9 / count)
                    painter.setBrush(ink_on(fill))
                    along = move / math.hypot(move.x(), move.y())
                    marks.draw_head(
                        painter, centre + along * size * tip, move, size * length, size * length * 0.55
                    )
    painter.restore()


def _wedge(move: QPointF, count: int, size: float) -> QPolygonF:
    """From the cell's centre out to its edge."""
    heading, corners = math.atan2(move.y(), move.x()), [QPointF()]
    for turn in (-1, 0, 1):
        x, y = math.cos(heading + turn * math.pi / count), math.sin(heading + turn * math.pi / count)
        corners.append(QPointF(x, y) * size / 2 / max(abs(x), abs(y)))
    return QPolygonF(corners)


def _write(
    painter: QPainter, cell: QRectF, move: QPointF, count: int, value: float, ink: QColor, bold: bool
) -> None:
    size = cell.width()
    width = size * (0.28 if count == 8 else 0.36 if move.x() else 0.5)
    box = QRectF(0, 0, width, max(size * (0.19 if count == 4 else 0.12), 11))
    box.moveCenter(cell.center() + QPointF(move.x() * (0.31 if count == 4 else 0.35), move.y() * 0.37) * size)
    texts = (numbers.short(value, digits) for digits in (3, 2))
    legible = (text for text in texts if marks.fitting_size(text, width, size, bold) >= marks.SMALLEST_TEXT)
    marks.draw_text(painter, box, next(legible, numbers.short(value, 1)), ink, bold)


def _draw_stripes(painter: QPainter, cell: QRectF, fills: list[int], best: list[bool]) -> None:
    """Along the foot of the cell, with a dot on the best."""
    if not 0 < len(fills) <= MOST_STRIPES:
        return
    foot = marks.part(cell, 0.7, 1, 1)
    width = foot.width() / len(fills)
    for place, (fill, is_best) in enumerate(zip(fills, best, strict=True)):
        stripe = QRectF(foot.left() + place * width, foot.top(), width, foot.height())
        painter.fillRect(stripe, QColor(fill))
        if is_best:
            painter.setPen(marks.pen(ink_on(fill), min(width, foot.height()) / 2))
            painter.drawPoint(stripe.center())
