"""The class book: every class's results by animal, kept on the teacher's own device."""
