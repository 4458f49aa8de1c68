import type { Node, Range, TextEdit } from "./source-code.ts";

/** Builds text edits, with the methods of Deno's lint fixer. */
export const fixer = {
  replaceText: (node: Node, text: string): TextEdit => ({ range: node.range, text }),
  replaceTextRange: (range: Range, text: string): TextEdit => ({ range, text }),
  insertTextBefore: (node: Node, text: string): TextEdit => insertAt(node.range[0], text),
  insertTextBeforeRange: (range: Range, text: string): TextEdit => insertAt(range[0], text),
  insertTextAfter: (node: Node, text: string): TextEdit => insertAt(node.range[1], text),
  insertTextAfterRange: (range: Range, text: string): TextEdit => insertAt(range[1], text),
  remove: (node: Node): TextEdit => ({ range: node.range, text: "" }),
  removeRange: (range: Range): TextEdit => ({ range, text: "" }),
} as const;

export type Fixer = typeof fixer;

function insertAt(offset: number, text: string): TextEdit {
  return { range: [offset, offset], text };
}
