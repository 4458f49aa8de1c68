// Turns a call of a host's editing tool into what it does to each file.
import { resolve } from "node:path";
import { groupBy, isRecord, UsageError } from "#kernel";
import { applyHunks, parsePatch, reversed } from "./patch.ts";
import { nativePath } from "./payload.ts";
import type { Call, Payload } from "./payload.ts";
import { replace, unreplace } from "./replacement.ts";
import { placedCommands, shellCallOf } from "./shell.ts";

/** All text here has `\n` line ends. */
export interface ToolEdit {
  /** Absolute. */
  readonly file: string;
  /** The same, unless the file is moved. */
  readonly destination: string;
  /** The new text, `null` for a deletion, or undefined where the tool will refuse by itself. */
  readonly apply: (text: string) => string | null | undefined;
  /** What the text may have been before. A new file has no past. */
  readonly undo?: ((text: string) => string[]) | undefined;
}

type Effect = Pick<ToolEdit, "apply" | "undo">;

const PATCH_START = "*** Begin Patch";

/** What each host calls its tools. */
const WRITE = /^(?:write|write_file|create|create_file|fs_write)$/i;
const EDIT = /^(?:edit|multiedit|replace|str_?replace|replace_string_in_file)$/i;
const EDIT_SEVERAL = /^multi_replace_string_in_file$/;
const APPEND = /^fs_append$/;
const DELETE = /^delete(?:_file)?$/i;
const PATCH = /^(?:apply_)?patch$/;
/** A model works out the result of these, so it cannot be known beforehand. */
const UNFORESEEABLE = /^(?:insert_edit_into_file|editFiles)$/;

export function toolEdits(call: Call): ToolEdit[] {
  const { payload, project } = call;
  const shell = shellCallOf(call);
  if (shell) return editsInShell(shell.script, shell.folder);
  const tool = payload.text("tool_name");
  if (UNFORESEEABLE.test(tool)) {
    const hint = "Such edits are checked when the agent stops.";
    throw new UsageError(`It cannot tell what the tool ${tool} writes.`, hint);
  }
  if (![WRITE, EDIT, EDIT_SEVERAL, APPEND, DELETE, PATCH].some((names) => names.test(tool)))
    return [];

  // Copilot sends a patch as an Edit whose input is the patch itself.
  const given = payload.any("tool_input");
  if (typeof given === "string" && given.includes(PATCH_START))
    return patchEdits(payload.lines("tool_input"), project.cwd);
  const input = payload.mapping("tool_input");
  if (PATCH.test(tool) || typeof input.any("input") === "string")
    return patchEdits(input.lines("command", "patchText", "input"), project.cwd);

  const fileOf = (part: Payload) =>
    resolve(project.cwd, nativePath(part.text("file_path", "path", "filePath", "targetFile")));
  if (EDIT_SEVERAL.test(tool)) {
    const byFile = [...groupBy(input.mappings("replacements"), fileOf)];
    return byFile.map(([file, edits]) => ({ file, destination: file, ...replacing(edits, call) }));
  }
  const file = fileOf(input);
  return [{ file, destination: file, ...effectOf(tool, input, call) }];
}

/** What a tool does to the one file that it names. */
function effectOf(tool: string, input: Payload, call: Call): Effect {
  if (DELETE.test(tool)) return { apply: () => null };
  if (APPEND.test(tool)) {
    const more = input.lines("text");
    return {
      apply: (text) => text.replace(/(?<=[^\n])$/, "\n") + more,
      undo: (text) => (text.endsWith(more) ? [text.slice(0, -more.length)] : []),
    };
  }
  const response = call.payload.any("tool_response");
  const { originalFile, type } = isRecord(response) ? response : {};
  const known = typeof originalFile === "string" ? () => [originalFile] : undefined;
  if (WRITE.test(tool)) {
    const content = input.text("content", "file_text", "contents", "text");
    // Claude Code says so where the file is new. Otherwise an unknown past is taken to be HEAD's.
    return { apply: () => content, undo: type === "create" ? undefined : (known ?? (() => [])) };
  }
  const isOne = input.any("edits") === undefined && tool !== "MultiEdit";
  const { apply, undo } = replacing(isOne ? [input] : input.mappings("edits"), call);
  return { apply, undo: known ?? undo };
}

function replacing(edits: readonly Payload[], { host }: Call): Effect {
  const replacements = edits.map((edit) => ({
    from: edit.lines("old_string", "old_str", "oldString", "oldStr"),
    to: edit.lines("new_string", "new_str", "newString", "newStr"),
    all: ["replace_all", "allow_multiple", "replaceAll"].some((key) => edit.any(key) === true),
    loosely: host.matchesLoosely,
  }));
  return {
    apply: (text) => replace(text, replacements),
    undo: (text) => unreplace(text, replacements),
  };
}

/** Codex also takes a patch from the shell, perhaps after a `cd`. */
function editsInShell(script: string, cwd: string): ToolEdit[] {
  const commands = script.includes(PATCH_START) ? placedCommands(script, cwd, ["apply_patch"]) : [];
  const patching = commands.find(({ words }) => words[0] === "apply_patch");
  return patching ? patchEdits(script, patching.folder) : [];
}

function patchEdits(command: string, cwd: string): ToolEdit[] {
  const absolute = (path: string) => resolve(cwd, nativePath(path));
  return parsePatch(command).map(({ kind, path, moveTo = path, hunks }) => {
    const places = { file: absolute(path), destination: absolute(moveTo) };
    if (kind === "Delete") return { ...places, apply: () => null };
    if (kind === "Add") return { ...places, apply: () => applyHunks("", hunks) };
    return {
      ...places,
      apply: (text) => applyHunks(text, hunks),
      undo: (text) => [applyHunks(text, hunks.map(reversed)) ?? []].flat(),
    };
  });
}
