"""Bellman Sandbox from Python. See docs/python.md.

>>> import engine
>>> answer = engine.solve(engine.gallery("two-goals"), gamma=0.9)
>>> print(answer.values[1, 0].round(3), answer.policy[1, 0])
3.122 up
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.analysis.questions import backup as backup
    from engine.analysis.questions import destinations as destinations
    from engine.analysis.sweep import Sweep as Sweep
    from engine.analysis.sweep import sweep as sweep
    from engine.answer import Answer as Answer
    from engine.answer import solve as solve
    from engine.errors import SandboxError as SandboxError
    from engine.homework.checking import check as check
    from engine.training import Training as Training
    from engine.training import learn as learn
    from engine.worlds.exchange.arrays_in import from_arrays as from_arrays
    from engine.worlds.exchange.arrays_out import to_arrays as to_arrays
    from engine.worlds.exchange.arrays_out import to_sparse as to_sparse
    from engine.worlds.exchange.gymnasium_in import from_gymnasium as from_gymnasium
    from engine.worlds.exchange.gymnasium_out import to_gymnasium as to_gymnasium
    from engine.worlds.exchange.npz import save_npz as save_npz
    from engine.worlds.files import from_dict as from_dict
    from engine.worlds.files import load as load
    from engine.worlds.files import save as save
    from engine.worlds.grid import GridWorld as GridWorld
    from engine.worlds.table import TableWorld as TableWorld

# Where each public name lives. It is imported when first used, so that `import engine` costs nothing.
_HOMES = {
    "solve": "answer",
    "Answer": "answer",
    "learn": "training",
    "Training": "training",
    "backup": "analysis.questions",
    "destinations": "analysis.questions",
    "check": "homework.checking",
    "sweep": "analysis.sweep",
    "Sweep": "analysis.sweep",
    "SandboxError": "errors",
    "load": "worlds.files",
    "save": "worlds.files",
    "from_dict": "worlds.files",
    "GridWorld": "worlds.grid",
    "TableWorld": "worlds.table",
    "from_arrays": "worlds.exchange.arrays_in",
    "to_arrays": "worlds.exchange.arrays_out",
    "to_sparse": "worlds.exchange.arrays_out",
    "save_npz": "worlds.exchange.npz",
    "from_gymnasium": "worlds.exchange.gymnasium_in",
    "to_gymnasium": "worlds.exchange.gymnasium_out",
}
__all__ = ["gallery", *_HOMES]


def gallery(key: str = "two-goals") -> "GridWorld | TableWorld":
    """One of the worlds that ship with the program, such as "cliff-walking" or "gambler"."""
    from engine.worlds.gallery import world

    return world(key)


def _public(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)


if not TYPE_CHECKING:  # or a type checker would let any name pass
    __getattr__ = _public


def __dir__() -> list[str]:
    return __all__
