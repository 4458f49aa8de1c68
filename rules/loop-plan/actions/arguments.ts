export const FILE = {
  type: "string",
  positional: true,
  required: true,
  path: true,
  description: "the LOOP_PLAN.md",
} as const;
