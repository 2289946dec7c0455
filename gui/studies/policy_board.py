"""The boards on which the user's own policy is painted."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from engine.text import tr
from engine.worlds import policy_edits
from engine.worlds.grid import Cell, GridWorld
from gui.board.view import BoardView
from gui.session import Place, Session, state_at
from gui.table.view import TableView

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def choose(session: Session, place: Place | None, action: int, gesture: object = None) -> None:
    """-1 hands the state back to the default."""
    if (state := state_at(session.world, place)) is not None:
        states, actions = np.array([state]), np.array([action])
        session.edit(
            lambda: policy_edits.set_actions(session.world, states, actions),
            tr("Change your policy"),
            gesture,
        )


class _Turning(BoardView):
    """A click or Enter gives a state its next action. The right button or Delete takes it back."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.activated.connect(self._turn)
        self._stroke: object = None

    def _turn(self, place: Place) -> None:
        if (state := state_at(self.session.world, place)) is not None:
            self.session.edit(lambda: policy_edits.turn(self.session.world, state), tr("Change your policy"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._stroke = object()
        if event.button() == RIGHT:
            choose(self.session, self.cell_under(event), -1, self._stroke)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & RIGHT:
            choose(self.session, self.cell_under(event), -1, self._stroke)
        super().mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            choose(self.session, self.session.selected, -1)
        else:
            super().keyPressEvent(event)


class PolicyTable(_Turning, TableView):  # type: ignore[misc]
    pass


class PolicyGrid(_Turning):
    """A drag draws arrows along its path. The middle button pans, as does Shift with the left."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pen: Cell | None = None  # the cell that a drag has got to
        self._drawn_any = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        draws = event.button() == LEFT and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self._pen, self._drawn_any = self.cell_under(event) if draws else None, False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start, cell, world = self._pen, self.cell_under(event), self.session.world
        if start is None or not isinstance(world, GridWorld) or world.shape != self.cells().shape:
            super().mouseMoveEvent(event)
        elif cell is not None and cell != start and self._is_meant(world, event, cell):
            self._pen, self._drawn_any = cell, True
            self.session.edit(
                lambda: policy_edits.draw_path(world, start, cell), tr("Change your policy"), self._stroke
            )
            self.session.hover(cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drawn_any:
            self._grip = None
        self._pen = None
        super().mouseReleaseEvent(event)

    def _is_meant(self, world: GridWorld, event: QMouseEvent, cell: Cell) -> bool:
        """A diagonal drag clips the corners of other cells, which do not count."""
        away = event.position() - self.cells().centre(cell)
        return world.rules.moves != "king" or away.manhattanLength() < 0.6 * self.cells().size
