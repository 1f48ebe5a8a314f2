"""Stories and timetables."""
