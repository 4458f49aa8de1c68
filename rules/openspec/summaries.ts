import { posix } from "node:path";
import type { Document, Fact, Summary } from "planlint/authoring";
import { deltasOf, requirementsOf } from "./requirements.ts";

/** Most files have a title such as "Tasks", or none, so the folder names the plan. */
export function titled({ path }: Document): Summary {
  const name = posix.basename(posix.dirname(path));
  return { title: name.replace(/^\d{4}-\d\d-\d\d-/, "").replaceAll("-", " ") };
}

export function summarizeSpec(document: Document): Summary {
  const facts = requirementsOf(document).map((node): Fact => {
    return {
      kind: "settled",
      node,
      title: node.name,
      text: node.body.map(({ text }) => text).join("\n"),
    };
  });
  const title = titled(document).title ?? "";
  const scope: Fact = { kind: "scope", node: document, title, text: document.sourceCode.text };
  const plan = posix.dirname(document.path);
  return { plan, title, state: "current", finished: true, facts: [scope, ...facts] };
}

export function summarizeDelta(document: Document): Summary {
  const title = deltasOf(document)
    .map(({ name }) => name)
    .join(", ");
  return {
    title: undefined,
    facts: [{ kind: "scope", node: document, title, text: document.sourceCode.text }],
  };
}

export function summarizeArchived(document: Document): Summary {
  return { ...titled(document), state: "archived", finished: true };
}
