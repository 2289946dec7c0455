"""How to solve a world: the `solver` part of its file."""

import sys
from typing import Annotated, Literal

from msgspec import Meta, Struct

Fraction = Annotated[float, Meta(ge=0, le=1)]
Finite = Annotated[float, Meta(ge=-sys.float_info.max, le=sys.float_info.max)]


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A frozen part of a world that is validated when read. Change one with `msgspec.structs.replace`."""


class Settings(Record, frozen=True):
    algorithm: str = "value-iteration"
    gamma: Fraction = 0.9
    theta: Annotated[float, Meta(gt=0, le=sys.float_info.max)] = 1e-8
    max_sweeps: Annotated[int, Meta(ge=1, le=10**9)] = 1_000_000
    seed: Annotated[int, Meta(ge=0, le=2**31 - 1)] = 0

    # Sweeps start from zero, from `initial_value`, or from seeded draws within ± `initial_value`.
    initial_values: Literal["zero", "constant", "random"] = "zero"
    initial_value: Finite = 10.0

    # An action's name (a state without it takes its first action), "uniform", "random" or "own".
    initial_policy: str = "right"
    warm_start: bool = False
    sweeps_per_round: Annotated[int, Meta(ge=1, le=10**6)] = 5
