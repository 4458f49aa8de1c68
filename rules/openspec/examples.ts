// Short specs for the rules' examples, which are judged by their own rule alone.
export const MAIN = "openspec/specs/cart/spec.md";
export const CHANGE = "openspec/changes/undo";
export const DELTA = `${CHANGE}/specs/cart/spec.md`;

export function requirement(name: string, scenario = "Once"): string {
  return `### Requirement: ${name}\n\nThe cart SHALL do it.\n\n#### Scenario: ${scenario}\n\n- **THEN** it is done\n\n`;
}

export const SPEC = `## Purpose\n\nHolds an order.\n\n## Requirements\n\n${requirement("Add items")}`;

export function delta(operation: string, text: string) {
  return { path: DELTA, text: `## ${operation} Requirements\n\n${text}`, files: { [MAIN]: SPEC } };
}
