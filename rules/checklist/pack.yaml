name: checklist
description: A plain checklist is one Markdown file of boxes, with no IDs and no protocol.
instructions: Tick a box only when its work is done. A command takes a box's words, or its place, as `box-3`.
# People prune these lists, and reuse one file for the next job.
scratch: true
settings:
  files:
    type: array
    items: { type: string }
    default: []
    description: Globs of more files that are checklists.
documents:
  plan:
    files:
      - PLAN.md
      - IMPLEMENTATION_PLAN.md
      - task_plan.md
      - docs/exec-plans/**/*.md
      - conductor/tracks/*/plan.md
      - "{{files}}"
      - "!**/{README,readme,INDEX,index}.md"
      - "!**/{,*[-_.]}{template,TEMPLATE,Template}.md"
      - "!**/{,_}templates/**"
      - "!**/{template,TEMPLATE}[-_]{plan,PLAN}*.md"
      - "!docs/exec-plans/{,*[-_]}{debt,DEBT}{,[-_]*}.md"
    format: markdown
    fallback: true
    when: { text: '^[\t\x20>]*(?:[-*+]|\d+[.)])[\t\x20]*\\?\[.{0,2}\](?![(:])' }
    examplePath: PLAN.md
    items:
      task: { checkbox: true, unnumbered: true, forms: [item] }
