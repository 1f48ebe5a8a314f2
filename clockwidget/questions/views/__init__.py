"""The parts that the views of several kinds of question share."""
