import { defineTemplate } from "planlint/authoring";

export const spec = defineTemplate({
  summary: "the requirements of a new spec",
  path: ".kiro/specs/{{topic}}/requirements.md",
  body: `# Requirements: {{title}}

## Introduction

## Requirements

### Requirement 1

**User Story:** As a ROLE, I want FEATURE, so that BENEFIT.

#### Acceptance Criteria

1. WHEN EVENT THEN the system SHALL RESPONSE.
`,
});
