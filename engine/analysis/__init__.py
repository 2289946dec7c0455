"""Questions about a run or its answer: why a number is what it is, and what would change it."""
