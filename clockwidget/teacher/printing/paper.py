"""The sizes of paper and what can be printed, apart from `printables`, which is slow to import."""

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # Points.
PARTS = ("all", "worksheet", "levels", "deck", "mat", "certificate")
FOR_ONE_CHILD = ("certificate", "take-home")  # These take a child's code.
SINGLE_SHEETS = ("paper-clock", *FOR_ONE_CHILD)
