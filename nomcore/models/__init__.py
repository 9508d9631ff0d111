"""Fetching and running the neural models."""
