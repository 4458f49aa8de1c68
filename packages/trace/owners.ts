// Tells which plan a test means by an ID, since most IDs exist in several.
import { authorsOf, commitsOver } from "#git";
import type { Repository } from "#git";
import { cached, groupBy, memoize } from "#kernel";
import type { Citation, TestFile } from "./citations.ts";
import type { PlanFacts } from "./facts.ts";

/** A plan's name counts after "feature" or "spec" or, if it is no ordinary word, anywhere. */
const PLAN_NAME = /\b(?:feature|specs?|change)[\s:/*]{1,4}([\w-]+)|\b(\d{3}-[a-z][\w-]*)/g;

export class Owners {
  private readonly holders = new Map<string, PlanFacts[]>();
  private readonly byDocument = new Map<string, PlanFacts>();
  private readonly byName: ReadonlyMap<string, PlanFacts[]>;
  private commits: ReturnType<typeof commitsOver> | undefined;

  /**
   * @param all Every plan that has requirements.
   * @param citations All that will be asked about, so that Git's log is read once.
   */
  constructor(
    private readonly repository: Repository,
    all: readonly PlanFacts[],
    private readonly citations: readonly Citation[],
  ) {
    this.byName = groupBy(all, ({ name }) => name.toLowerCase());
    for (const plan of all) {
      for (const path of plan.documents) this.byDocument.set(path, plan);
      for (const key of plan.requirements.keys()) cached(this.holders, key, () => []).push(plan);
    }
  }

  /** Of the plans that have the ID, those that the citation can be put down to. The surest sign decides. */
  of({ file, line, key }: Citation): readonly PlanFacts[] {
    const holders = this.holders.get(key) ?? [];
    // A file may hold the tests of several plans, each below its own name.
    const above = file.lines.slice(Math.max(0, line - 3), line + 1);
    const named = above.map((text) => this.namedIn(text)).findLast(({ length }) => length > 0);
    if (named) return holders.filter((plan) => named.includes(plan));
    if (holders.length < 2) return holders;
    const tied = holders.filter(
      (plan) => plan.named.has(file.path) || this.namedBy(file).has(plan),
    );
    const { atWork, isSure, isFirst } = this.historyOf(file, line);
    const [only, other] = atWork.filter(
      (plan) => holders.includes(plan) && (tied.includes(plan) || (isSure && atWork.length === 1)),
    );
    if (only && !other && (tied.includes(only) || tied.length === 0 || !isFirst)) return [only];
    // Later plans add their tests to a file that an earlier one made.
    const isLater = !isFirst && atWork.length > 0 && !atWork.some((plan) => tied.includes(plan));
    return isLater ? [] : tied;
  }

  private namedIn(text: string): PlanFacts[] {
    const names = [...text.toLowerCase().matchAll(PLAN_NAME)];
    return names.flatMap(([, labelled, bare]) => this.byName.get(labelled ?? bare ?? "") ?? []);
  }

  private readonly namedBy = memoize(
    ({ path, lines }: TestFile) => new Set(this.namedIn([path, ...lines].join("\n"))),
  );

  private readonly authorsIn = memoize(({ path }: TestFile) => authorsOf(this.repository, path));

  /** The plans whose tasks changed in the commit that wrote a line (`isSure`), or else last before it. */
  private historyOf(file: TestFile, line: number) {
    const commits = (this.commits ??= commitsOver(this.repository, [
      ...this.citations.map((citation) => citation.file.path),
      ...this.byDocument.keys(),
    ]));
    const id = this.authorsIn(file)[line];
    const at = commits.findIndex((commit) => commit.id === id);
    const plansIn = ({ changed }: { changed: string[] }) =>
      changed.flatMap((path) => this.byDocument.get(path) ?? []);
    const last =
      at === -1 ? undefined : commits.slice(at).find((commit) => plansIn(commit).length > 0);
    return {
      atWork: [...new Set(last && plansIn(last))],
      isSure: last === commits[at],
      isFirst: commits[at]?.added.includes(file.path),
    };
  }
}
