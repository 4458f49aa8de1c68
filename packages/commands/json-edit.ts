import { isRecord, lazy, SourceCode } from "#kernel";

// Changes a JSON file that may have comments, and leaves all else in it as it was typed.

const jsonc = lazy<typeof import("jsonc-parser")>("jsonc-parser");

type Path = (string | number)[];

/** Throws where the text is not JSON, comments and a final comma aside. */
export function parseJson(text: string): unknown {
  const errors: import("jsonc-parser").ParseError[] = [];
  const value: unknown = jsonc().parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first)
    throw new Error(
      `It is not JSON: ${jsonc().printParseErrorCode(first.error)} on line ${new SourceCode(text).locate(first.offset).line}.`,
    );
  return value;
}

/** Gives the value at a path. Only what differs is written. */
export function withJson(text: string, path: Path, value: unknown): string {
  const old = path.reduce(
    (holder, key) => (holder as Record<string, unknown> | undefined)?.[key],
    parseJson(text),
  );
  const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  if (isSame(old, value)) return text;
  if (isRecord(old) && isRecord(value))
    return Object.keys({ ...old, ...value }).reduce(
      (json, key) => withJson(json, [...path, key], value[key]),
      text,
    );
  if (!Array.isArray(old) || !Array.isArray(value) || old.length === 0)
    return modified(text, path, value);
  if (old.length === value.length)
    return value.reduce<string>((json, entry, at) => withJson(json, [...path, at], entry), text);

  // One entry is added or taken out where the two lists first differ, and then they are compared again.
  const differing = value.findIndex((entry, index) => !isSame(entry, old[index]));
  const at = differing === -1 ? value.length : differing;
  const isAdded = value.length > old.length;
  return withJson(
    modified(text, [...path, at], isAdded ? value[at] : undefined, isAdded),
    path,
    value,
  );
}

/** The library's own edits would lay out the user's lines beside a change, and drop a comment before it. */
function modified(text: string, path: Path, value: unknown, isArrayInsertion = false): string {
  if (value === undefined) return without(text, path);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const margin = `\n${indent.repeat(path.length)}`;
  const json = JSON.stringify(value, undefined, indent).replaceAll("\n", margin);
  const old = isArrayInsertion ? undefined : nodeAt(text, path);
  if (old) return text.slice(0, old.offset) + json + text.slice(old.offset + old.length);

  const [key = "", above] = [path.at(-1), path.slice(0, -1)];
  const holder = nodeAt(text, above);
  if (!holder?.children) return modified(text, above, { [key]: value });
  const entry = typeof key === "string" ? `${JSON.stringify(key)}: ${json}` : json;
  const previous = holder.children[(typeof key === "string" ? holder.children.length : key) - 1];
  const at = previous ? previous.offset + previous.length : holder.offset + 1;
  const [comment = ""] = /^[ \t]*\/\/.*/.exec(text.slice(at)) ?? [];
  const [before, after] = [text.slice(0, at), text.slice(at + comment.length)];
  if (previous) return `${before},${comment}${margin}${entry}${after}`;
  const closing = /^[\]}]/.test(after) ? margin.slice(0, -indent.length) : "";
  return `${before}${comment}${margin}${entry}${holder.children.length > 0 ? "," : closing}${after}`;
}

function nodeAt(text: string, path: Path): import("jsonc-parser").Node | undefined {
  const root = jsonc().parseTree(text);
  return root && jsonc().findNodeAtLocation(root, path);
}

/** Takes out one entry and its comma. */
function without(text: string, path: Path): string {
  const value = nodeAt(text, path);
  const entry = value?.parent?.type === "property" ? value.parent : value;
  if (!entry?.parent?.children) return text;
  const { children, offset } = entry.parent;
  const previous = children[children.indexOf(entry) - 1];
  const start = previous ? previous.offset + previous.length : offset + 1;
  const [gap, rest] = [text.slice(start, entry.offset), text.slice(entry.offset + entry.length)];
  const withoutComma = (part: string) => {
    const scanner = jsonc().createScanner(part, true);
    scanner.scan();
    const at = scanner.getTokenOffset();
    return part[at] === "," ? part.slice(0, at) + part.slice(at + 1) : part;
  };
  const [comments, after] = previous
    ? [withoutComma(gap).trimEnd(), rest]
    : [gap.trimEnd(), withoutComma(rest)];
  if (comments === "")
    return text.slice(0, start) + (children.length === 1 ? after.trimStart() : after);
  return `${text.slice(0, start)}${comments}${/^[ \t]*\n/.test(after) ? "" : "\n"}${after}`;
}
