// Packages the VS Code extension as build/planlint.vsix.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { bundle } from "./one-file.ts";

const FOLDER = "build/vscode";
rmSync(FOLDER, { recursive: true, force: true });
await bundle(`${FOLDER}/server.cjs`);
await build({
  entryPoints: ["packages/vscode/extension.ts"],
  outfile: `${FOLDER}/extension.cjs`,
  bundle: true,
  platform: "node",
  format: "cjs",
  external: ["vscode"],
});

const own = JSON.parse(readFileSync("packages/vscode/manifest.json", "utf8")) as object;
const { version, license } = manifest;
writeFileSync(`${FOLDER}/package.json`, JSON.stringify({ ...own, version, license }));
copyFileSync("packages/vscode/README.md", `${FOLDER}/README.md`);
copyFileSync("LICENSE", `${FOLDER}/LICENSE`);
await createVSIX({
  cwd: FOLDER,
  packagePath: resolve("build/planlint.vsix"),
  dependencies: false,
  allowMissingRepository: true,
});
