"""Hides an optional package of jsonschema's from the tests and from their servers.

Importing it builds 38 parsers, which is more than half of a Jupyter server's start.
`scripts.check_install` runs a server that has it.
"""

raise ImportError("The tests leave this package out, for speed")
