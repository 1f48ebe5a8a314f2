"""The places where a presenter runs: Jupyter, a class server, a static site and the command."""
