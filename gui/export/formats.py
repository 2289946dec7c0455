"""A figure as the bytes of a file."""

import io
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter

from gui.export import paper
from gui.export.figures import Figure
from gui.export.recording import legible, record
from gui.export.svg import svg
from gui.export.tikz import tikz

if TYPE_CHECKING:
    from PIL.Image import Image

SHARPNESS = 2  # pixels to a unit: a board is then about as tall as a full-HD slide
GIF_MILLISECONDS, FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS = 12_000, 800, 2500


def image(figure: Figure, sharpness: float = SHARPNESS) -> QImage:
    result = QImage((figure.size * sharpness).toSize(), QImage.Format.Format_RGB32)
    result.setDevicePixelRatio(sharpness)
    with QPainter(result) as painter:
        figure.draw(painter)
    result.setDevicePixelRatio(1)
    return result


def encode(figure: Figure, suffix: str) -> bytes:
    if suffix == ".pdf":
        return paper.pdf([figure.draw], figure.size, legible(figure.title))
    if suffix == ".svg":
        return svg(record(figure.draw), figure.size, figure.title).encode()
    if suffix == ".tex":
        return tikz(figure.draw, figure.size).encode()
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image(figure))
    return bytes(buffer.data().data())


def gif(figures: Iterable[Figure]) -> bytes:
    """An animation that rests on its first and last pictures, and then starts again."""
    first, *rest = pictures = [_in_few_colours(image(figure, 1.5)) for figure in figures]
    pauses = [min(GIF_MILLISECONDS // len(pictures), FRAME_MILLISECONDS)] * len(pictures)
    pauses[0], pauses[-1] = FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=pauses, loop=0, optimize=False)
    return file.getvalue()


def _in_few_colours(picture: QImage) -> "Image":
    from PIL import Image

    picture = picture.convertToFormat(QImage.Format.Format_RGBX8888)
    full = Image.frombytes(
        "RGB", (picture.width(), picture.height()), bytes(picture.constBits()), "raw", "RGBX"
    )
    return full.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
