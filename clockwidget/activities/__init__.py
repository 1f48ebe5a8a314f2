"""The screens. Each folder has a state with its step, and a view that makes its scene."""
