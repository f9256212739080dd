"""The Inspect side: task, solver, scorer, metrics and the reference provider."""
