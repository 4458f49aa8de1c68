// Answers one event of an agent's host, from standard input.
import { readFileSync } from "node:fs";
import { builtins } from "#builtins";
import { Project } from "#config";
import type { ProjectOptions } from "#config";
import { parseObject } from "#files";
import type { Host } from "#hook";
import { lazy, toJson, unicodeEscape } from "#kernel";
import { print, printNote, reserveStdout } from "./terminal.ts";

export const hook = lazy<typeof import("#hook")>("#hook");

/** How long to wait for a host that never closes standard input. */
const INPUT_MS = 2000;

export async function answerEvent(host: Host, flags: ProjectOptions): Promise<void> {
  reserveStdout();
  // Setting up process.stdin takes a fifth of the time that a hook has, so it is done only for Kiro.
  const input = host.name === "kiro" ? await firstJson() : readFileSync(0, "utf8");
  const reply = await hook().answerHook(host, input, () => Project.open(builtins, flags));
  if (reply instanceof hook().PlainReply) {
    const { stdout, stderr, status } = reply.output;
    if (stdout) print(stdout);
    if (stderr) printNote(stderr);
    process.exitCode = status;
  } else if (reply) {
    // PowerShell passes output on in the console's code page, which only ASCII survives.
    print(`${toJson(reply).replace(/[^ -~]/g, unicodeEscape)}\n`);
  }
}

/** Standard input, up to the end of its first JSON object. */
async function firstJson(): Promise<string> {
  let text = "";
  const timer = setTimeout(() => process.stdin.push(null), INPUT_MS);
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    text += String(chunk);
    if (parseObject(text.trimStart())) break;
  }
  clearTimeout(timer);
  return text;
}
