"""How each figure is laid out. The boards and the curves are drawn by the window's own code."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.text import tr
from engine.worlds.grid import GridWorld
from engine.worlds.world import World
from gui import numbers
from gui.board import layers, marks
from gui.board.colour_bar import draw_colour_bar
from gui.board.drawing import SMALLEST_MARKED, Picture, draw_board
from gui.board.geometry import Geometry, Overlay
from gui.board.shading import Scale, Shading
from gui.plots.chart import Chart
from gui.plots.drawing import draw_chart
from gui.runs import methods
from gui.runs.frame import Frame
from gui.table.drawing import draw_table, picture_of_frame, with_early_sweeps
from gui.table.picture import Form, TablePicture
from gui.theme import LIGHT, Theme

AnyPicture = Picture | TablePicture

MARGIN, GAP = 16, 20
TEXT = 18  # pixels, in a figure about 900 wide
LEAST_WIDTH = 520
LARGEST_CELL = 104
BOARD_ROOM, TABLE_SIZE, CHART_SIZE = QSizeF(1000, 600), QSizeF(900, 540), QSizeF(820, 440)
STRIP_WIDTH = 1400


@dataclass(frozen=True)
class Look:
    """The choices that all figures share."""

    title: str = ""  # the world's name
    titled: bool = True
    theme: Theme = LIGHT
    layer: str = layers.VALUES
    numbers: bool = True
    arrows: bool = True
    form: Form | None = None


@dataclass(frozen=True)
class Figure:
    title: str
    size: QSizeF
    draw: Callable[[QPainter], None] = field(repr=False)


def picture_for(frame: Frame, look: Look, overlays: tuple[Overlay, ...] = ()) -> AnyPicture:
    """The picture of a shaded frame."""
    if isinstance(frame.world, GridWorld):
        return Picture(frame.world, frame.shading, look.numbers, look.arrows, overlays)
    details = {"numbers": look.numbers, "arrows": look.arrows, "form": look.form, "overlays": overlays}
    return picture_of_frame(frame, **details)


def shaded(frame: Frame, look: Look) -> Frame:
    return with_early_sweeps(layers.shaded(frame, look.layer, close_up=not _is_large(frame)))


def _is_large(frame: Frame) -> bool:
    """Too large for arrows to be seen, and they take long to find."""
    return frame.mdp.n_states > BOARD_ROOM.width() * BOARD_ROOM.height() / SMALLEST_MARKED**2


def method_line(frame: Frame, *more: str) -> str:
    """How a frame was come by: "Value iteration · γ = 0.9"."""
    settings = frame.settings
    return " · ".join((tr(methods.of(settings).title), f"γ = {numbers.exact(settings.gamma)}", *more))


def status_line(frame: Frame) -> str:
    return method_line(frame, frame.status.headline if frame.index else tr("At the start"))


def run_figure(frame: Frame, look: Look, overlays: tuple[Overlay, ...] = ()) -> Figure:
    """The value board of a shaded frame."""
    return board_figure(picture_for(frame, look, overlays), look, status_line(frame))


def world_figure(world: World, look: Look) -> Figure:
    """The problem itself, as the editor shows it."""
    picture = Picture(world) if isinstance(world, GridWorld) else TablePicture(world, form=look.form)
    return board_figure(picture, look)


def board_figure(picture: AnyPicture, look: Look, subtitle: str = "") -> Figure:
    def draw(painter: QPainter, box: QRectF) -> None:
        _draw_picture(painter, box, picture, look.theme)

    return _framed(_size_of(picture, BOARD_ROOM, TABLE_SIZE), draw, look, subtitle, picture)


def chart_figure(chart: Chart, look: Look, subtitle: str = "") -> Figure:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_chart(painter, box, chart, look.theme, TEXT)

    return _framed(CHART_SIZE, draw, look, subtitle)


def strip_figure(panels: Sequence[tuple[str, Frame]], look: Look) -> Figure:
    """Captioned frames side by side, on one colour scale."""
    scale = Scale.spanning(frame.scale for _, frame in panels)
    frames = [layers.shaded(replace(f, scale=scale), look.layer, not _is_large(f)) for _, f in panels]
    scale = Scale.spanning(frame.shading.scale for frame in frames if frame.shading)
    pictures = [picture_for(on_scale(frame, scale), look) for frame in frames]

    def size_with(columns: int) -> QSizeF:
        rows = math.ceil(len(panels) / columns)
        room = QSizeF((STRIP_WIDTH + GAP) / columns - GAP, 760 / rows - 3 * TEXT)
        return _size_of(pictures[0], room, TABLE_SIZE.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))

    # One row is what a strip should be, so more rows have to make the boards a good deal larger.
    columns = max(
        range(1, len(panels) + 1), key=lambda n: (size_with(n).width() * (1.3 if n == len(panels) else 1), -n)
    )
    size, rows = size_with(columns), math.ceil(len(panels) / columns)
    across, caption = max(size.width(), 8 * TEXT) + GAP, 2.2 * TEXT
    down = size.height() + caption + GAP / 2

    def draw(painter: QPainter, box: QRectF) -> None:
        for number, ((name, _), picture) in enumerate(zip(panels, pictures, strict=True)):
            x, y = box.left() + number % columns * across, box.top() + number // columns * down
            marks.draw_text(painter, QRectF(x, y + 4, across - GAP, 1.6 * TEXT), name, look.theme.text)
            _draw_picture(painter, QRectF(x, y + caption, across - GAP, size.height()), picture, look.theme)

    whole = QSizeF(columns * across - GAP, rows * down - GAP / 2)
    return _framed(whole, draw, look, method_line(frames[-1]), pictures[-1])


def on_scale(frame: Frame, scale: Scale) -> Frame:
    return replace(frame, shading=frame.shading and replace(frame.shading, scale=scale))


def _size_of(picture: AnyPicture, room: QSizeF, table_size: QSizeF) -> QSizeF:
    if not isinstance(picture, Picture):
        return table_size
    board = Geometry.of(QRectF(0, 0, room.width(), room.height()), picture.world.shape)
    cell = min(board.size, LARGEST_CELL)
    return QSizeF(math.ceil(cell * board.shape[1]), math.ceil(cell * board.shape[0]))


def _draw_picture(painter: QPainter, box: QRectF, picture: AnyPicture, theme: Theme) -> None:
    if isinstance(picture, Picture):
        draw_board(painter, Geometry.of(box, picture.world.shape), picture, theme)
    else:
        draw_table(painter, box, picture, theme)


def _framed(
    size: QSizeF,
    draw_content: Callable[[QPainter, QRectF], None],
    look: Look,
    subtitle: str,
    keyed: AnyPicture | None = None,
) -> Figure:
    """Content of `size`, under the titles and over the key to a picture's colours."""
    theme, shading = look.theme, keyed.shading if keyed else None
    text = TEXT * min(max(size.width() / 900, 1), 1.35)  # a wider figure is shown smaller
    titles = [(look.title, 1.65 * text, True), (subtitle, 1.2 * text, False)] if look.titled else []
    titles = [title for title in titles if title[0]]
    top = MARGIN + sum(height + 5 for _, height, _ in titles) + 8 * bool(titles)
    width = math.ceil(max(size.width(), LEAST_WIDTH if titles or shading else 0))
    content = QRectF(round(MARGIN + (width - size.width()) / 2), round(top), size.width(), size.height())
    key = QRectF(MARGIN, content.bottom() + 8, width, 2.4 * text)
    whole = QSizeF(width + 2 * MARGIN, math.ceil(key.bottom() + 6 if shading else content.bottom() + MARGIN))

    def draw(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 0, whole.width(), whole.height()), QColor(theme.card))
        y = float(MARGIN)
        for line, height, bold in titles:
            marks.draw_text(
                painter, QRectF(MARGIN, y, width, height), line, theme.text if bold else theme.muted, bold
            )
            y += height + 5
        draw_content(painter, content)
        if keyed and shading:
            draw_key(painter, key, shading, keyed.arrows, theme)

    return Figure(look.title, whole, draw)


def draw_key(painter: QPainter, box: QRectF, shading: Shading, arrows: bool, theme: Theme) -> None:
    """The name of the numbers, their colour bar, and what the arrows mean."""
    text, caption = box.height() * 0.38, shading.arrows.caption if shading.arrows and arrows else ""
    width = min(box.width(), 34 * text)
    box = QRectF(box.center().x() - width / 2, box.top(), width, box.height())
    painter.setFont(marks.font(text))
    name = min(painter.fontMetrics().horizontalAdvance(shading.symbol) + text, width / 4)
    line = QRectF(box.left(), box.top() + box.height() * 0.05, name, text / 0.85)
    marks.draw_text(painter, line, shading.symbol, theme.text)
    bar = QRectF(line.right(), box.top(), width * 0.57 - name, box.height())
    draw_colour_bar(painter, bar, shading.scale, theme)
    rest = QRectF(bar.right() + text, line.top(), box.right() - bar.right() - text, line.height())
    marks.draw_text(painter, rest, caption, theme.muted)
