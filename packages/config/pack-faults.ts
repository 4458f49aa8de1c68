// What keeps a loaded value from being a pack: its shape, and then what a schema cannot say.
import { listOf, messageOf, placeholdersIn, suggest, TEMPLATE_ARGS } from "#kernel";
import type { DocumentKind, Pack, Template } from "#kernel";
import { NUMBER, statesOf } from "#plan";
import { compileSchema, fault, missingKey, unknownKey, validate } from "#schema";
import type { KeyPath, Violation } from "#schema";
import { blockViolations } from "./block-faults.ts";
import { extensionViolations, withExtensionsApart } from "./extensions.ts";
import { PACK_SCHEMA, schemasOf } from "./pack-shape.ts";

/** The shells add these to every action. */
const RESERVED_ARGUMENTS = ["config", "dryRun", "format", "help", "preset", "worktree"];

export function* packViolations(value: unknown): Generator<Violation> {
  const violations = validate(PACK_SCHEMA, value);
  yield* violations;
  if (violations.length > 0) return;

  const pack = value as Pack;
  const ofKinds = Object.entries(pack.documents ?? {}).flatMap(([name, kind]) => [
    ...ofKind(["documents", name], kind, Object.keys(pack.settings ?? {})),
  ]);
  yield* ofKinds;
  if (ofKinds.length > 0) return;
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

function* ofFiles(
  base: KeyPath,
  kind: DocumentKind,
  settings: readonly string[],
): Generator<Violation> {
  for (const key of ["files", "format"]) if (!(key in kind)) yield missingKey([...base, key]);
  const { files } = kind;
  if (typeof files === "function" || !("files" in kind)) return;
  if (!Array.isArray(files) || !files.every((glob) => typeof glob === "string" && glob)) {
    yield fault([...base, "files"], "must be a list of globs.");
    return;
  }
  for (const name of files.flatMap(placeholdersIn).filter((each) => !settings.includes(each)))
    yield fault(
      [...base, "files"],
      `has {{${name}}}, which is not a setting.`,
      suggest(name, settings),
    );
}

function* ofKind(
  base: KeyPath,
  kind: DocumentKind,
  settings: readonly string[],
): Generator<Violation> {
  yield* "extends" in kind ? extensionViolations(base, kind) : ofFiles(base, kind, settings);
  const { lifecycle } = kind;
  if (!lifecycle) return;

  const { initial, transitions, guards = {} } = lifecycle;
  const starts = Object.keys(transitions);
  if (!starts.includes(initial)) {
    yield fault([...base, "lifecycle", "initial"], "has no transitions.", suggest(initial, starts));
  }
  const states = statesOf(lifecycle);
  for (const key of ["settled", "committed"] as const) {
    for (const state of lifecycle[key]?.filter((name) => !states.includes(name)) ?? []) {
      const message = `has "${state}", which is not a state.`;
      yield fault([...base, "lifecycle", key], message, suggest(state, states));
    }
  }
  const steps = Object.entries(transitions).flatMap(([from, next]) =>
    next.flatMap((to) => [to, `${from} -> ${to}`]),
  );
  for (const key of Object.keys(guards)) {
    if (!steps.includes(key)) yield unknownKey([...base, "lifecycle", "guards", key], steps);
  }
}

export function* templateViolations(base: KeyPath, template: Template): Generator<Violation> {
  const known = Object.keys({ ...TEMPLATE_ARGS, ...template.args });
  const paths = [template.path].flat();
  const isNumbered = paths.every((path) => typeof path === "string" && path.search(NUMBER) !== -1);
  const texts = {
    path: paths,
    body: [template.body],
    from: Object.values(template.from?.fill ?? {}),
  };
  for (const [key, value] of Object.entries(texts).flatMap(([key, all]) =>
    all.map((each) => [key, each] as const),
  )) {
    if (typeof value === "function") continue;
    if (typeof value !== "string") yield fault([...base, key], "must be text.");
    if (!isNumbered && !template.args?.number && value.search(/\{\{ *number/) !== -1) {
      const hint = "Put {{number}} in the path, or {{number:3}} for three digits.";
      yield fault([...base, key], "has a number that cannot be filled in.", hint);
    }
    const names = placeholdersIn(value.replace(NUMBER, ""));
    for (const unknown of names.filter((name) => !known.includes(name))) {
      const hint = suggest(unknown, known);
      yield fault([...base, key], `has the unknown placeholder {{${unknown}}}.`, hint);
    }
  }
}
