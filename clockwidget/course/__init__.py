"""Lessons: their files, the shipped course, a teacher's own, and one child's run through one."""
