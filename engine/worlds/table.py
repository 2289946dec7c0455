"""A table world: any finite MDP, with names for its states and actions."""

from dataclasses import dataclass, field

from engine.model.mdp import MDP
from engine.model.outcomes import Outcomes
from engine.model.sparse import SparseMDP
from engine.settings import Settings
from engine.worlds.policy import OwnPolicy


@dataclass(frozen=True, eq=False)
class TableWorld:
    states: tuple[str, ...]
    actions: tuple[tuple[str, ...], ...]  # each state's own; a state with none is terminal
    outcomes: Outcomes
    start: tuple[int, ...] = ()
    name: str = ""
    notes: str = ""
    solver: Settings = field(default_factory=Settings)
    policy: OwnPolicy | None = None

    def state_name(self, state: int) -> str:
        return self.states[state]

    def compile(self) -> MDP:
        return SparseMDP(self.outcomes, self.actions, self.start)
