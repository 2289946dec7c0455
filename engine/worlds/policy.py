"""The policy that a user gives a world: painted arrows or chosen actions, over a default."""

from engine.settings import Fraction, Record

ARROWS = {
    "up": "^",
    "down": "v",
    "left": "<",
    "right": ">",
    "up-left": "↖",
    "up-right": "↗",
    "down-left": "↙",
    "down-right": "↘",
}
NO_ARROW = "."


class OwnPolicy(Record, frozen=True):
    default: str = "uniform"  # or an action's name; used wherever nothing is painted or chosen
    epsilon: Fraction = 0.0  # the chance of a uniformly random action instead
    arrows: tuple[str, ...] = ()  # grids: rows like the grid's, of ARROWS and NO_ARROW
    choices: dict[str, str | dict[str, Fraction]] = {}  # noqa: RUF012  # tables: by state
