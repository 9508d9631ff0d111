"""Nominalizations to clauses and back."""
