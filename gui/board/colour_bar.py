"""The key to a board's colours."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.text import tr
from gui import numbers, theme
from gui.board import marks
from gui.board.shading import Scale
from gui.theme import Theme, em, level_colours
from gui.widgets import describe


def draw_colour_bar(painter: QPainter, box: QRectF, scale: Scale, colours: Theme) -> None:
    """A horizontal bar over its end values and zero. The text is two fifths as tall as `box`."""
    low, high = (scale.low, scale.high) if scale.low < scale.high else (-1.0, 1.0)
    bar = QRectF(box.left(), box.top() + box.height() * 0.14, box.width(), box.height() * 0.3)
    gradient = QLinearGradient(bar.topLeft(), bar.topRight())
    along = np.linspace(0, 1, 33)
    for stop, level in zip(along, scale.levels(low * (1 - along) + high * along), strict=True):
        gradient.setColorAt(stop, QColor(level_colours(colours)[level]))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(marks.pen(colours.border, 1))
    painter.setBrush(gradient)
    painter.drawRoundedRect(bar, 3, 3)

    painter.setFont(marks.font(box.height() * 0.38))
    painter.setPen(QColor(colours.muted))
    row = QRectF(box.left(), bar.bottom(), box.width(), box.bottom() - bar.bottom())
    align, width_of = Qt.AlignmentFlag, painter.fontMetrics().horizontalAdvance
    painter.drawText(row, align.AlignLeft | align.AlignVCenter, numbers.short(low))
    painter.drawText(row, align.AlignRight | align.AlignVCenter, numbers.short(high))
    zero = box.width() * (-low / 2) / (high / 2 - low / 2)
    if width_of(numbers.short(low) + "0") < zero < box.width() - width_of(numbers.short(high) + "0"):
        painter.drawText(row.translated(zero - box.width() / 2, 0), align.AlignCenter, "0")
    painter.restore()


class ColourBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._scale: Scale | None = None
        self.setFixedHeight(em(2))
        self.setMinimumWidth(em(7))
        describe(self, tr("Colour bar"), tr("The number that each colour stands for"))

    def show_scale(self, scale: Scale | None) -> None:
        if scale != self._scale:
            self._scale = scale
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._scale is not None:
            with QPainter(self) as painter:
                draw_colour_bar(
                    painter, QRectF(self.rect()).adjusted(1, 0, -1, 0), self._scale, theme.current()
                )
