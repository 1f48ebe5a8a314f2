"""The stage widget, and one thin class for each public widget."""
