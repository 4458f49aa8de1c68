import { posix, resolve } from "node:path";
import type { Project } from "#config";
import type { Overview, Unread } from "#corpus";
import { disk } from "#files";
import { changesSincePlan } from "#git";
import { claimOf, memoizeBy, UsageError } from "#kernel";
import type { Item } from "#kernel";
import { filesMadeBy, isOpen, isPlaceholder, isTestFile, pathsIn, tasksIn } from "#plan";
import { openBranch } from "./branch.ts";
import type { Branch, BranchOptions } from "./branch.ts";

// Holds the plans against the files that a Git range has changed.
// Paths start at the repository's root, until they go into a finding.

export interface AuditOptions extends BranchOptions {
  /** Finding no plan at all is a usage error, since nothing could be compared. */
  readonly strict?: boolean | undefined;
}

/** What `audit --format json` prints. */
export interface Audit {
  readonly version: 1;
  readonly since: string;
  /** Those that were audited. */
  readonly plans: readonly string[];
  /** How many files changed, less those that are passed over. */
  readonly changed: number;
  readonly findings: readonly AuditFinding[];
  /** Ticks that only came late: an earlier commit of the plan changed the file, for no other task. */
  readonly lateTicks?: readonly AuditFinding[];
  readonly unreadable: readonly Unread[];
}

export interface AuditFinding {
  readonly kind: "untouched" | "unticked" | "unplanned";
  /** From the working directory, as `plan` is. */
  readonly file: string;
  /** The document that holds the task. */
  readonly plan?: string;
  readonly line?: number;
  readonly id?: string;
  readonly title?: string;
  /** For an untouched file, the last commit that changed it between the plan's first one and the range. */
  readonly earlierCommit?: string;
}

/** Files that work of any kind changes, so that a change to one says nothing of a plan. */
const EVERYDAY =
  /(?:^|\/)(?:\.git(?:keep|ignore)|__init__\.py|(?:AGENTS|CLAUDE|GEMINI|CHANGELOG)\.md|package\.json|(?:pyproject|Cargo)\.toml|go\.mod|pubspec\.yaml)$/;

/** The settings of planlint and of agent hosts, which no plan is expected to name. */
const SETTINGS =
  /(?:^|\/)(?:\.planlint[\w.-]*$|planlint\.config\.\w+$|\.?mcp\.json$|\.(?:claude|codex|cursor|gemini|opencode|github\/hooks|kiro\/(?:hooks|settings))\/)/;

/** A task, with the plan that holds it. */
interface Entry {
  readonly plan: Overview;
  readonly task: Item;
  readonly path: string;
  readonly isNewlyDone: boolean;
}

export async function auditOf(project: Project, options: AuditOptions): Promise<Audit> {
  const branch = await openBranch(project, "audit", options);
  const { emptyNote } = branch.corpus;
  if (options.strict && emptyNote !== undefined && branch.plans.every(({ change }) => change.after))
    throw new UsageError(emptyNote, "Run it in the folder that holds the plans.");
  return auditBranch(branch, options);
}

export async function auditBranch(branch: Branch, options: BranchOptions): Promise<Audit> {
  const { since, paths = [] } = options;
  const plans = branch.corpus.plans.filter((plan) => paths.length > 0 || concerns(branch, plan));
  const entries = await entriesOf(branch, plans);
  const ticked = entries.filter(({ isNewlyDone }) => isNewlyDone);
  const doneBefore = entries.filter(({ task, isNewlyDone }) => task.done && !isNewlyDone);
  const unchanged = ticked.flatMap((entry) => untouched(branch, entry));
  const ignored = branch.repository.ignoredAmong(unchanged.map(({ path }) => path));

  const findings: AuditFinding[] = [];
  const lateTicks: AuditFinding[] = [];
  for (const { entry, path, files } of unchanged.filter(({ path }) => !ignored.has(path))) {
    const found: AuditFinding = { kind: "untouched", file: branch.show(path), ...placeOf(entry) };
    const earlierCommit = files
      .map((file) => earlierIn(branch, entry.plan).get(file))
      .find(Boolean);
    const isOthers = doneBefore.some(
      (other) => other.plan === entry.plan && makesAny(branch, other, files),
    );
    if (earlierCommit === undefined) findings.push(found);
    else (isOthers ? findings : lateTicks).push({ ...found, earlierCommit });
  }
  const explained = new Set(
    ticked.flatMap(({ plan, task }) => branch.changedAmong(plan.root, task.files)),
  );
  const open = entries.flatMap((entry) => unticked(branch, entry, explained));
  return {
    version: 1,
    since,
    plans: plans.map(({ path }) => path),
    changed: branch.code.size,
    findings: findings.concat(open, unplanned(branch, plans, ticked)),
    ...(lateTicks.length > 0 && { lateTicks }),
    unreadable: branch.corpus.unreadable,
  };
}

function concerns(branch: Branch, plan: Overview): boolean {
  if (plan.documents.some((path) => branch.documents.has(branch.inGit(path)))) return true;
  return !plan.finished && namedBy(branch, plan).some((path) => branch.code.has(path));
}

function unplanned(branch: Branch, plans: readonly Overview[], ticked: readonly Entry[]) {
  // Where the work that was done names few files, any changed file may be part of it.
  const naming = ticked.filter(({ task }) => task.files.length > 0);
  if (ticked.length >= 3 && naming.length < ticked.length / 2) return [];
  const planned = new Set(plans.flatMap((plan) => namedBy(branch, plan)));
  const subjects = new Set([...planned].map(subjectOf));
  const folders = new Set(plans.map(({ path }) => branch.inGit(path)));
  const isExplained = (path: string) =>
    planned.has(path) ||
    isBelow(path, folders) ||
    EVERYDAY.test(path) ||
    SETTINGS.test(path) ||
    (isTestFile(path) && subjects.has(subjectOf(path)));
  const paths = [...branch.code].filter((path) => !isExplained(path)).sort();
  return paths.map((path): AuditFinding => ({ kind: "unplanned", file: branch.show(path) }));
}

