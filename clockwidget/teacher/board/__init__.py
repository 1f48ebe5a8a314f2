"""The class board: one SQLite file on the teacher's computer, which every kernel shares."""
