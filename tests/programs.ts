// Other people's programs, for the slow suites.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./sandbox.ts";

/** Installs a package with micromamba, once, and gives the folder that holds it. */
export function fromCondaForge(name, ...flags) {
  const folder = join(
    ROOT,
    "node_modules/.cache/planlint-programs",
    [name, ...flags].join("").replace(/\W/g, "-"),
  );
  if (!existsSync(join(folder, "conda-meta/history")))
    execFileSync(
      "micromamba",
      ["create", "--yes", "--channel", "conda-forge", "--prefix", folder, ...flags, name],
      { stdio: "pipe" },
    );
  return folder;
}

/** The same command, in a network namespace that has only loopback. */
export function isolated(command) {
  return [
    "unshare",
    "--user",
    "--map-root-user",
    "--net",
    "sh",
    "-c",
    'ip link set lo up && exec "$@"',
    "sh",
    ...command,
  ];
}
