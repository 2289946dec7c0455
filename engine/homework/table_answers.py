"""Finding each state of a table world in an answer's rows."""

from engine.errors import SandboxError
from engine.homework.entries import actions_in, cleaned, number_in
from engine.homework.rows import Rows, Written, padded, transposed
from engine.schema import quote, unknown
from engine.text import tr
from engine.worlds.table import TableWorld


def on_table(world: TableWorld, rows: Rows) -> Written:
    """A column of states, in any order, beside values or actions. Or just a value for each in turn."""
    rows = padded([row for row in rows if any(row)])
    index = {cleaned(name).strip().casefold(): state for state, name in enumerate(world.states)}
    index |= {cleaned(name).strip(): state for state, name in enumerate(world.states)}

    def state_of(cell: str) -> int | None:
        return index.get(cell, index.get(cell.casefold()))

    def named(line: list[str]) -> int:
        return len(set(map(state_of, line)) - {None})

    if max(map(named, rows), default=0) > max(map(named, transposed(rows)), default=0):
        rows = transposed(rows)  # the states stand side by side
    columns = [column for column in transposed(rows) if any(column)]
    names = max(columns, key=named, default=[])
    numbers = [cell for row in rows for cell in row if number_in(cell)]
    if len(numbers) == len(world.states) and (not named(names) or 1 in (len(rows), len(columns))):
        return Written(numbers)
    if not named(names):
        raise SandboxError(
            tr(
                "The answer needs a column of states, or else exactly {count} values.",
                count=len(world.states),
            )
        )
    others = columns[columns.index(names) + 1 :] or columns[: columns.index(names)]
    line_of = _lines_of_states(world, names, [state_of(name) for name in names], others)
    return _columns_by_kind(world, [[column[n] if n >= 0 else "" for n in line_of] for column in others])


def _lines_of_states(
    world: TableWorld, names: list[str], states: list[int | None], others: Rows
) -> list[int]:
    line_of = [-1] * len(world.states)
    for line, (name, state) in enumerate(zip(names, states, strict=True)):
        if state is not None and line_of[state] >= 0:
            raise SandboxError(tr("The state {state} is there twice.", state=quote(name)))
        if state is not None:
            line_of[state] = line
    for line, (name, state) in enumerate(zip(names, states, strict=True)):
        if state is None and -1 in line_of and any(number_in(column[line]) for column in others):
            raise SandboxError(
                unknown(tr("There is no state {state}.", state=quote(name)), name, world.states)
            )
    return line_of


def _columns_by_kind(world: TableWorld, columns: Rows) -> Written:
    values, actions = [], []
    for column in columns:
        named = sum(bool(actions_in(cell, own)) for cell, own in zip(column, world.actions, strict=True))
        numbers = sum(number_in(cell) is not None for cell in column)
        # Actions may have numbers for names, as the gambler's stakes do. Some values then look like them.
        if named and named >= 0.9 * numbers:
            actions.append(column)
        elif numbers:
            values.append(column)
    if len(values) > 1:
        raise SandboxError(tr("There is more than one column of values. Keep only the answer."))
    if not values and not actions:
        raise SandboxError(tr("The answer has no values and no actions."))
    return Written(values[0] if values else None, actions[0] if actions else None)
