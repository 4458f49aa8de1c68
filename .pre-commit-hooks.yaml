- id: planlint
  name: planlint
  description: Checks the staged plans, and what has changed in them.
  entry: planlint check --staged --allow-unmatched
  language: node
  pass_filenames: false
  always_run: true
