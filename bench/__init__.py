"""The speed table: `python -m bench`."""
