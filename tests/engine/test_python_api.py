"""What a notebook user sees."""

import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import engine

ROOT = Path(engine.__file__).parent.parent


def test_a_grid_is_read_by_cell():
    answer = engine.solve(engine.gallery("two-goals"), gamma=np.float64(0.99))
    assert (answer.values[1, 0], answer.policy[1, 0]) == (pytest.approx(5.666, abs=1e-3), "up")
    assert np.isnan(answer.values[1, 1]) and answer.policy[1, 1] is None
    assert answer.best_actions[1, 2] == ("up", "right")
    assert answer.q((0, 3))["right"] == 10
    with pytest.raises(engine.SandboxError, match="is a wall"):
        answer.q((1, 1))


def test_a_table_is_read_by_name():
    answer = engine.solve(engine.gallery("gambler"))
    assert answer.values["50"] == answer.start_value == pytest.approx(0.4)
    assert (answer.best_actions["51"], answer.best_actions["64"]) == (("1", "49"), ("11", "14", "36"))
    assert answer.policy["100"] is None


def test_a_file_is_solved_by_its_path(tmp_path):
    engine.save(engine.gallery("forest"), tmp_path / "forest.json")
    assert engine.solve(tmp_path / "forest.json", algorithm="fastest").values["old"] == pytest.approx(33.484)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"gama": 1}, 'Did you mean "gamma"'),
        ({"gamma": 2}, "from 0 to 1"),
        ({"algorithm": "fast"}, "fastest"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(engine.SandboxError, match=message):
        engine.solve(engine.gallery(), **settings)


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    for name in engine.__all__:
        assert callable(getattr(engine, name))
        assert name in manual


def test_importing_the_engine_loads_nothing():
    code = "import sys, engine, gui; sys.exit('numpy' in sys.modules or 'PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_manual_s_examples_are_true(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / "python.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried and not failed
    assert doctest.testmod(engine) == (0, 3)
