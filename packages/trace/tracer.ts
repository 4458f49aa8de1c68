import { join } from "node:path";
import { Project } from "#config";
import { disk, readSource, realPath } from "#files";
import { authorsOf, commitsOver, filesMatching, Repository } from "#git";
import { cached, groupBy, memoize, relativePath, SourceCode } from "#kernel";
import type { Item } from "#kernel";
import { isTestFile } from "#plan";
import { Citations } from "./citations.ts";
import { FileTests } from "./junit.ts";
import type { TestCase, TestResult } from "./junit.ts";

// Follows each requirement to its tasks, their files, and the tests that cite it.

export interface TracedRequirement {
  readonly id: string;
  readonly title: string;
  readonly tasks: readonly Pick<Item, "id" | "done">[];
  /** Those that its tasks name. These paths and those of the tests start at the working directory. */
  readonly files: readonly string[];
  readonly tests: readonly TracedTest[];
}

export interface TracedTest {
  readonly path: string;
  readonly line: number;
  /** Left out with no test run, and where the run does not have this test. */
  readonly result?: TestResult;
}

/** What the tracer keeps of a plan. Its paths start at the repository's root. */
export interface PlanFacts {
  /** From the working directory. */
  readonly path: string;
  readonly name: string;
  readonly requirements: ReadonlyMap<string, Omit<TracedRequirement, "tests">>;
  /** The documents that hold its tasks, and the files that those name. */
  readonly documents: readonly string[];
  readonly named: ReadonlySet<string>;
}

interface Hit {
  readonly file: string;
  /** From 0. */
  readonly line: number;
  readonly key: string;
}

const NOT_CODE = /\.(?:mdx?|org|txt|json|ya?ml|xml|html|snap|log|csv|lock|map)$/;

