- id: nomls
  name: nomls
  description: Show hard-to-read nominalizations. Pass --strict to have them stop the commit.
  entry: nomls check
  args: [--fast]
  language: python
  files: (?i)\.(tex|ltx|latex|rnw|md|markdown|mdown|mkd|qmd|rmd|pandoc|org|rst|rest|typ|txt|text)$
  # Each process would load its own models.
  require_serial: true
  # Hints are advice, and pre-commit hides the output of a hook that passes.
  verbose: true
