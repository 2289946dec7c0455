"""The compiled, immutable model of an MDP: all that a solver sees."""
