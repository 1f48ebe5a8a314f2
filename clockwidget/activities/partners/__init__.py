"""Clock Solitaire for two children on one device."""
