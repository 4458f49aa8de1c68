// What keeps a loaded value from being a pack: its shape, and then what a schema cannot say.
import { listOf, messageOf, placeholdersIn, suggest } from "#kernel";
import type { DocumentKind, Pack } from "#kernel";
import { statesOf } from "#plan";
import {
  compileSchema,
  fault,
  missingKey,
  rejectViolations,
  unknownKey,
  unknownNames,
  validate,
} from "#schema";
import type { KeyPath, Violation } from "#schema";
import { withExtensionsApart } from "../extending.ts";
import { templateViolations } from "../template-faults.ts";
import { blockViolations } from "./block-faults.ts";
import { extensionViolations } from "./extension.ts";
import { PACK_SCHEMA, schemasOf } from "./pack-shape.ts";

/** The shells add these to every action. */
const RESERVED_ARGUMENTS = ["config", "dryRun", "format", "help", "preset", "worktree"];

/**
 * Stops the run at the first fault, so each check can rely on those before it.
 * @param source Where the value comes from, for errors.
 */
export function checkedPack(value: unknown, source: string): Pack {
  rejectViolations(source, packViolations(value));
  return withExtensionsApart(value as Pack);
}

function* packViolations(value: unknown): Generator<Violation> {
  yield* validate(PACK_SCHEMA, value);
  const pack = value as Pack;
  for (const [name, kind] of Object.entries(pack.documents ?? {})) {
    const base = ["documents", name];
    yield* "extends" in kind ? extensionViolations(base, kind) : ofFiles(base, kind, pack);
    if (kind.lifecycle) yield* ofLifecycle([...base, "lifecycle"], kind.lifecycle);
  }
  for (const [name, template] of Object.entries(pack.templates ?? {})) {
    yield* templateViolations(["templates", name], template);
  }
  // What an extension declares is checked once its base is known.
  yield* blockViolations(withExtensionsApart(pack));
  for (const [path, schema] of schemasOf(pack)) {
    if (path[2] === "args" && RESERVED_ARGUMENTS.includes(String(path[3]))) {
      const hint = `These names are reserved: ${listOf(RESERVED_ARGUMENTS)}.`;
      yield fault(path, "needs another name.", hint);
    }
    try {
      compileSchema(schema);
    } catch (error) {
      yield fault(path, `is not a valid JSON Schema: ${messageOf(error)}.`);
    }
  }
}

function* ofFiles(base: KeyPath, kind: DocumentKind, pack: Pack): Generator<Violation> {
  for (const key of ["files", "format"]) if (!(key in kind)) yield missingKey([...base, key]);
  const { files } = kind;
  if (typeof files === "function") return;
  const path = [...base, "files"];
  const isGlobs = Array.isArray(files) && files.every((glob) => typeof glob === "string" && glob);
  if (!isGlobs) yield fault(path, "must be a list of globs.");
  const settings = Object.keys(pack.settings ?? {});
  for (const name of files.flatMap(placeholdersIn).filter((each) => !settings.includes(each)))
    yield fault(path, `has {{${name}}}, which is not a setting.`, suggest(name, settings));
}

function* ofLifecycle(base: KeyPath, lifecycle: Required<DocumentKind>["lifecycle"]) {
  const { initial, transitions, guards = {} } = lifecycle;
  const starts = Object.keys(transitions);
  if (!starts.includes(initial))
    yield fault([...base, "initial"], "has no transitions.", suggest(initial, starts));
  for (const key of ["settled", "committed"] as const)
    yield* unknownNames([...base, key], "a state", lifecycle[key] ?? [], statesOf(lifecycle));
  const steps = Object.entries(transitions).flatMap(([from, next]) =>
    next.flatMap((to) => [to, `${from} -> ${to}`]),
  );
  for (const key of Object.keys(guards)) {
    if (!steps.includes(key)) yield unknownKey([...base, "guards", key], steps);
  }
}
