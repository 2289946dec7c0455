"""Judging an answer, and saying which classic mistake would give it."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from typing import Any

import numpy as np

from engine.arrays import Bools, Floats
from engine.errors import SandboxError
from engine.homework import entries, grid_answers, precision, rows, table_answers
from engine.homework.mistakes import SENTENCES, mistaken_questions
from engine.homework.question import Question
from engine.homework.rows import Written
from engine.schema import quote
from engine.storage import FilePath
from engine.text import tr
from engine.worlds import files
from engine.worlds.grid import Cell, GridWorld
from engine.worlds.validation import with_solver
from engine.worlds.world import World


def check(world: World | FilePath, answer: Any, sweep: int | None = None, **settings: Any) -> "Verdict":
    """Judge an array, a dict by state, a table as text, or the `Path` of a file. See docs/python.md."""
    world = world if isinstance(world, World) else files.load(world)
    return Checker(Question.of(with_solver(world, **settings), sweep)).check(_as_text(answer))


def _as_text(answer: Any) -> str:
    if isinstance(answer, PathLike) or (
        isinstance(answer, str) and answer.endswith((".csv", ".tsv", ".txt"))
    ):
        return rows.read_text(answer)
    if isinstance(answer, str):
        return answer
    lines = answer.items() if isinstance(answer, dict) else np.atleast_2d(np.array(answer, object))
    return "".join("\t".join(map(str, line)) + "\t\n" for line in lines)


@dataclass(frozen=True)
class Verdict:
    wrong_cells: list[Cell | str]  # a grid's (row, column), or a table's names
    diagnosis: list[str]  # the names of the mistakes that give this very table
    wrong_states: list[int] = field(repr=False)
    written: Written = field(repr=False)

    @property
    def correct(self) -> bool:
        return not self.wrong_cells

    @property
    def summary(self) -> str:
        if self.correct:
            return tr("Correct.")
        total = len(self.written.values or self.written.actions or ())
        return tr("Wrong or missing: {count} of {total} states.", count=len(self.wrong_cells), total=total)

    @property
    def explanations(self) -> list[str]:
        return [tr(SENTENCES[name]) for name in self.diagnosis]


class _Attempt:
    """An answer whose cells have been read. A terminal may be left blank, or bear a label."""

    def __init__(self, question: Question, written: Written, mark: str) -> None:
        world, self.written = question.world, written
        blank = [""] * len(question.terminal)
        numbers = [entries.number_in(text, mark) for text in written.values or blank]
        self.values = np.array([number.value if number else np.nan for number in numbers])
        self.margins = precision.margins_of(numbers)
        self.actions: list[tuple[str, ...] | None] = [None] * len(blank)
        self.missing = np.zeros(len(blank), bool)
        for state in np.flatnonzero(~question.terminal).tolist():
            if written.values and numbers[state] is None:
                self._miss(world, state, written.values[state], is_value=True)
            if written.actions:
                text = written.actions[state]
                if isinstance(world, GridWorld):
                    self.actions[state] = entries.moves_in(text)
                else:
                    self.actions[state] = entries.actions_in(text, world.actions[state])
                if self.actions[state] is None:
                    self._miss(world, state, text, is_value=False)

    def _miss(self, world: World, state: int, text: str, is_value: bool) -> None:
        self.missing[state] = True
        if entries.is_blank(text):
            return
        place = world.state_name(state) if isinstance(world, GridWorld) else quote(world.states[state])
        if "\ufffd" in text:
            raise SandboxError(
                tr("The cell of {place} is not UTF-8 text. Save the file as UTF-8.", place=place)
            )
        if is_value:
            raise SandboxError(
                tr("The value of {place}, {text}, is not a number.", place=place, text=quote(text))
            )
        raise SandboxError(tr("{text} is not an action of {place}.", place=place, text=quote(text)))

    def errors(self, question: Question, values: Floats, margins: Floats) -> Bools:
        """By state: whether what is written there is not the answer to `question`, which has `values`."""
        wrong = ~(np.isnan(self.values) | precision.agree(self.values, values, margins))
        if self.written.actions:
            pairs = zip(self.actions, question.best_names, strict=True)
            wrong |= [not set(chosen or ()) <= set(best) for chosen, best in pairs]
        return np.asarray(wrong)


class Checker:
    """Judges any number of answers to one question. Each mistake is solved once, when it is first needed."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self._large = bool((np.abs(question.values[np.isfinite(question.values)]) >= 999.5).any())

    def check(self, text: str) -> Verdict:
        complaints = []
        for delimiter, lines in rows.split(text):
            try:
                return self._check_rows(lines, delimiter)
            except SandboxError as error:
                complaints.append(error)
        raise complaints[0]

    def check_cells(self, written: Written) -> Verdict:
        """Judge what was typed for each state."""
        plain = (texts and [entries.cleaned(text).strip() for text in texts] for texts in written)
        written = Written(*plain)
        mark = self._mark([written.values or []], "")
        return self._judge(_Attempt(self.question, written, mark))

    def wrong_by_part(self, verdict: Verdict) -> list[list[int]]:
        """The states whose value is wrong, and those whose action is."""
        values, actions = verdict.written
        if values and actions:
            return [self.check_cells(part).wrong_states for part in (Written(values), Written(None, actions))]
        return [verdict.wrong_states if part else [] for part in (values, actions)]

    def _mark(self, lines: rows.Rows, delimiter: str) -> str:
        """Is 1,234 a thousand or so? The other cells may tell, or the delimiter, or the world's values."""
        cells = [cell for line in lines for cell in line]
        if self._large:
            guess = "," if delimiter == ";" else "."
        else:
            guess = "," if any("," in cell and entries.number_in(cell) for cell in cells) else "."
        return entries.decimal_mark(cells) or guess

    def _check_rows(self, lines: rows.Rows, delimiter: str) -> Verdict:
        question, world, mark = self.question, self.question.world, self._mark(lines, delimiter)
        if not isinstance(world, GridWorld):
            return self._judge(_Attempt(question, table_answers.on_table(world, lines), mark))
        upright, flipped, shape = grid_answers.on_grid(question, world, lines)
        try:
            if upright is None:
                raise grid_answers.wrong_shape(world, shape)
            verdict = self._judge(_Attempt(question, upright, mark))
        except SandboxError:
            if not self._any_right(flipped, mark):
                raise
            everything = np.flatnonzero(~question.terminal).tolist()
            return self._verdict(upright or flipped[-1], everything, ["flipped"])
        if verdict.correct or not self._any_right(flipped, mark):
            return verdict
        return self._verdict(upright, verdict.wrong_states, [*verdict.diagnosis, "flipped"])

    def _any_right(self, readings: list[Written], mark: str) -> bool:
        for written in readings:
            with suppress(SandboxError):
                attempt = _Attempt(self.question, written, mark)
                if not (attempt.missing.any() or self._errors(attempt, attempt.margins.shown).any()):
                    return True
        return False

    def _judge(self, attempt: _Attempt) -> Verdict:
        """A short number is taken as rounded, unless with its zeros put back it shows a classic mistake."""
        for margins in (attempt.margins.padded, attempt.margins.shown):
            wrong = self._errors(attempt, margins)
            diagnosis = self._diagnose(attempt, margins) if wrong.any() else []
            if diagnosis or not wrong.any():
                break
        return self._verdict(attempt.written, np.flatnonzero(wrong | attempt.missing).tolist(), diagnosis)

    def _diagnose(self, attempt: _Attempt, margins: Floats) -> list[str]:
        fits = (
            name for name, other in self._mistakes if not attempt.errors(other, other.values, margins).any()
        )
        return list(dict.fromkeys(fits))

    def _errors(self, attempt: _Attempt, margins: Floats) -> Bools:
        """Against the right table that is nearest."""
        found = []
        for values in self.question.right_tables():
            found.append(attempt.errors(self.question, values, margins))
            if not found[-1].any():
                break
        return min(found, key=np.count_nonzero)

    def _verdict(self, written: Written, states: list[int], diagnosis: list[str]) -> Verdict:
        world = self.question.world
        cells = [world.cell(s) if isinstance(world, GridWorld) else world.states[s] for s in states]
        return Verdict(cells, diagnosis, states, written)

    @cached_property
    def _mistakes(self) -> list[tuple[str, Question]]:
        solved = []
        for name, question in mistaken_questions(self.question):
            with suppress(SandboxError):  # a mistake that leads to no table explains none
                if question.step:
                    solved.append((name, question))
        return solved
