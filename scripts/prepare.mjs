// npm runs this after an install in a clone, and before it packs one.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// For a global install from Git, as pre-commit makes, npm leaves out the tools that the build needs.
const install =
  "npm ci --ignore-scripts --include=dev --global=false --prefix . --no-audit --no-fund";
const needed = existsSync("node_modules/esbuild") ? [] : [install];
for (const command of [...needed, "npm run build", "npm run build:types"])
  execSync(command, { stdio: ["ignore", 2, 2] });
