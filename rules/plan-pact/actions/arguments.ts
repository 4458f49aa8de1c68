const text = { type: "string", required: true, pattern: "[^\\s\\p{Cc}]" } as const;

const operand = { ...text, positional: true } as const;

export const file = { ...operand, path: true, description: "the document" } as const;
export const choice = { ...operand, description: "the choice, in a few words" } as const;
export const id = {
  ...operand,
  pattern: "^[\\p{L}\\p{N}][^\\s\\p{Cc}:：]*$",
  description: "the decision's ID: one word, such as DB-1",
} as const;

export const signature = {
  by: {
    ...text,
    pattern: "^[^:：\\p{L}\\p{N}]*[\\p{L}\\p{N}][^:：]*$",
    description: "who signs the entry: a name with no colon",
  },
  reason: { ...text, description: "why" },
} as const;
