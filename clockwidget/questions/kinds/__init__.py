"""The kinds of question, one folder each. `pick.py` and `arranging.py` are their models' bases."""
