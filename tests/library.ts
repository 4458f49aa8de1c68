// A Spec Kit feature and a Kiro spec that are under way, for the tests of drift.

export const [SPEC, TASKS] = ["specs/001-rooms/spec.md", "specs/001-rooms/tasks.md"];

export const spec = `# Feature Specification: Rooms

### User Story 1 - Book a room

## Requirements

- **FR-001**: A booking MUST hold the room and the hour.
- **FR-002**: Two bookings MUST NOT overlap in one room.
- **FR-003**: The guest MUST get a confirmation by mail.
`;

export const tasks = `# Tasks: Rooms

- [x] T001 [US1] Store a booking in src/rooms/store.ts (FR-001)
- [ ] T002 [US1] Refuse overlapping bookings in src/rooms/overlap.ts (FR-002)
- [ ] T003 [US1] Mail the confirmation from src/rooms/mail.ts (FR-003)
- [ ] T004 [US1] Test daylight saving changes in tests/overlap.test.ts (FR-002)
`;

export const [NEEDS, STEPS] = [".kiro/specs/keys/requirements.md", ".kiro/specs/keys/tasks.md"];

export const needs = `# Requirements Document

### Requirement 1

**User Story:** As a guest, I want to open my room with my phone.

1. WHEN a booking starts THEN the system SHALL issue a key.
2. WHEN a booking ends THEN the system SHALL revoke the key.
3. WHEN a phone is lost THEN the desk SHALL be able to block it.
`;

export const steps = `# Implementation Plan

- [ ] 1. Manage keys
  - [x] 1.1 Issue a key at the start
    - _Requirements: 1.1_
  - [ ] 1.2 Revoke the key at checkout
    - _Requirements: 1.2, 1.3_
- [ ] 2. Show the audit trail to the desk
`;

export const lineOf = (id, text = tasks) => text.split(/(?<=\n)/).find((line) => line.includes(id));
export const without = (text, ...ids) =>
  ids.reduce((rest, id) => rest.replace(lineOf(id, rest), ""), text);
export const ticked = (text, ...ids) =>
  ids.reduce((rest, id) => rest.replace(`[ ] ${id}`, `[x] ${id}`), text);

/** Commits both plans, and `files` over them, on main, and starts a branch. */
export function underWay(box, files = {}) {
  box.write({
    [SPEC]: spec,
    [TASKS]: tasks,
    [NEEDS]: needs,
    [STEPS]: steps,
    "src/rooms/store.ts": "",
    ...files,
  });
  box.commit().git("checkout", "-b", "work");
  return box;
}
