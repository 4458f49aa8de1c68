// Tells the body of a script from a verify command, a list of settings or a sketch.
import type { CodeBlock } from "planlint/markdown";

const SHELLS = ["sh", "bash", "zsh", "shell", "console", "ksh", "dash"];
const PROGRAMS = /^(?:py(?:thon3?)?|[cm]?[jt]s|(?:java|type)script|node|r(?:b|uby)|perl)$/;

export const SHEBANG = /^[ \t]*#! ?\//m;
const FUNCTION = /^[ \t]*(?:function +[\w-]+(?: *\(\))?|[\w-]+ *\(\))\s*\{/m;
const LOOP = /(?:^|[;&|])[ \t]*(?:while|until|for)\b.*(?:;|\n)[ \t]*do\b/m;
const SET_UP = /^(?:set +-(?:[eux]|o \w)|trap +\S)/;
const END_OF_BRANCH = /^(?:fi|esac)\b/;
const STARTS_A_PROCESS =
  /\b(?:subprocess\.\w+|os\.system|(?:exec|spawn)(?:File)?Sync|spawn|execa|system)\(/;

const SETTING = /^(?:export +)?\w+=(?!["']?\$\()/;
/** As in "verify.sh   runs the checks". A script that is run has a path. */
const LISTED_FILE = /^[\w-]+\.\w+(?:\s|$)|^[^\w$.[!(/"]/;
/** A variable, output to a file, or an exit: one line leaves something for the next. */
const KEEPS_STATE = /\$[\w{(]| >>? ?[\w"$./]|(?:^|[|&;] )(?:exit|source|cd)\b/;
const SCRIPT_NAME = /^\W*(\w[\w./-]{0,80}\.(?:sh|bash|ps1|py))(?: \([^()]*\))?\W*$/;
const MAX_VERIFY_LINES = 5;

/** In §2 or §6, where verify commands belong, or in §8, which says what to run next, or elsewhere. */
type Place = "verify" | "next" | "design";

/**
 * What shows that a block is a script, such as "a shebang". Undefined for any other block.
 * @param label The line above the block.
 */
export function signOfScript({ value, language }: CodeBlock, place: Place, label: string) {
  if (SHEBANG.test(value)) return "a shebang";
  const joined = value.trim().replace(/\\\n/g, " ");
  const lines = joined.split("\n").map((line) => line.trim());
  const isShortCheck =
    place === "verify" && lines.length <= MAX_VERIFY_LINES && !/\b(?:while|until)\b/.test(value);
  const isShell = SHELLS.includes(language);
  if (isShell || language === "") {
    if (FUNCTION.test(value)) return "a shell function";
    if (LOOP.test(value) && !isShortCheck) return "a shell loop";
  }

  const steps = lines
    .map((line) => line.replace(/^\$ /, ""))
    .filter((line) => line !== "" && !SETTING.test(line) && !LISTED_FILE.test(line));
  if (steps.length < 2) return undefined;
  const name = [label, lines[0] ?? ""].map((line) => SCRIPT_NAME.exec(line)?.[1]).find(Boolean);
  const hasSetUp = steps.some((step) => SET_UP.test(step));
  const isNamedScript =
    place === "design" ? isShell || language === "powershell" || hasSetUp : hasSetUp;
  if (name && isNamedScript) return `the commands of ${name}`;
  if (isShortCheck) return undefined;
  if (hasSetUp) return 'a "set" or "trap" line';
  if (PROGRAMS.test(language) && STARTS_A_PROCESS.test(value)) return "code that starts a process";
  if (place !== "design") return undefined;
  if (steps.some((step) => END_OF_BRANCH.test(step))) return "a shell branch";
  const isSequence = isShell && steps.length >= 3 && steps.some((step) => KEEPS_STATE.test(step));
  return isSequence ? "a sequence of shell commands" : undefined;
}
