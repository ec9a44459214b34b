"""The rules and solvers, in plain Python and NumPy."""
