// How to work under a protocol, told from its pack's declarations.
import { posix } from "node:path";
import { insteadOfRetired } from "#shared-rules";
import { asRunnable } from "#config";
import type { ResolvedConfig } from "#config";
import { listOf, packOf, relativePath, usageOf } from "#kernel";
import type { Action, Blocks, DocumentKind, KindExtension, Pack } from "#kernel";
import { guardsInWords, nextStates, statesOf } from "#plan";

/** A guide is in an agent's context for a whole session. */
const MAX_LENGTH = 1990;

export interface Guide {
  readonly pack: string;
  readonly description: string;
  /** Markdown, without a heading. */
  readonly text: string;
}

/** @param cwd The folder from which paths are shown. */
export function guideOf(config: ResolvedConfig, name: string, cwd: string): Guide {
  const isRetired = config.retired.has(name);
  const { pack: whole } = config.catalog.pack(name);
  const pack = isRetired ? { ...whole, templates: {} } : whole;
  const { description = `The plans of ${name}.`, instructions } = pack;
  const documents = Object.entries(pack.documents ?? {});
  const facts = [
    isRetired && retirementOf(config, name),
    placesOf(config, name, cwd),
    ...additionsTo(config, name),
    ...statesIn(pack),
    ...new Set(documents.flatMap(([, kind]) => blocksOf(kind))),
    pack.actions?.drop && !pack.scratch
      ? "Once work has begun, never delete or water down a task or a requirement. If it will not be done, `drop` it with a reason."
      : undefined,
    humanOnly(pack),
    "After an edit, run `planlint check`. Each error has a hint.",
  ].flatMap((fact) => (fact ? `- ${fact}` : []));

  const withCommands = (explained: boolean) => {
    const commands = commandsOf(pack, explained);
    const lead =
      commands && "Take each step with its command, and not by hand. `--help` gives the flags.";
    return [description, instructions?.trim(), facts.join("\n"), lead, commands]
      .filter(Boolean)
      .join("\n\n");
  };
  const room = MAX_LENGTH - headed({ pack: name, description, text: "" }).length;
  const text = [withCommands(true), withCommands(false)].find(({ length }) => length <= room);
  if (text !== undefined) return { pack: name, description, text };
  const rest = `\n\n\`planlint ${name} --help\` has the rest.`;
  const start = withCommands(false).slice(0, room - rest.length);
  return { pack: name, description, text: start.replace(/\s\S{0,200}$/, "") + rest };
}

export function headed({ pack, text }: Guide): string {
  return `## Plans: ${pack}\n\n${text}\n`;
}

/** For an agent that is about to work on this machine. A guide gives each command as code. */
export function runnableGuide(guide: Guide): string {
  return headed(guide).replace(/(?<=`)planlint [^`\n]+/g, (command) => asRunnable(command));
}

function retirementOf(config: ResolvedConfig, pack: string): string {
  const { text, command } = insteadOfRetired(config);
  return `${pack} is retired: finish its plans, and start no new one. ${text}${command ? ` \`${command}\`` : ""}`;
}

function placesOf({ kinds, root }: ResolvedConfig, pack: string, cwd: string): string | undefined {
  const folder = relativePath(cwd, root);
  const own = kinds.filter((kind) => kind.pack === pack && !kind.base);
  const globs = [...new Set(own.flatMap(({ globs }) => globs.patterns[0] ?? []))].slice(0, 4);
  const shown = globs.map((glob) => `\`${folder && `${folder}/`}${glob}\``);
  return shown.length > 0 ? `Its files are ${listOf(shown)}.` : undefined;
}

/** What other packs of the config ask of this one's documents. */
function additionsTo({ packs, catalog }: ResolvedConfig, name: string): string[] {
  const others = [...packs.keys()].flatMap((other) =>
    catalog.isLazy(other) ? [] : catalog.pack(other).pack,
  );
  return others.flatMap(({ extensions = {}, instructions = [] }) => {
    const own = Object.values(extensions).filter((kind) => packOf(kind.extends) === name);
    const sentences = own.flatMap((kind) => [...sectionsAddedBy(kind), ...blocksOf(kind)]);
    return own.length > 0 ? [sentences, instructions].flat() : [];
  });
}

function sectionsAddedBy({ sections, extends: kind }: KindExtension): string[] {
  if (!sections) return [];
  const titles = sections.map((each) => `"${typeof each === "string" ? each : each.title}"`);
  const noun = titles.length > 1 ? "sections" : "section";
  return [`Each ${posix.basename(kind)} also needs the ${noun} ${listOf(titles)}.`];
}

function statesIn({ documents = {}, lifecycles = {} }: Pack): string[] {
  const ofFields = new Set(Object.values(documents).flatMap(({ lifecycle }) => lifecycle ?? []));
  const named = [...ofFields].map((each) => [each.field, each] as const);
  return [...named, ...Object.entries(lifecycles)].map(([name, lifecycle]) => {
    const steps = statesOf(lifecycle).flatMap((from) => {
      const next = nextStates(lifecycle, from);
      return next.length > 0 ? `${from} → ${listOf(next, "or")}` : [];
    });
    return `The ${name} goes: ${steps.join("; ")}.`;
  });
}

function blocksOf(kind: Blocks & Pick<DocumentKind, "lifecycle">): string[] {
  const { appendOnly, frozen, lifecycle } = kind;
  const sections = frozen?.sections ? listOf(frozen.sections, "or") : "the text";
  return [
    guardsInWords({ lifecycle }),
    appendOnly ? `Only add to the end of ${listOf(appendOnly)}.` : [],
    frozen ? `Do not change ${sections} while the plan is ${listOf(frozen.states, "or")}.` : [],
    lifecycle?.committed
      ? `Commit the plan while it is ${listOf(lifecycle.committed, "or")}, before it moves on.`
      : [],
  ].flat();
}

function humanOnly({ actions = {} }: Pack): string | undefined {
  const steps = Object.entries(actions).flatMap(([name, { human, args = {} }]) => {
    if (human) return name;
    const values = Object.values(args).flatMap((argument) => argument.human ?? []);
    return [...values, ...(args.force ? ["--force"] : [])].map((value) => `${name} … ${value}`);
  });
  const shown = steps.map((step) => `\`${step}\``);
  return steps.length > 0 ? `Human-only, so ask the user to run it: ${listOf(shown)}.` : undefined;
}

function commandsOf(
  { name: pack, templates = {}, actions = {} }: Pack,
  explained: boolean,
): string {
  const line = (words: readonly string[], summary?: string) =>
    `- \`planlint ${words.join(" ")}\`${explained && summary ? `: ${summary}` : ""}`;
  const isOffered = ({ hidden, human }: Action) => !hidden && !human;
  return [
    ...Object.entries(templates).map(([name, { summary }]) =>
      line(["new", `${pack}/${name}`, "TOPIC"], summary),
    ),
    ...Object.entries(actions)
      .filter(([, action]) => isOffered(action))
      .map(([name, { args, summary }]) => line([pack, name, ...usageOf(args)], summary)),
  ].join("\n");
}
