"""English inflection, agreement and articles."""
