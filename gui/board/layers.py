"""The things that a board can be coloured by."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.text import tr, translatable
from gui import numbers
from gui.board.shading import Scale, Shading
from gui.runs.frame import Frame

VALUES = "values"
ALWAYS_ARROWS = 3000  # states; larger worlds get arrows only while the cells are large enough to show them


@dataclass(frozen=True)
class Layer:
    title: str  # translatable, as is `tip`
    tip: str
    shade: Callable[[Frame], Shading]  # called in the worker
    arrows: bool = True  # the run's policy is drawn on it
    applies: Callable[[Frame], bool] = lambda frame: True  # if not, the values are shown instead


def _visits(frame: Frame) -> Shading:
    assert frame.knowledge is not None
    counts = frame.knowledge.state_visits
    scale = Scale().including(counts)
    return Shading(tr("visits"), counts, scale, text=lambda state: numbers.count(int(counts[state])))


LAYERS: dict[str, Layer] = {
    VALUES: Layer(
        "V", translatable("The value of each state"), lambda frame: Shading("V", frame.values, frame.scale)
    ),
    "visits": Layer(
        translatable("Visits"),
        translatable("How often the learner has acted in each state"),
        _visits,
        applies=lambda frame: frame.knowledge is not None,
    ),
}


def shaded(frame: Frame, key: str = VALUES, close_up: bool = True) -> Frame:
    """`frame` with the `shading` of a layer."""
    if frame.status.progress is not None and frame.solution is not None:
        return frame  # the fastest method has no values until it has the answer
    layer = LAYERS[key] if LAYERS[key].applies(frame) else LAYERS[VALUES]
    shading = layer.shade(frame)
    shading = replace(shading, overlays=shading.overlays + frame.overlays)
    if layer.arrows and (close_up or frame.mdp.n_states <= ALWAYS_ARROWS):
        shading = replace(shading, arrows=frame.arrows())
    return replace(frame, shading=shading)
