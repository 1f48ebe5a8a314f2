"""What the stage can show. Each is an immutable state, a step for each gesture, and a scene."""
