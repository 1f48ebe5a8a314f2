"""What questions show, one folder for each family. `figure.py` and `spec.py` are their bases."""
