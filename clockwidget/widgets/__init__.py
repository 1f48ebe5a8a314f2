"""The stage, its browser module, and one thin class for each public widget."""
