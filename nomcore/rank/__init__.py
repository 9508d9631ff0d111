"""Choosing among candidates. Nothing here imports torch."""
