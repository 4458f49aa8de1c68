// The records of `planlint evidence`: one file for each task, under the worktree's Git directory.
import { basename, dirname, join } from "node:path";
import { disk, readRecord, realPath, recordWrite, sha256, transact } from "#files";
import { cached, isRecord, memoize, relativePath, shellWord } from "#kernel";
import type { Evidence } from "#kernel";
import { contentOf, differencesFrom } from "./content.ts";
import type { Content } from "./content.ts";
import type { Repository } from "./repository.ts";
import { maskSecrets } from "./secrets.ts";

export interface EvidenceRecord {
  readonly version: 1;
  readonly title?: string | undefined;
  /** The words of the requirements that the task cited. */
  readonly cited?: readonly string[] | undefined;
  readonly command: readonly string[];
  /** The exit status. Null where the command did not get to its end. */
  readonly status: number | null;
  readonly time: string;
  readonly content: Content;
}

/** @param plan The real path of the document that holds the task. */
export async function saveEvidence(
  repository: Repository,
  { plan, id }: { plan: string; id: string },
  record: EvidenceRecord,
): Promise<void> {
  const file = join(folderOf(repository, plan), `${encodeURIComponent(id)}.json`);
  // An earlier release stored commands in clear, so each record is masked again on the way.
  await transact(repository.gitDir, (tree) => {
    const writes = [...new Set([...filesOf(repository), file])].flatMap((path) => {
      const each = path === file ? record : parse(path);
      return each ? recordWrite(tree, path, each) : [];
    });
    return { writes };
  });
}

function filesOf(repository: Repository): string[] {
  const below = (folder: string) => disk.list(folder).map(({ name }) => join(folder, name));
  return below(topOf(repository))
    .flatMap(below)
    .filter((file) => file.endsWith(".json"));
}

/** Tells the files, by their absolute paths, whose changes do not count. */
type IsPlan = (file: string) => boolean;

export function readEvidence(repository: Repository, plan: string, isPlan: IsPlan) {
  const all = recordsOf(repository);
  const own = all.size > 0 ? all.get(folderOf(repository, realPath(plan))) : undefined;
  const judged = [...(own ?? [])].map(([id, record]) => {
    const evidence: Evidence = record
      ? judge(repository, record, isPlan)
      : { state: "damaged", reason: "Its record is damaged, and so counts as none." };
    return [id, { ...evidence, title: record?.title, cited: record?.cited }] as const;
  });
  return new Map(judged);
}

function judge(repository: Repository, record: EvidenceRecord, isPlan: IsPlan): Evidence {
  const { status, command } = record;
  const shown = command.map(shellWord).join(" ");
  if (status !== 0) {
    const ending = status === null ? "did not get to its end" : `exited ${status}`;
    return { state: "failed", reason: `${shown} ${ending}.` };
  }
  const paths = differencesOf(repository).get(record);
  const changed = paths
    ? paths.find((path) => !isPlan(join(repository.root, path)))
    : "the history";
  return changed === undefined
    ? { state: "current", reason: `${shown} passed on the code as it stands.` }
    : { state: "stale", reason: `${shown} passed, but ${changed} has changed since.` };
}

/** All passes are compared at once, so that a thousand plans cost no more processes than one. */
const differencesOf = memoize((repository: Repository) => {
  const records = [...recordsOf(repository).values()].flatMap((byId) => [...byId.values()]);
  const passes = records.flatMap((record) => (record?.status === 0 ? record : []));
  const contents = passes.map(({ content }) => content);
  const paths = differencesFrom(repository, contents, contentOf(repository));
  return new Map(passes.map((record, index) => [record, paths[index]]));
});

/** By the plan's folder and the task's ID. A damaged record is undefined. */
const recordsOf = memoize((repository: Repository) => {
  const records = new Map<string, Map<string, EvidenceRecord | undefined>>();
  for (const file of filesOf(repository)) {
    const id = /^((?:[^%]|%[\dA-F]{2})+)\.json$/.exec(basename(file))?.[1];
    if (!id) continue;
    cached(records, dirname(file), () => new Map()).set(decodeURIComponent(id), parse(file));
  }
  return records;
});

function parse(file: string): EvidenceRecord | undefined {
  const value = readRecord(file);
  if (!isRecord(value?.content)) return undefined;
  const { head, files } = value.content;
  const isWhole =
    Array.isArray(value.cited ?? []) &&
    Array.isArray(value.command) &&
    value.command.every((word) => typeof word === "string") &&
    (value.status === null || typeof value.status === "number") &&
    (head === null || (typeof head === "string" && /^\w+$/.test(head))) &&
    isRecord(files) &&
    Object.values(files).every(Array.isArray);
  const record = value as unknown as EvidenceRecord;
  return isWhole ? { ...record, command: maskSecrets(record.command) } : undefined;
}

function topOf({ gitDir }: Repository): string {
  return join(gitDir, "planlint/evidence");
}

function folderOf(repository: Repository, plan: string): string {
  return join(topOf(repository), sha256(relativePath(repository.root, plan)).slice(0, 16));
}
