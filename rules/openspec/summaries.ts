import { posix } from "node:path";
import { folderOf } from "planlint/authoring";
import type { Document, Fact, Summary } from "planlint/authoring";
import { deltasOf, requirementsOf } from "./requirements.ts";

/** Most files have a title such as "Tasks", or none, so the folder names the plan. */
export function titled({ path }: Document) {
  const name = posix.basename(posix.dirname(path));
  return { title: name.replace(/^\d{4}-\d\d-\d\d-/, "").replaceAll("-", " ") };
}

export function summarizeSpec(document: Document): Summary {
  const facts = requirementsOf(document).map((node): Fact => {
    const text = node.body.map((line) => line.text).join("\n");
    return { kind: "settled", node, title: node.name, text };
  });
  const { title } = titled(document);
  const scope = scopeOf(document, title);
  const plan = folderOf(document);
  return { plan, title, state: "current", finished: true, facts: [scope, ...facts] };
}

export function summarizeDelta(document: Document): Summary {
  const names = deltasOf(document).map(({ name }) => name);
  return { title: undefined, facts: [scopeOf(document, names.join(", "))] };
}

function scopeOf(document: Document, title: string): Fact {
  return { kind: "scope", node: document, title, text: document.sourceCode.text };
}

export function summarizeArchived(document: Document): Summary {
  return { ...titled(document), state: "archived", finished: true };
}
