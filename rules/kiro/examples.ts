// Short specs for the rules' examples, which are judged by their own rule alone.
const FOLDER = ".kiro/specs/cart";

export const REQUIREMENTS =
  "### Requirement 1\n\n1. WHEN asked THE cart SHALL add.\n2. WHEN asked THE cart SHALL remove.\n";

export function inTasks(text: string) {
  const files = { [`${FOLDER}/requirements.md`]: REQUIREMENTS };
  return { path: `${FOLDER}/tasks.md`, text, files };
}

export function withTasks(tasks: string) {
  return { text: REQUIREMENTS, files: { [`${FOLDER}/tasks.md`]: tasks } };
}
