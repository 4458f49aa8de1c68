import { posix, resolve } from "node:path";
import type { Overview } from "#corpus";
import { disk } from "#files";
import { changesSincePlan } from "#git";
import { claimOf, memoize } from "#kernel";
import type { Item } from "#kernel";
import { filesMadeBy, isOpen, isPlaceholder, isTestFile, pathsIn, tasksIn } from "#plan";
import type { Branch, BranchOptions } from "./branch.ts";

// Works out an audit's findings.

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

/** Its paths start at the repository's root, until they go into a finding. */
export class Auditor {
  constructor(private readonly branch: Branch) {}

  async audit({ paths = [] }: BranchOptions) {
    const { branch } = this;
    const plans = branch.corpus.plans.filter((plan) => paths.length > 0 || this.concerns(plan));
    const entries = await this.entriesOf(plans);
    const ticked = entries.filter(({ isNewlyDone }) => isNewlyDone);
    const doneBefore = entries.filter(({ task, isNewlyDone }) => task.done && !isNewlyDone);
    const untouched = ticked.flatMap((entry) => this.untouched(entry));
    const ignored = branch.repository.ignoredAmong(untouched.map(({ path }) => path));

    const findings: AuditFinding[] = [];
    const lateTicks: AuditFinding[] = [];
    for (const { entry, path, files } of untouched.filter(({ path }) => !ignored.has(path))) {
      const finding = this.finding("untouched", path, entry);
      const earlierCommit = files.map((file) => this.earlierIn(entry.plan).get(file)).find(Boolean);
      const isOthers = doneBefore.some(
        (other) => other.plan === entry.plan && this.makesAny(other, files),
      );
      if (earlierCommit === undefined) findings.push(finding);
      else (isOthers ? findings : lateTicks).push({ ...finding, earlierCommit });
    }
    const explained = new Set(
      ticked.flatMap(({ plan, task }) => branch.changedAmong(plan.root, task.files)),
    );
    const unticked = entries.flatMap((entry) => this.unticked(entry, explained));
    return { plans, findings: findings.concat(unticked, this.unplanned(plans, ticked)), lateTicks };
  }

  private concerns(plan: Overview): boolean {
    const { branch } = this;
    if (plan.documents.some((path) => branch.documents.has(branch.inGit(path)))) return true;
    return !plan.finished && this.namedBy(plan).some((path) => branch.code.has(path));
  }

  private unplanned(plans: readonly Overview[], ticked: readonly Entry[]): AuditFinding[] {
    const { branch } = this;
    // Where the work that was done names few files, any changed file may be part of it.
    const naming = ticked.filter(({ task }) => task.files.length > 0);
    if (ticked.length >= 3 && naming.length < ticked.length / 2) return [];
    const planned = new Set(plans.flatMap((plan) => this.namedBy(plan)));
    const subjects = new Set([...planned].map(subjectOf));
    const folders = new Set(plans.map(({ path }) => branch.inGit(path)));
    const isExplained = (path: string) =>
      planned.has(path) ||
      isBelow(path, folders) ||
      EVERYDAY.test(path) ||
      SETTINGS.test(path) ||
      (isTestFile(path) && subjects.has(subjectOf(path)));
    const paths = [...branch.code].filter((path) => !isExplained(path)).sort();
    return paths.map((path) => ({ kind: "unplanned", file: branch.show(path) }));
  }

  private async entriesOf(plans: readonly Overview[]): Promise<Entry[]> {
    const { project } = this.branch;
    const ticked = new Set(
      this.branch.plans.flatMap(({ change, present }) =>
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

  private untouched(entry: Entry) {
    const { branch } = this;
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
  private unticked(entry: Entry, explained: Set<string>): AuditFinding | [] {
    const { branch } = this;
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
    return this.finding("unticked", file, entry);
  }

  /** The changed files that a plan names anywhere. In prose, a folder says too little where it is a top one, or only leads to files. */
  private readonly namedBy = memoize(({ root, tasks, facts }: Overview) => {
    const listed = [...tasks, ...facts].flatMap(({ files = [] }) => files);
    const texts = new Set(facts.flatMap(({ title, text = "" }) => [title, text]));
    const prose = pathsIn([...texts].join("\n"));
    const all = [...new Set([...listed, ...prose])];
    const isVague = (path: string) =>
      /^[^/]*\/[*/]*$/.test(path) ||
      (path.endsWith("/") && all.some((other) => other !== path && other.startsWith(path)));
    return this.branch.changedAmong(root, [...listed, ...prose.filter((path) => !isVague(path))]);
  });

  private makesAny({ plan, task }: Entry, wanted: readonly string[]): boolean {
    const matches = filesMadeBy(task).map((named) => this.branch.match(plan.root, named));
    return matches.some(
      ({ files, isFile }) => isFile && files.some((file) => wanted.includes(file)),
    );
  }

  private readonly earlierIn = memoize(({ path }: Overview): ReadonlyMap<string, string> => {
    const { repository, base } = this.branch;
    return base ? changesSincePlan(repository, this.branch.inGit(path), base) : new Map();
  });

  private finding(kind: AuditFinding["kind"], file: string, { task, path }: Entry): AuditFinding {
    const { line } = task.document.sourceCode.locate(task.range[0]);
    return { kind, file: this.branch.show(file), plan: path, line, id: task.id, title: task.title };
  }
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
