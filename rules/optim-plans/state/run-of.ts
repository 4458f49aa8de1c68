import { posix } from "node:path";
import type { Document, Workspace } from "planlint/authoring";
import { Run } from "./run.ts";
import { Store } from "./store.ts";

const runs = new WeakMap<Document, Run>();

/** The run that a file under `runs/` belongs to. */
export function runOf(document: Document, workspace: Workspace): Run {
  const id = posix.basename(posix.dirname(document.path));
  const text = document.path.endsWith(".jsonl") ? document.sourceCode.text : undefined;
  const run = runs.get(document) ?? new Run(Store.require(workspace), id, text);
  runs.set(document, run);
  return run;
}
