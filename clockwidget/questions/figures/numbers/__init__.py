"""The numbers from 1 to 12."""
