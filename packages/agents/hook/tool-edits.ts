// Turns a call of a host's editing tool into what it does to each file.
import { resolve } from "node:path";
import { groupBy, isRecord, UsageError } from "#kernel";
import type { Host } from "../hosts.ts";
import { applyHunks, parsePatch, reversed } from "./patch.ts";
import type { FilePatch } from "./patch.ts";
import { nativePath } from "./payload.ts";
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
  /** What the text may have been before. A new file has no past. */
  readonly undo?: ((text: string) => string[]) | undefined;
}

/** What each host calls its tools. */
const WRITE = /^(?:write|write_file|create|create_file|fs_write)$/i;
const EDIT = /^(?:edit|multiedit|replace|str_?replace|replace_string_in_file)$/i;
const EDIT_SEVERAL = /^multi_replace_string_in_file$/;
const APPEND = /^fs_append$/;
const DELETE = /^delete(?:_file)?$/i;
const PATCH = /^(?:apply_)?patch$/;
/** A model works out the result of these, so it cannot be known beforehand. */
const UNFORESEEABLE = /^(?:insert_edit_into_file|editFiles)$/;
const SHELL =
  /^(?:bash|powershell|shell|run_shell_command|run_in_terminal|execute_(?:bash|pwsh))$/i;

export function toolEdits(
  payload: Payload,
  cwd: string,
  { matchesLoosely = false }: Host,
): ToolEdit[] {
  const tool = payload.text("tool_name");
  const shell = shellCallOf(payload, cwd);
  if (shell) {
    const { script } = shell;
    const folder = script.includes("*** Begin Patch")
      ? folderOfPatch(script, shell.folder)
      : undefined;
    return folder === undefined ? [] : patchEdits(script, folder);
  }
  if (UNFORESEEABLE.test(tool))
    throw new UsageError(
      `It cannot tell what the tool ${tool} writes.`,
      "Such edits are checked when the agent stops.",
    );
  if (![WRITE, EDIT, EDIT_SEVERAL, APPEND, DELETE, PATCH].some((names) => names.test(tool)))
    return [];

  // Copilot sends a patch as an Edit whose input is the patch itself.
  const given = payload.any("tool_input");
  if (typeof given === "string" && given.includes("*** Begin Patch"))
    return patchEdits(withNewlines(given), cwd);
  const input = payload.mapping("tool_input");
  if (PATCH.test(tool) || typeof input.any("input") === "string")
    return patchEdits(withNewlines(input.text("command", "patchText", "input")), cwd);

  const fileOf = (part: Payload) =>
    resolve(cwd, part.path("file_path", "path", "filePath", "targetFile"));
  const replacing = (
    file: string,
    edits: readonly Payload[],
    undo?: ToolEdit["undo"],
  ): ToolEdit => {
    const replacements = edits.map((edit) => ({ ...replacementOf(edit), loosely: matchesLoosely }));
    return {
      file,
      destination: file,
      apply: (text) => replace(text, replacements),
      undo: undo ?? ((text) => unreplace(text, replacements)),
    };
  };
  if (EDIT_SEVERAL.test(tool))
    return [...groupBy(input.mappings("replacements"), fileOf)].map(([file, edits]) =>
      replacing(file, edits),
    );

  const file = fileOf(input);
  const places = { file, destination: file };
  if (DELETE.test(tool)) return [{ ...places, apply: () => null }];
  if (APPEND.test(tool)) {
    const more = withNewlines(input.text("text"));
    return [
      {
        ...places,
        apply: (text) => text.replace(/(?<=[^\n])$/, "\n") + more,
        undo: (text) => (text.endsWith(more) ? [text.slice(0, -more.length)] : []),
      },
    ];
  }
  const response = payload.any("tool_response");
  const original = isRecord(response) ? response.originalFile : undefined;
  const known = typeof original === "string" ? () => [original] : undefined;
  if (WRITE.test(tool)) {
    const content = input.text("content", "file_text", "contents", "text");
    // Claude Code says so where the file is new. Otherwise an unknown past is taken to be HEAD's.
    const isNew = isRecord(response) && response.type === "create";
    return [{ ...places, apply: () => content, undo: isNew ? undefined : (known ?? (() => [])) }];
  }

  const edits =
    input.any("edits") === undefined && tool !== "MultiEdit" ? [input] : input.mappings("edits");
  return [replacing(file, edits, known)];
}

/** Undefined for a call of any other tool. */
export function shellCallOf(payload: Payload, cwd: string) {
  if (!SHELL.test(payload.text("tool_name"))) return undefined;
  const input = payload.mapping("tool_input");
  const folder =
    input.any("dir_path") ??
    input.any("workdir") ??
    input.any("working_directory") ??
    input.any("cwd");
  const script = withNewlines(input.text("command"));
  return { script, folder: typeof folder === "string" ? resolve(cwd, nativePath(folder)) : cwd };
}

function replacementOf(input: Payload): Replacement {
  return {
    from: withNewlines(input.text("old_string", "old_str", "oldString", "oldStr")),
    to: withNewlines(input.text("new_string", "new_str", "newString", "newStr")),
    all: ["replace_all", "allow_multiple", "replaceAll"].some((key) => input.any(key) === true),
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
  const places = {
    file: resolve(cwd, nativePath(path)),
    destination: resolve(cwd, nativePath(moveTo)),
  };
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
