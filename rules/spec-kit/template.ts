import { posix } from "node:path";
import { defineTemplate } from "planlint/authoring";

const BODY = `# Feature Specification: {{title}}

**Feature Branch**: \`{{number:3}}-{{topic}}\`

**Created**: {{date}}

**Status**: Draft

## User Scenarios & Testing

### User Story 1 - [Brief Title] (Priority: P1)

## Requirements

- **FR-001**: [NEEDS CLARIFICATION: what must the system do?]

## Success Criteria

- **SC-001**: [NEEDS CLARIFICATION: how is success measured?]
`;

/** Spec Kit's commands work on the feature that this file names. */
const CURRENT = ".specify/feature.json";

export const spec = defineTemplate({
  summary: "the spec of the next feature",
  path: [".specify/specs/{{number:3}}-{{topic}}/spec.md", "specs/{{number:3}}-{{topic}}/spec.md"],
  body: BODY,
  from: {
    file: ["overrides/", ""].map((folder) => `.specify/templates/${folder}spec-template.md`),
    fill: {
      "[FEATURE NAME]": "{{title}}",
      "[###-feature-name]": "{{number:3}}-{{topic}}",
      "[DATE]": "{{date}}",
      $ARGUMENTS: "{{title}}",
    },
  },
  numbering(workspace) {
    const options = workspace.read(".specify/init-options.json") ?? "";
    const [chosen] = ["feature", "branch"].flatMap(
      (name) => new RegExp(`"${name}_numbering"\\s*:\\s*"(\\w+)"`).exec(options)?.[1] ?? [],
    );
    return chosen === "timestamp" || chosen === "sequential" ? chosen : undefined;
  },
  alongside({ workspace }, path) {
    const text = workspace.read(CURRENT) ?? "";
    const range = /"feature_directory"\s*:\s*("(?:[^"\\]|\\.)*")/d.exec(text)?.indices?.[1];
    if (!range) return [];
    return [{ path: CURRENT, edits: [{ range, text: JSON.stringify(posix.dirname(path)) }] }];
  },
});
