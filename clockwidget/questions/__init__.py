"""Questions: what they show, how they are judged, the mistakes that they reveal, and their hints.

- `kinds/KIND/` is one thing to ask, and `figures/FAMILY/` is some things to show. Each such folder
  has a `model.py` and a `view.py`, and is found by `discovery.py`.
- `views/` has what the views share.
- Every other file is a model that they share. No model imports a view, or anything from `drawing`.
"""
