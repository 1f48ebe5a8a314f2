"""Lessons: their files, the loader, and one child's run through one."""