async function entriesOf(branch: Branch, plans: readonly Overview[]): Promise<Entry[]> {
  const { project } = branch;
  const ticked = new Set(
    branch.plans.flatMap(({ change, present }) =>
      change.ticked.map(({ document, range }) => `${present.show(document.path)} ${range[0]}`),
    ),
  );
  const entries: Entry[] = [];
  for (const plan of plans) {
    for (const path of new Set(plan.tasks.map((task) => task.path))) {
      const { workspace, path: name } = await project.targetOf(resolve(project.cwd, path));
      const document = claimOf(workspace, name, true)?.document;
      for (const task of document ? tasksIn(workspace, document) : [])
        entries.push({ plan, task, path, isNewlyDone: ticked.has(`${path} ${task.range[0]}`) });
    }
  }
  return entries;
}

function untouched(branch: Branch, entry: Entry) {
  const { plan, task } = entry;
  const root = branch.inGit(plan.root);
  const isDocumentIn = (name: string) =>
    !name.startsWith("../") &&
    disk.stat(resolve(branch.project.cwd, plan.path, name)) !== undefined;
  // A task that names a document beside its own, such as research.md, reads that one.
  const isDocument = (named: string) =>
    plan.documents.some((path) => `/${path}`.endsWith(`/${named}`)) ||
    (plan.documents[0] !== plan.path && [named, posix.basename(named)].some(isDocumentIn));
  return filesMadeBy(task).flatMap((named) => {
    const { files, isFile, isUnclear } = branch.match(plan.root, named);
    const isLookalike = isFile && !isUnclear && posix.extname(files[0] ?? "") !== "";
    const path = (isLookalike && files[0]) || posix.join(root, named);

    if (files.length > 0 && isOnlyAPath(task)) return [];
    // Late in a task's words, a bare name or a folder is mostly a thing that the code handles.
    const isLoose = !named.includes("/") || !isFile;
    const isAside = isLoose && (isUnclear || !task.title.slice(0, 100).includes(named));
    const isNoFile =
      isAside ||
      (files.length === 0 && (isUnclear || !named.includes("/") || isPlaceholder(named)));
    const isExcused =
      isNoFile || isDocument(named) || branch.isPassedOver(path) || /^\.(?:\.|git)\//.test(path);
    return branch.changedIn(files).length > 0 || isExcused ? [] : { entry, path, files };
  });
}

/** Where several tasks name a file, a change to it is put down to a ticked one, or to the first. */
function unticked(branch: Branch, entry: Entry, explained: Set<string>): AuditFinding | [] {
  const { plan, task } = entry;
  if (!isOpen(task) || plan.state === "untracked" || isOnlyAPath(task)) return [];
  const names = filesMadeBy(task);
  if (names.some((named) => branch.changedAmong(plan.root, [named]).length === 0)) return [];
  const single = names.filter((named) => branch.match(plan.root, named).isFile);
  const files = branch.changedAmong(plan.root, single);
  const file = files.find(
    (path) => branch.code.has(path) && !explained.has(path) && !EVERYDAY.test(path),
  );
  if (file === undefined) return [];
  for (const path of files) explained.add(path);
  return { kind: "unticked", file: branch.show(file), ...placeOf(entry) };
}

/** The changed files that a plan names anywhere. In prose, a folder says too little where it is a top one, or only leads to files. */
const namedBy = memoizeBy((branch: Branch, { root, tasks, facts }: Overview) => {
  const listed = [...tasks, ...facts].flatMap(({ files = [] }) => files);
  const texts = new Set(facts.flatMap(({ title, text = "" }) => [title, text]));
  const prose = pathsIn([...texts].join("\n"));
  const all = [...new Set([...listed, ...prose])];
  const isVague = (path: string) =>
    /^[^/]*\/[*/]*$/.test(path) ||
    (path.endsWith("/") && all.some((other) => other !== path && other.startsWith(path)));
  return branch.changedAmong(root, [...listed, ...prose.filter((path) => !isVague(path))]);
});

function makesAny(branch: Branch, { plan, task }: Entry, wanted: readonly string[]): boolean {
  const matches = filesMadeBy(task).map((named) => branch.match(plan.root, named));
  return matches.some(({ files, isFile }) => isFile && files.some((file) => wanted.includes(file)));
}

const earlierIn = memoizeBy(({ repository, base, inGit }: Branch, { path }: Overview) =>
  base ? changesSincePlan(repository, inGit(path), base) : new Map<string, string>(),
);

/** What a finding says of its task. */
function placeOf({ task, path }: Entry) {
  const { line } = task.document.sourceCode.locate(task.range[0]);
  return { plan: path, line, id: task.id, title: task.title };
}

/** A list of files with no other words may as well be one to look through. */
function isOnlyAPath({ title, files: [file = ""] }: Item): boolean {
  return title.includes(file) && !/\p{L}{2}/u.test(title.replace(file, ""));
}

/** The same for a file and its test. */
function subjectOf(path: string): string {
  return posix.basename(path).replace(/^test_|(?:[._-](?:test|spec)|Tests?)?\.\w+$/g, "");
}

function isBelow(path: string, folders: ReadonlySet<string>): boolean {
  const folder = posix.dirname(path);
  return folder !== "." && (folders.has(folder) || isBelow(folder, folders));
}
