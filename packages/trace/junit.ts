import type { XmlElement } from "@rgrove/parse-xml";
import { disk, readSource } from "#files";
import { cached, escapePattern, lazy, messageOf, SourceCode, UsageError } from "#kernel";
import type { TestFile } from "./citations.ts";

// Reads a test run, and tells which of its tests a line of a file belongs to.

const xml = lazy<typeof import("@rgrove/parse-xml")>("@rgrove/parse-xml");

/** The worst comes first. */
const RESULTS = ["failed", "skipped", "passed"] as const;

export type TestResult = (typeof RESULTS)[number];

export interface TestCase {
  /** The names of its suites, and then its own. */
  readonly names: readonly string[];
  /** What may tell its file: a path, or the dotted name of a module. */
  readonly places: readonly string[];
  readonly result: TestResult;
}

/** @param shown The file as the user typed it. */
export function readJunit(file: string, shown: string): TestCase[] {
  const source = readSource(disk, file) ?? { message: "The file does not exist." };
  if (!(source instanceof SourceCode))
    throw new UsageError(`${shown}: ${source.message}`, source.hint);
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
  const has = (...tags: string[]) => children.some((child) => tags.includes(child.name));
  const result = has("failure", "error") ? "failed" : has("skipped") ? "skipped" : "passed";
  const names = [...suites, ...classname.split(".").slice(-1), ...own.split(" > ")].filter(Boolean);
  return [{ names, places: [file, classname, ...suites].filter(Boolean), result }];
}

const NAMES_A_FILE = /\.[cm]?[jt]sx?$|\.(?:py|rb|php)$|(?:^|\.)test_\w+|_test(?:\.|$)/;
/** What may stand between a comment and the test that it is about. */
const ABOVE_A_TEST = /^\s*(?:$|\/\/|\/?\*|#|@|\[|(?:it|test|describe)(?:\.\w+)*\($)/;

/** Gives the result for each line of a file, from 0. That is undefined where the run has no test for it. */
export function resultsIn({ path, lines }: TestFile, cases: readonly TestCase[]) {
  const own = cases.filter(({ places }) => places.some((place) => standsFor(place, path)));
  // Some runners do not say in which file a test is, and then only its name can tell.
  const hasNoFile = ({ places }: TestCase) => !places.some((place) => NAMES_A_FILE.test(place));
  const linesOf = locator(lines);
  const byLine = new Map<number, TestCase[]>();
  for (const each of own.length > 0 ? own : cases.filter(hasNoFile))
    for (const line of linesOf(each)) cached(byLine, line, () => []).push(each);
  const all = own.length > 0 ? own : [...byLine.values()].flat();

  return (line: number): TestResult | undefined => {
    let below = line;
    while (!byLine.has(below) && ABOVE_A_TEST.test(lines[below] ?? "_")) below++;
    if (!byLine.has(below) && DECLARES.test(lines[below] ?? "")) return undefined;
    let above = line;
    while (above >= 0 && !byLine.has(above) && !DECLARES.test(lines[above] ?? "")) above--;
    // A comment at the top of the file speaks for all of its tests.
    const found = byLine.get(below) ?? (above < 0 ? all : byLine.get(above));
    return RESULTS.find((result) => found?.some((each) => each.result === result));
  };
}

/** Gives the lines of a test's suites and of itself, each below the one before. None where its own name is not there. */
function locator(lines: readonly string[]) {
  // The names that are filled in as the tests run, as in a loop.
  const templates = lines.map(templateIn);
  const lineOf = (name: string, from: number) => {
    const bare = name.replace(/(?<=\w)(?:\[.*\]|\(\))$|(?<=^Test\w{1,200})\/.*/s, "");
    const at = lines.findIndex((text, line) => line >= from && declares(text, bare));
    return at !== -1 ? at : templates.findIndex((each, line) => line >= from && each?.test(bare));
  };
  return ({ names }: TestCase): number[] => {
    const found: number[] = [];
    let at = -1;
    for (const name of names) {
      at = lineOf(name, found.at(-1) ?? 0);
      if (at !== -1) found.push(at);
    }
    return at === -1 ? [] : found;
  };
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
