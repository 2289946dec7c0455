"""Set up whatever is missing, then build the self-contained app into dist/. Arguments go to PyInstaller."""

import sys

import environment
import system_packages

environment.prepare(for_tests=True)
if not system_packages.install(system_packages.missing_tools()):
    sys.exit(1)
recipe = "resources/packaging/app.spec"
sys.exit(environment.run("-m", "PyInstaller", "--noconfirm", *sys.argv[1:], recipe, folder=environment.ROOT))
