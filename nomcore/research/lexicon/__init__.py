"""Compiles the tables of `nomcore.lexicon`. Run it as `python -m nomcore.research.lexicon`."""
