import { resolve } from "node:path";
import type { CheckOptions } from "#commands";
import type { Project, ProjectOptions } from "#config";
import { readCorpus } from "#corpus";
import type { Overview, Place, Unread } from "#corpus";
import { disk } from "#files";
import { UsageError } from "#kernel";
import { choose, TITLES, wordingOf } from "./findings.ts";
import { guideEntries } from "./guides.ts";
import { planBeingWritten, refsBlock } from "./refs.ts";
import { relate } from "./relate.ts";
import type { Relation } from "./relate.ts";

export const FINDING_COUNT = TITLES.length;
const [RECORDS, LIVE_WORK] = [3, 4];
const ITEMS_SHOWN = 5;

export interface BriefOptions extends ProjectOptions, Pick<CheckOptions, "onProgress"> {
  /** The files and folders that the new work will touch. They need not exist. */
  readonly files?: readonly string[] | undefined;
  /** Folders that hold plans, read in place of the usual places. */
  readonly dirs?: readonly string[] | undefined;
  /** The plan being written. It is not prior art, and the references continue its numbers. */
  readonly for?: string | undefined;
  /** The number of the one finding to give. */
  readonly only?: number | undefined;
}

export interface BriefItem extends Place, Pick<Relation, "match" | "reason"> {
  /** The name of its plan. Empty for a rule. */
  readonly plan: string;
  readonly text: string;
  /** In finding 4. Null for work that nobody has claimed. */
  readonly owner?: string | null;
}

/** What `prior-art --format json` prints. */
export interface Brief {
  readonly version: 1;
  readonly subject: string;
  /** The plans that were read, those of them that bear on the subject, and the prototypes read. */
  readonly counts: Readonly<Record<"outlined" | "opened" | "prototypes", number>>;
  readonly findings: readonly {
    readonly number: number;
    readonly title: string;
    /** False where no document could have held an answer. */
    readonly available: boolean;
    /** The best few, evidence first. */
    readonly items: readonly BriefItem[];
    readonly omitted: number;
  }[];
  readonly refs: string;
  readonly unreadable: readonly Unread[];
  readonly notes: readonly string[];
}

export async function briefOn(
  base: Project,
  subject: string,
  options: BriefOptions,
): Promise<Brief> {
  const { only } = options;
  if (subject.trim() === "")
    throw new UsageError("The subject is empty.", "Say what you are about to plan.");
  if (only !== undefined && !TITLES[only - 1]) {
    const hint = `Give a number from 1 to ${FINDING_COUNT}.`;
    throw new UsageError(`There is no finding ${only}.`, hint);
  }
  const workspace = await base.workspaceAt();
  const corpus = await readEarlier(base, options);
  const current =
    options.for === undefined ? undefined : planBeingWritten(workspace, corpus.plans, options.for);
  const plans = corpus.plans.filter((plan) => !current?.own.includes(plan));

  const files = (options.files ?? []).map((file) => resolve(base.cwd, file));
  const facts = [...plans, ...corpus.prototypes].flatMap((plan) =>
    plan.facts.map((fact) => ({ ...fact, plan })),
  );
  const entries = [...facts, ...guideEntries(workspace, files)];
  const chosen = choose(entries, relate(entries, subject, files));
  const findings = TITLES.map((title, index) => {
    const number = index + 1;
    const all = chosen.filter(({ finding }) => finding === number);
    // Every owner is somebody to talk to, so none is left out.
    const shown = number === LIVE_WORK ? all : all.slice(0, ITEMS_SHOWN);
    const items = shown.map(({ entry, match, reason }): BriefItem => {
      const { plan, path, line, owner = null } = entry;
      const item = { plan: plan.name, path, line, match, text: wordingOf(entry), reason };
      return number === LIVE_WORK ? { ...item, owner } : item;
    });
    const available = number !== RECORDS || all.length > 0 || plans.some((plan) => plan.isRecord);
    return { number, title, available, items, omitted: all.length - items.length };
  }).filter(({ number }) => number === (only ?? number));

  const bearing = new Set(chosen.map(({ entry }) => entry.plan));
  const opened = plans.filter((plan) => bearing.has(plan)).length;
  return {
    version: 1,
    subject,
    counts: { outlined: plans.length, opened, prototypes: corpus.prototypes.length },
    findings,
    refs: refsBlock(workspace, findings, current?.texts ?? []),
    unreadable: corpus.unreadable,
    notes: corpus.emptyNote
      ? [`${corpus.emptyNote} If the plans are elsewhere, name their folder with --dir.`]
      : notesOn(plans, files),
  };
}

async function readEarlier(base: Project, { dirs = [], onProgress }: BriefOptions) {
  if (dirs.length === 0) return readCorpus(base, [(await base.configAt()).root], { onProgress });

  const folders = dirs.map((dir) => resolve(base.cwd, dir));
  const isFolder = (path: string) => disk.stat(path)?.type === "folder";
  const stray = dirs.find((dir) => !isFolder(resolve(base.cwd, dir)));
  if (stray !== undefined) throw new UsageError(`--dir ${stray} is not a folder.`);
  const project = base.varied({ planFolders: folders });
  // A pack may keep things beside its plans, as with prototypes.
  const configs = await Promise.all(folders.map((folder) => project.configAt(folder)));
  const beside = configs.flatMap((config) => config.ownFolders).filter(isFolder);
  return readCorpus(project, [...new Set([...folders, ...beside])], { onProgress });
}

function notesOn(plans: readonly Overview[], files: readonly string[]): string[] {
  const folders = plans.filter(({ path, documents }) => !documents.includes(path));
  const firsts = new Map(folders.toReversed().map(({ name, path }) => [name, path]));
  const twins = folders.flatMap(({ name, path }) => {
    const first = firsts.get(name) ?? path;
    return first === path ? [] : `${name} is in both ${first} and ${path}. Both were read.`;
  });
  const noFiles =
    "No --file was given, so every match is a guess, and finding 4 names only holders.";
  return files.length === 0 ? [...twins, noFiles] : twins;
}
