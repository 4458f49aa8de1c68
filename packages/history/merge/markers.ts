// Reads the two sides back from a file with conflict markers. Edits outside the markers are in both.

/** For each marker, the parts that it may end, and the part that it starts. */
const PARTS: Readonly<Record<string, readonly [ends: string[], starts: string]>> = {
  "<": [["both"], "ours"],
  "|": [["ours"], "base"],
  "=": [["ours", "base"], "theirs"],
  ">": [["theirs"], "both"],
};

/** @param size How many signs a marker has. */
export function hasMarkers(text: string, size = 7): boolean {
  return new RegExp(`^\uFEFF?(?:<{${size}}|>{${size}}) `, "m").test(text);
}

/** Undefined where the markers are not in their order, so that a line's side is in doubt. */
export function readMarked(text: string, size = 7) {
  const pattern = new RegExp(
    String.raw`^\uFEFF?(?:([<|>])\1{${size - 1}}(?: (.*))?|={${size}})\r?\n?$`,
  );
  const sides = { ours: "", theirs: "" };
  const labels = { ours: "", theirs: "" };
  let part = "both";
  for (const line of text.split(/(?<=\n)/)) {
    const [marker, sign = "=", label = ""] = pattern.exec(line) ?? [];
    // Outside a conflict, equals signs underline a heading.
    if (marker === undefined || (sign === "=" && part === "both")) {
      if (part === "both" || part === "ours") sides.ours += line;
      if (part === "both" || part === "theirs") sides.theirs += line;
      continue;
    }
    const [ends = [], starts = ""] = PARTS[sign] ?? [];
    if (!ends.includes(part)) return undefined;
    if (sign === "<") labels.ours = label;
    if (sign === ">") labels.theirs = label;
    part = starts;
  }
  return part === "both" ? { ...sides, labels } : undefined;
}
