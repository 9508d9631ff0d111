"""The papers' data, baselines and metrics, and the training of the shipped weights."""
