"""Set up whatever is missing, then run the tests. Arguments go to pytest."""

import os
import sys

import environment

environment.prepare(for_tests=True)
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
sys.exit(environment.run("-m", "pytest", *sys.argv[1:], folder=environment.ROOT))
