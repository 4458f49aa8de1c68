// Reads a shell script as a list of commands. Nothing is ever run.
import { basename } from "node:path";
import type { Command, SyntaxNode } from "unbash";
import { lazy } from "#kernel";

const unbash = lazy<typeof import("unbash")>("unbash");

const SHELL = /^(?:(?:ba|da|k|z)?sh|eval)$/;

export interface ShellCommand {
  /** Without quotes, redirections and leading assignments. `[[`, `((` and `!` stand alone. */
  readonly words: readonly string[];
  /** Whether the script fails when this command does. */
  readonly setsStatus: boolean;
}

/** Every simple command, with those in substitutions and in scripts that are given to a shell. */
export function shellCommands(script: string): ShellCommand[] {
  const { forEachChild, parse } = unbash();
  const commands: ShellCommand[] = [];
  const walk = (node: SyntaxNode, setsStatus: boolean): void => {
    const words = wordsOf(node);
    if (words) commands.push({ words, setsStatus });
    const passing = setsStatus && !words ? statusFrom(node) : new Set();
    forEachChild(node, (child) => walk(child, passing?.has(child) ?? true));
    if (node.type === "Command") for (const inner of scriptsOf(node)) walk(parse(inner), false);
  };
  walk(parse(script), true);
  return commands;
}

function wordsOf(node: SyntaxNode): string[] | undefined {
  if (node.type === "TestCommand") return ["[["];
  if (node.type === "ArithmeticCommand") return ["(("];
  if (node.type === "Negation") return ["!"];
  if (node.type !== "Command") return undefined;
  const words = node.name ? [node.name, ...node.args] : [];
  return words.map((word) => (word.type === "Word" ? word.value : word.text));
}

/** The children whose failure is the node's own, or undefined for all of them. */
function statusFrom(node: SyntaxNode): Set<SyntaxNode> | undefined {
  if (node.type === "Script" || node.type === "CompoundList")
    return new Set(node.commands.slice(-1));
  if (node.type === "Pipeline") return new Set([...node.prefixes, ...node.commands.slice(-1)]);
  if (node.type !== "AndOr") return undefined;
  return new Set(node.commands.slice(node.operators.lastIndexOf("||") + 1));
}

/** What a command hands to a shell, as an argument or as its input. */
function scriptsOf(command: Command): string[] {
  const words = wordsOf(command) ?? [];
  const shell = words.findIndex((word) => SHELL.test(basename(word)));
  if (shell === -1) return [];
  const inputs = command.redirects.flatMap((redirect) => {
    if (redirect.type === "HereDoc") return redirect.body.text;
    return redirect.type === "HereString" ? (redirect.target?.value ?? []) : [];
  });
  return [...words.slice(shell + 1).filter((word) => /\s/.test(word)), ...inputs];
}
