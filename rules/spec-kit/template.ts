export const SPEC_TEMPLATE = `# Feature Specification: {{title}}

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
