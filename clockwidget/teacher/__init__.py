"""The teacher's jobs: links, printables and class results."""
