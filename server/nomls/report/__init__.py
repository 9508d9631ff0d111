"""Findings as a reader sees them: in their context, as a word diff, and on one page for a thesis."""
