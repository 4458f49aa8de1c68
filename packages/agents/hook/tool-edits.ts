// Turns a call of a host's editing tool into what it does to each file.
import { resolve } from "node:path";
import { isRecord } from "#kernel";
import { applyHunks, parsePatch, reversed } from "./patch.ts";
import type { FilePatch } from "./patch.ts";
import type { Payload } from "./payload.ts";
import { replace, unreplace } from "./replacement.ts";
import type { Replacement } from "./replacement.ts";
import { placedCommands } from "./shell.ts";

/** All text here has `\n` line ends. */
export interface ToolEdit {
  /** Absolute. */
  readonly file: string;
  /** The same, unless the file is moved. */
  readonly destination: string;
  /** The new text, `null` for a deletion, or undefined where the tool will refuse by itself. */
  apply(text: string): string | null | undefined;
  /** What the text may have been before. An edit that writes a whole file has no past. */
  undo?(text: string): string[];
}

export function toolEdits(payload: Payload, cwd: string): ToolEdit[] {
  const tool = payload.text("tool_name");
  if (tool === "apply_patch") return patchEdits(commandOf(payload), cwd);
  if (tool === "Bash") {
    const command = commandOf(payload);
    const folder = command.includes("*** Begin Patch") ? folderOfPatch(command, cwd) : undefined;
    return folder === undefined ? [] : patchEdits(command, folder);
  }
  if (!["Write", "Edit", "MultiEdit"].includes(tool)) return [];

  const input = payload.mapping("tool_input");
  const file = resolve(cwd, input.text("file_path"));
  if (tool === "Write") {
    const content = input.text("content");
    return [{ file, destination: file, apply: () => content }];
  }

  const replacements = (tool === "Edit" ? [input] : input.mappings("edits")).map(replacementOf);
  const response = payload.any("tool_response");
  const original = isRecord(response) ? response.originalFile : undefined;
  return [
    {
      file,
      destination: file,
      apply: (text) => replace(text, replacements),
      undo: (text) => (typeof original === "string" ? [original] : unreplace(text, replacements)),
    },
  ];
}

export function commandOf(payload: Payload): string {
  return withNewlines(payload.mapping("tool_input").text("command"));
}

function replacementOf(input: Payload): Replacement {
  return {
    from: withNewlines(input.text("old_string")),
    to: withNewlines(input.text("new_string")),
    all: input.any("replace_all") === true,
  };
}

/** Codex also takes a patch from the shell, perhaps after a `cd`. */
function folderOfPatch(script: string, cwd: string): string | undefined {
  const commands = placedCommands(script, cwd, ["apply_patch"]);
  return commands.find(({ words }) => words[0] === "apply_patch")?.folder;
}

function patchEdits(command: string, cwd: string): ToolEdit[] {
  return parsePatch(command).map((patch) => patchEdit(patch, cwd));
}

function patchEdit({ kind, path, moveTo = path, hunks }: FilePatch, cwd: string): ToolEdit {
  const places = { file: resolve(cwd, path), destination: resolve(cwd, moveTo) };
  if (kind === "Delete") return { ...places, apply: () => null };
  if (kind === "Add") return { ...places, apply: () => applyHunks("", hunks) };
  return {
    ...places,
    apply: (text) => applyHunks(text, hunks),
    undo: (text) => [applyHunks(text, hunks.map(reversed)) ?? []].flat(),
  };
}

function withNewlines(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
