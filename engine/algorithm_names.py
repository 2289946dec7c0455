"""The names that may stand for an algorithm in a file or an option."""

from collections.abc import Collection

from engine.schema import Place, fault, quote, unknown
from engine.settings import Settings
from engine.text import tr

LEARNING = ("q-learning", "sarsa", "expected-sarsa", "double-q-learning", "dyna-q", "monte-carlo", "td0")


def planning_names() -> Collection[str]:
    from engine.planning.algorithms import ALGORITHMS

    return ALGORITHMS.keys()


def planner_for(name: str) -> str:
    """The planning algorithm that answers the same question as the algorithm `name`."""
    if name not in LEARNING:
        return name
    return "policy-evaluation" if name == "td0" else Settings().algorithm


def check_algorithm(name: str, place: Place, allowed: Collection[str] | None = None) -> None:
    """Refuse a name that is not `allowed`. By default any planning or learning algorithm is."""
    if allowed is None:
        if name == Settings().algorithm or name in LEARNING:  # no need to load the solvers
            return
        allowed = [*planning_names(), *LEARNING]
    if name in allowed:
        return
    if name in LEARNING:
        raise fault(place, tr('{name} learns from experience: use "learn".', name=quote(name)))
    if name in planning_names():
        raise fault(place, tr('{name} plans with the model: use "solve".', name=quote(name)))
    raise fault(place, unknown(tr("There is no algorithm {name}.", name=quote(name)), name, allowed))