/** A line of a plan in a string, which is a test's input. */
const QUOTED_PLAN = /^\s*["'`]\s*[-*] /;

/** A note of a test that is still to be written. */
const UNWRITTEN = /(?:\/\/|#|\*)\s*(?:TODO|FIXME)\b|\b(?:it|test)\.todo\(/;

export class Tracer {
  private readonly lines = new Map<string, string[]>();
  private readonly runs = new Map<string, FileTests>();
  private readonly holders = new Map<string, PlanFacts[]>();
  private readonly byDocument = new Map<string, PlanFacts>();
  private readonly authors = new Map<string, string[]>();
  private commits: ReturnType<typeof commitsOver> | undefined;
  private hits: readonly Hit[] = [];

  /** @param all Every plan that has requirements, since most IDs exist in several. */
  constructor(
    private readonly project: Project,
    private readonly repository: Repository | undefined,
    private readonly all: readonly PlanFacts[],
    private readonly cases?: readonly TestCase[],
  ) {
    for (const plan of all) for (const path of plan.documents) this.byDocument.set(path, plan);
    for (const plan of all)
      for (const key of plan.requirements.keys()) cached(this.holders, key, () => []).push(plan);
  }

  trace(plans: readonly PlanFacts[]): Map<string, TracedRequirement[]> {
    const ids = plans.flatMap(({ requirements }) => [...requirements.values()].map(({ id }) => id));
    this.hits = this.search(new Citations([...new Set(ids)]));
    const tests = new Map<PlanFacts, Map<string, TracedTest[]>>();
    for (const hit of this.hits) {
      for (const plan of this.ownersOf(hit).filter((each) => plans.includes(each)))
        cached(
          cached(tests, plan, () => new Map<string, TracedTest[]>()),
          hit.key,
          () => [],
        ).push(this.testAt(hit));
    }
    return new Map(
      plans.map((plan) => [
        plan.path,
        [...plan.requirements].map(([key, own]) => ({
          ...own,
          tests: tests.get(plan)?.get(key) ?? [],
        })),
      ]),
    );
  }

  private search(citations: Citations): Hit[] {
    const { repository } = this;
    const files = repository ? filesMatching(repository, citations.patterns) : [];
    return files.flatMap((file) => {
      if (!repository || NOT_CODE.test(file) || !(isTestFile(file) || file.endsWith(".rs")))
        return [];
      const source = readSource(disk, join(repository.root, file), 2 ** 21);
      const lines = source instanceof SourceCode ? source.text.split("\n") : [];
      // Rust keeps its tests at the end of the file that they test.
      const first = isTestFile(file) ? 0 : lines.findIndex((line) => line.includes("#[cfg(test)]"));
      this.lines.set(file, lines);
      return lines.flatMap((text, line) =>
        first === -1 ||
        line < first ||
        text.length > 1000 ||
        QUOTED_PLAN.test(text) ||
        UNWRITTEN.test(text)
          ? []
          : [...citations.keysIn(text)].map((key) => ({ file, line, key })),
      );
    });
  }

  /** Of the plans that have the ID, those that the citation can be put down to. The surest sign decides. */
  private ownersOf({ file, line, key }: Hit): readonly PlanFacts[] {
    const holders = this.holders.get(key) ?? [];
    const lines = this.lines.get(file) ?? [];
    const nearest = (from: readonly string[]) =>
      from.map((text) => this.namedIn(text)).find(({ length }) => length > 0);
    // A file may hold the tests of several plans, each below its own name.
    const named = nearest(lines.slice(Math.max(0, line - 3), line + 1).reverse());
    if (named) return named.filter((plan) => holders.includes(plan));
    if (holders.length < 2) return holders;
    const tied = holders.filter((plan) => plan.named.has(file) || this.namedByFile(file).has(plan));
    const { atWork, isSure, isFirst } = this.historyOf(file, line);
    const [only, other] = atWork.filter(
      (plan) => holders.includes(plan) && (tied.includes(plan) || (isSure && atWork.length === 1)),
    );
    if (only && !other && (tied.includes(only) || tied.length === 0 || !isFirst)) return [only];
    // Later plans add their tests to a file that an earlier one made.
    const isLater = !isFirst && atWork.length > 0 && !atWork.some((plan) => tied.includes(plan));
    return isLater ? [] : tied;
  }

  private readonly byName = memoize((all: readonly PlanFacts[]) =>
    groupBy(all, ({ name }) => name.toLowerCase()),
  );

  /** A plan's name counts after "feature" or "spec" or, if it is no ordinary word, anywhere. */
  private namedIn(text: string): PlanFacts[] {
    const lower = text.toLowerCase();
    const names = [
      ...lower.matchAll(/\b(?:feature|specs?|change)[\s:/*]{1,4}([\w-]+)|\b(\d{3}-[a-z][\w-]*)/g),
    ];
    return names.flatMap(
      ([, labelled, numbered]) => this.byName(this.all).get(labelled ?? numbered ?? "") ?? [],
    );
  }

  private readonly namesByFile = new Map<string, Set<PlanFacts>>();

  private namedByFile(file: string): Set<PlanFacts> {
    return cached(
      this.namesByFile,
      file,
      () => new Set(this.namedIn(`${file}\n${this.lines.get(file)?.join("\n") ?? ""}`)),
    );
  }

  /** The plans whose tasks changed in the commit that wrote a line (`isSure`), or else last before it. */
  private historyOf(file: string, line: number) {
    const { repository } = this;
    const paths = () => [
      ...this.hits.map((hit) => hit.file),
      ...this.all.flatMap(({ documents }) => documents),
    ];
    const commits = (this.commits ??= repository ? commitsOver(repository, paths()) : []);
    const id = cached(this.authors, file, () => (repository ? authorsOf(repository, file) : []))[
      line
    ];
    const at = commits.findIndex((commit) => commit.id === id);
    const plansIn = ({ changed }: { changed: string[] }) =>
      changed.flatMap((path) => this.byDocument.get(path) ?? []);
    const last =
      at === -1 ? undefined : commits.slice(at).find((commit) => plansIn(commit).length > 0);
    return {
      atWork: [...new Set(last && plansIn(last))],
      isSure: last === commits[at],
      isFirst: commits[at]?.added.includes(file),
    };
  }

  private testAt({ file, line }: Hit): TracedTest {
    const { cases, project, repository } = this;
    const run =
      cases &&
      cached(this.runs, file, () => new FileTests(file, this.lines.get(file) ?? [], cases));
    const result = run?.resultAt(line);
    return {
      path: relativePath(realPath(project.cwd), join(repository?.root ?? "", file)),
      line: line + 1,
      ...(result && { result }),
    };
  }
}
