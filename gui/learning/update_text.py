"""A learner's last update, and its estimates for one state, as rich text. Users' names are escaped here."""

from collections.abc import Iterable, Sequence
from html import escape

from engine.learning import rules
from engine.learning.knowledge import Knowledge
from engine.text import tr
from engine.worlds.grid import GridWorld
from engine.worlds.world import World
from gui import numbers

MOST_ROWS = 200
LONGEST_NAME = 24


class UpdateText:
    def __init__(self, world: World, knowledge: Knowledge) -> None:
        self.world, self.knowledge = world, knowledge
        self.algorithm = knowledge.task.algorithm

    def story(self) -> str:
        """What just happened."""
        move = self.knowledge.transition
        if move is None:
            return tr("Press Step to see one update with its numbers.")
        fields = {
            "state": self._state(move.state),
            "action": f"<b>{self._action(move.state, move.action)}</b>",
            "reward": f"<b>{_number(move.reward)}</b>",
            "next": self._state(move.next_state),
        }
        if move.terminated:
            return tr("In {state} it took {action} and got {reward}. The episode ended.", **fields)
        if move.truncated:
            return tr("In {state} it took {action}, got {reward} and was cut off in {next}.", **fields)
        return tr("In {state} it took {action}, got {reward} and reached {next}.", **fields)

    def equation(self) -> str:
        """The rule, the rule with its numbers put in, and the result."""
        update = self.knowledge.update
        if update is None:
            return ""
        rule = self.algorithm.equation
        if update.table:  # this time the second table learned
            rule = rule.translate(str.maketrans("12", "21"))
        old, future = _term(update.old), _term(update.future)
        estimate, rule = rule.split(" ← ")
        target = f"{_number(update.transition.reward)} + {_number(update.gamma)} × {future}"
        if self.algorithm.rule == rules.MONTE_CARLO:
            target = _number(update.target)
        filled = f"{_number(update.old)} + {_number(update.alpha)} × [{target} − {old}]"
        rows = ((estimate, "←", rule), ("", "=", filled), ("", "=", f"<b>{_number(update.new)}</b>"))
        return _table(rows, "left")

    def remark(self) -> str:
        """What else a reader needs to make the numbers agree with the board."""
        move, update, rule = self.knowledge.transition, self.knowledge.update, self.algorithm.rule
        if move is None:
            return ""
        if update is None:
            return tr("Monte Carlo learns nothing until the episode is over.")
        if rule == rules.MONTE_CARLO:
            return tr(
                "Every first visit was updated. This is the episode's first: {action} in {state}.",
                action=self._action(update.transition.state, update.transition.action),
                state=self._state(update.transition.state),
            )
        if rule == rules.DOUBLE_Q_LEARNING:
            return tr("The board shows the mean of the two tables.")
        if steps := self.knowledge.task.planning_steps:
            return tr(
                "Then came its planning steps ({count:,}), which may have changed it again.", count=steps
            )
        if move.terminated:
            return tr("Nothing follows the end, so the future is worth 0.")
        return tr("The step cap is not the end, so the future still counts.") if move.truncated else ""

    def next_actions(self) -> str:
        """Where the update's estimate of the future came from."""
        update = self.knowledge.update
        if update is None or not update.next_q:
            return ""
        state, most = update.transition.next_state, max(update.next_chances)
        symbol = f"Q<sub>{2 - update.table}</sub>" if self.algorithm.rule == rules.DOUBLE_Q_LEARNING else "Q"
        rows = (
            _stressed((self._action(state, action), _number(q), _number(chance, 3)), chance == most)
            for action, (q, chance) in enumerate(
                zip(update.next_q[:MOST_ROWS], update.next_chances, strict=False)
            )
        )
        return _table([(f"s′ = {self._state(state)}", symbol, tr("weight")), *rows], "right", heading=True)

    def estimates(self, state: int) -> str:
        """A state's estimates now, beside the exact ones."""
        knowledge, pairs = self.knowledge, self.knowledge.mdp.pairs(state)

        def row(name: str, entry: int, visits: float) -> tuple[str, ...]:
            exact = _number(knowledge.truth.exact[entry]) if knowledge.truth else "…"
            return name, _number(knowledge.estimates[entry]), exact, f"{int(visits):,}"

        if knowledge.q is None:
            symbols, rows = ("V", "V<sup>π</sup>"), [row("", state, knowledge.state_visits[state])]
        else:
            symbols = "Q", "Q*"
            rows = [
                _stressed(
                    row(self._action(state, action), pair, knowledge.visits[pair]), knowledge.best[pair]
                )
                for action, pair in enumerate(range(pairs.start, pairs.stop)[:MOST_ROWS])
            ]
        heading = (self._state(state), *symbols, tr("visits"))
        return _table([heading, *(rows or [(tr("terminal"), "0", "0", "")])], "right", heading=True)

    def _state(self, state: int) -> str:
        return _name(self.world.state_name(state))

    def _action(self, state: int, action: int) -> str:
        name = self.knowledge.mdp.action_names(state)[action]
        return _name(tr(name) if isinstance(self.world, GridWorld) else name)


def _name(text: str) -> str:
    return escape(text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 1] + "…")


def _number(number: float, digits: int = 5) -> str:
    return numbers.short(number, digits)


def _term(number: float) -> str:
    return f"({_number(number)})" if number < 0 else _number(number)


def _stressed(cells: tuple[str, ...], stress: bool) -> tuple[str, ...]:
    return tuple(f"<b>{cell}</b>" for cell in cells) if stress else cells


def _table(rows: Iterable[Sequence[str]], align: str, heading: bool = False) -> str:
    """The first column is to the left, and the others as `align` says."""
    lines = []
    for number, (first, *others) in enumerate(rows):
        rule = "border-bottom: 1px solid gray;" if heading and number == 0 else ""
        cells = [f'<td style="white-space: pre; {rule}">{first}</td>']
        style = f"white-space: pre; padding-left: {14 if heading else 5}px; {rule}"
        cells += [f'<td align="{align}" style="{style}">{cell}</td>' for cell in others]
        lines.append(f"<tr>{''.join(cells)}</tr>")
    return f'<table cellspacing="0" cellpadding="2">{"".join(lines)}</table>'
