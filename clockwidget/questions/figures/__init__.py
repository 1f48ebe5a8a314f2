"""What questions show. Each family of figures is one folder."""
