"""Messages in, messages out, and saving. It knows nothing of Jupyter, and is given a painter."""
