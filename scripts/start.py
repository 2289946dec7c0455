"""Set up whatever is missing, then open the app. Arguments go to main.py."""

import sys

import environment

environment.prepare(for_tests=False)
sys.exit(environment.run(str(environment.ROOT / "main.py"), *sys.argv[1:]))
