import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that has code among the bundles' `inputs`. */
export function licencesOf(inputs: readonly string[]): string {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );
  return [...new Set(folders)]
    .sort()
    .map(licenceIn)
    .join(`\n${"-".repeat(80)}\n\n`);
}

function licenceIn(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const manifest = JSON.parse(read("package.json")) as Record<
    "name" | "version" | "license",
    string
  >;
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${manifest.name} ${manifest.version}\n\n${file ? read(file).trim() : manifest.license}\n`;
}
