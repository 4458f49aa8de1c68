import type { XmlElement } from "@rgrove/parse-xml";
import { disk, readSource } from "#files";
import { cached, escapePattern, lazy, messageOf, SourceCode, UsageError } from "#kernel";

// Reads a test run, and tells which of its tests a line of a file belongs to.

const xml = lazy<typeof import("@rgrove/parse-xml")>("@rgrove/parse-xml");

export type TestResult = "passed" | "failed" | "skipped";

export interface TestCase {
  /** The names of its suites, and then its own. */
  readonly names: readonly string[];
  /** What may tell its file: a path, or the dotted name of a module. */
  readonly places: readonly string[];
  readonly result: TestResult;
}

/** @param shown The file as the user typed it. */
export function readJunit(file: string, shown: string): TestCase[] {
  const source = readSource(disk, file, Infinity);
  if (!(source instanceof SourceCode))
    throw new UsageError(
      `${shown}: ${source?.message ?? "The file does not exist."}`,
      source?.hint,
    );
  let root: XmlElement | null;
  try {
    // Runners copy the colour codes of a failure into the file, which XML does not allow.
    root = xml().parseXml(source.text.replace(/[^\P{Cc}\n\t]|&#(?:27|x1[bB]);/gu, "")).root;
  } catch (error) {
    throw new UsageError(`${shown} is not valid XML: ${messageOf(error).split("\n")[0] ?? ""}`);
  }
  if (root?.name !== "testsuites" && root?.name !== "testsuite")
    throw new UsageError(
      `${shown} is not a JUnit report.`,
      "It has to start with <testsuites> or <testsuite>.",
    );
  return casesIn(root, []);
}

function casesIn(element: XmlElement, suites: readonly string[]): TestCase[] {
  const children = element.children.filter((child): child is XmlElement => "attributes" in child);
  const { name = "", classname = "", file = "" } = element.attributes;
  // node:test escapes a name twice.
  const own = name.replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&amp;", "&");
  const around = element.name === "testsuite" ? [...suites, own] : suites;
  if (element.name !== "testcase") return children.flatMap((child) => casesIn(child, around));
  const has = (...names: string[]) => children.some((child) => names.includes(child.name));
  return [
    {
      names: [...suites, ...classname.split(".").slice(-1), ...own.split(" > ")].filter(Boolean),
      places: [file, classname, ...suites].filter(Boolean),
      result: has("failure", "error") ? "failed" : has("skipped") ? "skipped" : "passed",
    },
  ];
}

const NAMES_A_FILE = /\.[cm]?[jt]sx?$|\.(?:py|rb|php)$|(?:^|\.)test_\w+|_test(?:\.|$)/;
/** What may stand between a comment and the test that it is about. */
const ABOVE_A_TEST = /^\s*(?:$|\/\/|\/?\*|#|@|\[|(?:it|test|describe)(?:\.\w+)*\($)/;

/** The tests of one file, each at the line where its name stands. */
export class FileTests {
  private readonly all: readonly TestCase[];
  private readonly byLine = new Map<number, TestCase[]>();
  /** The names that are filled in as the tests run, as in a loop. */
  private readonly templates: readonly { line: number; pattern: RegExp }[];

  constructor(
    path: string,
    private readonly lines: readonly string[],
    cases: readonly TestCase[],
  ) {
    this.templates = lines.flatMap((text, line) => {
      const pattern = templateIn(text);
      return pattern ? { line, pattern } : [];
    });
    const own = cases.filter(({ places }) => places.some((place) => standsFor(place, path)));
    // Some runners do not say in which file a test is, and then only its name can tell.
    const hasNoFile = ({ places }: TestCase) => !places.some((place) => NAMES_A_FILE.test(place));
    const candidates = own.length > 0 ? own : cases.filter(hasNoFile);
    const placed = candidates.map((each) => ({ each, at: this.linesOf(each) }));
    this.all = placed.filter(({ at }) => own.length > 0 || at.length > 0).map(({ each }) => each);
    for (const { each, at } of placed)
      for (const line of at) cached(this.byLine, line, () => []).push(each);
  }

  /** Undefined where the run has no test for that line. Lines start at 0. */
  resultAt(line: number): TestResult | undefined {
    let below = line;
    while (!this.byLine.has(below) && ABOVE_A_TEST.test(this.lines[below] ?? "_")) below++;
    let above = line;
    while (above >= 0 && !this.byLine.has(above) && !DECLARES.test(this.lines[above] ?? ""))
      above--;
    const isUnrun = !this.byLine.has(below) && DECLARES.test(this.lines[below] ?? "");
    // A comment at the top of the file speaks for all of its tests.
    const cases = isUnrun
      ? []
      : (this.byLine.get(below) ?? (above < 0 ? this.all : this.byLine.get(above)) ?? []);
    return (["failed", "skipped", "passed"] as const).find((result) =>
      cases.some((each) => each.result === result),
    );
  }

  /** The lines of its suites and of itself, each below the one before. Empty where its own name is not there. */
  private linesOf({ names }: TestCase): number[] {
    const found: number[] = [];
    let at: number | undefined;
    for (const name of names) {
      at = this.lineOf(name, found.at(-1) ?? 0);
      if (at !== undefined) found.push(at);
    }
    return at === undefined ? [] : found;
  }

  private lineOf(name: string, from: number): number | undefined {
    const bare = name.replace(/(?<=\w)(?:\[.*\]|\(\))$|(?<=^Test\w{1,200})\/.*/s, "");
    const at = this.lines.findIndex((text, index) => index >= from && declares(text, bare));
    if (at !== -1) return at;
    return this.templates.find(({ line, pattern }) => line >= from && pattern.test(bare))?.line;
  }
}

/** Whether a place that the run gives for a test is this file. */
function standsFor(place: string, path: string): boolean {
  if (dotted(place).includes(dotted(path))) return true;
  const withoutClass = place.replace(/\.[A-Z]\w*$/, "");
  return /[/.]|_test|test_/.test(place) && dotted(path).endsWith(dotted(withoutClass));
}

function dotted(place: string): string {
  return `.${place.replace(/\.(?:[cm]?[jt]sx?|py|rb|php|java|kt|cs)$/, "").replace(/[/\\]/g, ".")}.`;
}

const DECLARES = /^\s*(?:(?:async )?def test|func Test)|(?:^|[){>])\s*(?:it|test)(?:\.\w+)*\(\s*\S/;
/** The quoted name in a call that declares a test, or at the start of a line. */
const QUOTED_NAME = /(?:\b(?:it|test|describe)(?:\.\w+)*\(|\)\(|^)\s*(["'`])(.{1,300}?)\1/;
const PLACEHOLDER = /\$\{[^{}]*\}|\$\w[\w.]*|%[sdifjop#]/;

function templateIn(line: string): RegExp | undefined {
  const parts = QUOTED_NAME.exec(line.slice(0, 500))?.[2]?.split(PLACEHOLDER) ?? [];
  // A name with few words of its own would fit any test.
  const isTemplate = parts.length > 1 && parts.length < 6 && parts.join("").trim().length > 3;
  return isTemplate ? new RegExp(`^${parts.map(escapePattern).join(".*")}$`, "s") : undefined;
}

function declares(line: string, name: string): boolean {
  if (!line.includes(name.slice(0, 8)) || /^\s*(?:\/\/|#|\*)/.test(line)) return false;
  const plain = line.replace(/\\(?=["'`])/g, "");
  const isQuoted =
    ['"', "'", "`"].some((mark) => plain.includes(mark + name + mark)) &&
    !/\b(?:import|require|from)\b[\s(]*["']/.test(line.slice(0, line.indexOf(name) + 1));
  const declaration = String.raw`\b(?:def|fn|func|void|class|fun|Task) ${escapePattern(name)}\b`;
  return isQuoted || new RegExp(declaration).test(line);
}
