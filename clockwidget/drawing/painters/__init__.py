"""Shapes to ipycanvas, SVG, PDF and PNG."""
