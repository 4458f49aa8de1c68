// Writes dist/types: the declarations that the public entries lead to, with relative paths between them.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path/posix";
import spawn from "cross-spawn";
import tsconfig from "../../tsconfig.json" with { type: "json" };

const [ALL, PUBLIC] = ["build/types", "dist/types"];
const paths: Partial<Record<string, string[]>> = tsconfig.compilerOptions.paths;

for (const folder of [ALL, PUBLIC]) rmSync(folder, { recursive: true, force: true });
if (spawn.sync("tsc", ["--project", "tsconfig.types.json"], { stdio: "inherit" }).status !== 0)
  process.exit(1);

const entries = Object.keys(paths).filter((name) => name.startsWith("planlint"));
const sources = new Set(entries.map((name) => join(paths[name]?.[0] ?? "")));
for (const source of sources) {
  const file = source.replace(/ts$/, "d.ts");
  const text = readFileSync(join(ALL, file), "utf8").replace(
    /(?<=(?:from |import[ (])")[^"]+/g,
    (name) => {
      const target = name.startsWith(".") ? join(dirname(source), name) : paths[name]?.[0];
      if (target === undefined) return name;
      sources.add(join(target));
      return `./${relative(dirname(source), target)}`;
    },
  );
  mkdirSync(dirname(join(PUBLIC, file)), { recursive: true });
  writeFileSync(join(PUBLIC, file), text);
}
// The files are CommonJS, and their types must say so for CommonJS projects to import them.
writeFileSync(join(PUBLIC, "package.json"), '{ "type": "commonjs" }\n');
