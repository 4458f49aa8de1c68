import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { builtins } from "#builtins";
import { findAction, runAction, runCheck, toReport } from "#commands";
import { Project } from "#config";
import type { Config } from "#config";
import type { Diagnostic, Example, Pack } from "#kernel";

type Files = Readonly<Record<string, string>>;

/** `options` are those of `rule`. `staged` checks the index, and `setup` runs before `files` are written. */
export interface Scenario extends Pick<Example, "options" | "staged" | "setup"> {
  /** Text by path. */
  readonly files: Files;
  /** Runs this rule of the pack alone. By default, all of them run. */
  readonly rule?: string;
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly fix?: boolean;
  /** The files as they were committed. The change rules then run from these to `files`. */
  readonly before?: Files | undefined;
}

export interface PackRun {
  /** Those of the pack's rules, and those about unreadable files. */
  readonly diagnostics: readonly Diagnostic[];
  /** The paths that were checked. */
  readonly checked: readonly string[];
  /** The files as they are after the run. */
  readonly files: Files;
}

/** Lints a scratch folder with one pack. The built-in packs claim files there, but stay silent. */
export async function runPack(pack: Pack, scenario: Scenario): Promise<PackRun> {
  const cwd = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "planlint-")));
  try {
    const { before, staged, fix } = scenario;
    if (before ?? staged) git(cwd, ["init"]);
    if (before) commitAndClear(cwd, before);
    // A config of its own keeps the folder from being governed by one above it.
    writeFiles(cwd, { ".planlintrc.json": "{}" });

    const project = projectWith(pack, await configOf(pack, scenario, cwd), cwd);
    for (const [id, args] of scenario.setup ?? []) {
      const action = findAction(await project.configAt(cwd), "actions", id);
      await runAction(project, action, args, { now: new Date(2026, 2, 2, 12) });
    }
    writeFiles(cwd, scenario.files);
    if (staged) git(cwd, ["add", "--all", "--", ".", ":!.planlintrc.json"]);
    const since = before && !staged ? "HEAD" : undefined;
    const report = toReport(await runCheck(project, { fix, since, staged: staged && !fix }));
    const read = (path: string) => [path, fs.readFileSync(join(cwd, path), "utf8")] as const;
    return {
      diagnostics: report.diagnostics,
      checked: report.files.map(({ path }) => path),
      files: Object.fromEntries(Object.keys(scenario.files).map(read)),
    };
  } finally {
    fs.rmSync(cwd, { recursive: true, force: true });
  }
}

/** A project in which `pack` is on beside the built-in packs, or in place of the one of its name. */
export function projectWith(pack: Pack, config: Config = {}, cwd = tmpdir()): Project {
  const packs = new Map([...builtins.packs].filter(([name]) => name !== pack.name));
  const presets = new Map([["tested", { ...config, plugins: [...packs.keys(), pack] }]]);
  return Project.open({ ...builtins, packs, presets }, { cwd, preset: "tested" });
}

async function configOf(pack: Pack, scenario: Scenario, cwd: string): Promise<Config> {
  const { rule, options = {}, settings = {} } = scenario;
  const rules: Record<string, NonNullable<Config["rules"]>[string]> = {};
  const config = await projectWith(pack, {}, cwd).configAt();
  for (const known of config.rulesOf(() => true)) {
    if (rule !== undefined || known.pack !== pack.name) rules[known.id] = "off";
  }
  if (rule !== undefined) {
    // A severity that is set would hide that some of the rule's reports only warn.
    const isOff = config.catalog.rule(`${pack.name}/${rule}`)?.severity === "off";
    rules[`${pack.name}/${rule}`] = [isOff ? "error" : undefined, options];
  }
  return { rules, settings: { [pack.name]: settings } };
}

function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
}

function commitAndClear(cwd: string, files: Files): void {
  writeFiles(cwd, files);
  const identity = ["-c", "user.name=planlint", "-c", "user.email=planlint@example.com"];
  git(cwd, ["add", "--all"], [...identity, "commit", "--allow-empty", "--message=before"]);
  for (const path of Object.keys(files)) fs.rmSync(join(cwd, path));
}

function git(cwd: string, ...commands: string[][]): void {
  // Under a Git hook, the inherited GIT_* variables would aim these at the user's repository.
  const env = { PATH: process.env.PATH, HOME: cwd };
  for (const args of commands) execFileSync("git", args, { cwd, env, stdio: "pipe" });
}
