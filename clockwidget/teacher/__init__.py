"""The teacher's desk, printing, class results and the class board."""
