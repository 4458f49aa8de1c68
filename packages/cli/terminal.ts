import { styleText } from "node:util";
import { codeOf, lazy, toJson } from "#kernel";

const consumers = lazy<typeof import("node:stream/consumers")>("node:stream/consumers");

const QUIET_MS = 1000;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

type Style = Parameters<typeof styleText>[0];

/** Shows control characters instead of obeying them, so that a plan cannot drive the terminal. */
export function sanitize(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
}

/** The same, and on one line, so that it cannot pass for a line of ours. */
export function sanitizeLine(text: string): string {
  return sanitize(text).replace(/[\n\t\u2028\u2029]/g, " ");
}

export function paint(style: Style, text: string): string {
  const { NO_COLOR, FORCE_COLOR = "0", TERM } = process.env;
  const wanted = !NO_COLOR && (FORCE_COLOR !== "0" || (process.stdout.isTTY && TERM !== "dumb"));
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}

export function print(text: string): void {
  write(process.stdout, text);
}

export function printJson(value: unknown): void {
  print(`${toJson(value, 2)}\n`);
}

export function printNote(text: string): void {
  write(process.stderr, `${sanitize(text)}\n`);
}

export function printError(message: string, hint?: string): void {
  const text = hint ? `${message}\n${hint}` : message;
  printNote(`planlint: ${text.replaceAll("\n", "\n  ")}`);
}

/** Counts the files off on a terminal, once the work has taken long enough to wonder about. */
export async function withProgress<Result>(
  work: (onProgress: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const start = Date.now();
  let due = start + QUIET_MS;
  try {
    return await work((done, total) => {
      if (Date.now() < due || !process.stderr.isTTY) return;
      due = Date.now() + REDRAW_MS;
      process.stderr.write(`${CLEAR_LINE}Reading ${done} of ${total} files`);
    });
  } finally {
    if (due > start + QUIET_MS) process.stderr.write(CLEAR_LINE);
  }
}

/** Where standard output carries a protocol, what a config or a rule logs must not end up in it. */
export function reserveStdout(): void {
  for (const method of ["log", "info", "debug"] as const) {
    console[method] = (...values: unknown[]) => console.error(...values);
  }
}

export function readStdin(): Promise<Buffer> {
  return consumers().buffer(process.stdin);
}

/** Pads each column but the last to its widest cell. */
export function columns(rows: readonly (readonly string[])[], indent = ""): string {
  const widthOf = (index: number) =>
    rows.reduce((widest, row) => Math.max(widest, row[index]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, index) => widthOf(index)) ?? [];
  const lineOf = (row: readonly string[]) => row.map((cell, i) => cell.padEnd(widths[i] ?? 0));
  return rows.map((row) => `${indent}${sanitize(lineOf(row).join("  ")).trimEnd()}\n`).join("");
}

/** A reader that has had enough, such as `head`, is not a failure, and leaves the exit status alone. */
function write(stream: NodeJS.WriteStream, text: string): void {
  if (stream.listenerCount("error") === 0) {
    stream.on("error", (error) => {
      if (codeOf(error) !== "EPIPE") process.exitCode = 2;
    });
  }
  stream.write(text);
}
