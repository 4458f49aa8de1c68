// Valid plans that tests start from.
import { fixture, swap } from "./sandbox.ts";

export const PLAN = "plans/2026-03-02-search.plan.md";
export const plan = swap(fixture(`agent-team/${PLAN}`), /supersedes: .*/, "supersedes: null");
export const withoutGoals = swap(plan, "## Goals", "## Aims");

export const ORG = ".gestalt/search.org";
export const org = fixture(`agent-team/${ORG}`);

/** The plan with one decision, `X-1`. Each entry is `EDITOR KIND …`, perhaps with a reason. */
export function negotiated([choice, flips, status, editor], ...entries) {
  const log = entries.map((entry) => {
    const line = entry.replace(" ", " X-1: ");
    return `- 2026-03-02 ${line}${line.includes("(reason") ? "" : " (reason: why)"}\n`;
  });
  const head = plan.slice(0, plan.indexOf("| DB-1"));
  const row = `| X-1 | ${choice} | ${flips} | ${status} | ${editor} | 2026-03-02 |`;
  return `${head}${row}\n\n## Decision Log\n\n${log.join("")}`;
}

export const DISPUTE = ["codex changed a -> b", "claude changed b -> a", "codex changed a -> b"];

/** Ways in which the same file gets saved. */
export const SAVINGS = {
  "CRLF and a byte order mark": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "no final newline": (text) => text.trimEnd(),
  "trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  "blank lines above": (text) => `\n \n${text}`,
};

export const BOARD_FOLDER = "qstack/compound_engineering/plans/offline-sync";
export const BOARD = `${BOARD_FOLDER}/board-events.js`;

export function decide(id, choice = "yes", by = "codex") {
  return ["plan-pact", "decide", PLAN, id, choice, "--by", by, "--reason", "fits"];
}

export function addCard(id, title = id) {
  const flags = `--by north --points 1 --ref 1 --file ${id}.ts --title`;
  return ["qstack", "add", BOARD_FOLDER, id, ...flags.split(" "), title];
}
