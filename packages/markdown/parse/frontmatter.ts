import { isRecord } from "#kernel";
import type { Range, SourceCode, TextEdit } from "#kernel";
import { parseYaml } from "#schema";
import type { KeyPath } from "#schema";
import { yamlScalar } from "../escape.ts";
import type { Frontmatter } from "../nodes.ts";
import { placesOf } from "./yaml-places.ts";
import type { Place } from "./yaml-places.ts";

const OPENER = /^\s*?(?<![^\n])(---)[ \t]*(?:\n|$)/d;
const CLOSER = /^(?:---|\.\.\.)[ \t]*$/gm;
const QUOTING_HINT =
  'Indent with spaces, give each key once, and put a value in double quotes if it has ": " or starts with a symbol.';

/** Two versions of a document are read one after the other, and mostly have the same frontmatter. */
let latest: { yaml: string; result: ReturnType<typeof parseYaml> } | undefined;

export function readFrontmatter(source: SourceCode): Frontmatter | undefined {
  const { text } = source;
  const opener = OPENER.exec(text);
  const fence = opener?.indices?.[1];
  if (!opener || !fence) return undefined;

  const start = opener[0].length;
  CLOSER.lastIndex = start;
  const closer = CLOSER.exec(text);
  const yaml = text.slice(start, closer?.index ?? start);
  if (latest?.yaml !== yaml) latest = { yaml, result: parseYaml(yaml) };
  const { result } = latest;
  const range: Range = [fence[0], closer ? closer.index + closer[0].length : fence[1]];

  // Without its own closing line, frontmatter runs on to a rule somewhere in the body.
  if (!closer || ("error" in result && /\n\n#{1,6} \S/.test(yaml))) {
    const hint = "Add a line with --- after the last key.";
    return broken(fence, { range: fence, message: "The frontmatter is never closed.", hint });
  }
  if ("error" in result) {
    const at = Math.min(start + result.offset, closer.index - 1);
    const message = `The frontmatter is not valid YAML: ${result.error}.`;
    return broken(range, { range: [at, source.lineAt(at).range[1]], message, hint: QUOTING_HINT });
  }
  const data = result.value ?? {};
  if (!isRecord(data)) {
    const hint = 'Write one "key: value" on each line, with a space after the colon.';
    return broken(range, { range: fence, message: "The frontmatter is not a mapping.", hint });
  }

  let places: Place | undefined;
  const root = () => (places ??= placesOf(result.events, text, start));
  return {
    range,
    data,
    error: undefined,
    locate: (...path) => ({ range: locate(root(), path) ?? fence }),
    set: (key, value) => set(source, root(), closer.index, key, value),
  };
}

function broken(range: Range, error: NonNullable<Frontmatter["error"]>): Frontmatter {
  const set = () => {
    throw new Error(error.message);
  };
  return { range, data: {}, error, locate: () => error, set };
}

function locate(place: Place, [first, ...rest]: KeyPath): Range | undefined {
  const child = first === undefined ? undefined : place.children.get(String(first));
  if (!child) return undefined;
  return locate(child, rest) ?? (child.inline ? child.range : (child.key ?? child.range));
}

function set(source: SourceCode, root: Place, end: number, key: string, value: string): TextEdit {
  const scalar = yamlScalar(value);
  const place = root.children.get(key);
  if (place?.inline && place.range) return { range: place.range, text: scalar };
  if (place?.key) {
    const colon = source.text.indexOf(":", place.key[1]);
    return { range: [colon + 1, place.range?.[1] ?? colon + 1], text: ` ${scalar}` };
  }
  const indent = " ".repeat(root.range ? source.locate(root.range[0]).column - 1 : 0);
  return { range: [end, end], text: `${indent}${yamlScalar(key)}: ${scalar}\n` };
}
