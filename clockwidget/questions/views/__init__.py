"""What the views of questions share.

`view.py` is the base of a kind's view, and `figure_view.py` of a figure's. `kinds.py` and
`figures.py` find the right view for any question or figure. The rest are parts to build views from.
"""
