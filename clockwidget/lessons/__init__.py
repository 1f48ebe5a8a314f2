"""The course as data: what cards show, questions, diagnosis, a pupil's run, and its codes."""
