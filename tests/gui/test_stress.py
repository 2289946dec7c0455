"""A short turn of the random user. See random_user.py for a long one."""

import subprocess
import sys
from pathlib import Path


def test_a_random_user_meets_no_fault():
    command = [sys.executable, "-X", "utf8", "-m", "tests.gui.random_user", "500", "1"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(done.stdout.splitlines()[1].split()[0]) > 60, "it found too little to do"
