"""Hides ipykernel's optional debugger from the tests' kernels, since it is slow to import."""

raise ImportError("The tests leave this package out, for speed")
