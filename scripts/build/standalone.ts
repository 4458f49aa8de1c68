// Builds one executable with Bun. Its argument names another platform, such as windows-x64 or darwin-arm64.
import spawn from "cross-spawn";
import { bundle } from "./one-file.ts";

const [, , platform] = process.argv;
const outfile = platform === undefined ? "build/planlint" : `build/${platform}/planlint`;
await bundle("build/standalone.cjs");

const flags = [
  ...["--compile", "--bytecode", "--minify", "--keep-names", "--external=typescript"],
  // A project's .env and bunfig.toml are not planlint's to load. Its package.json says how its packs resolve.
  ...[
    "--no-compile-autoload-dotenv",
    "--no-compile-autoload-bunfig",
    "--compile-autoload-package-json",
  ],
  ...(platform === undefined ? [] : [`--target=bun-${platform}`]),
];
// The executable is a copy of the Bun that builds it. Bun's own build needs no other libraries, and a distribution's may.
const bun = ["--yes", "bun@1.5", "build", ...flags, "build/standalone.cjs", `--outfile=${outfile}`];
process.exitCode = spawn.sync("npx", bun, { stdio: "inherit" }).status ?? 1;
