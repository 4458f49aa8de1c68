// A scratch folder, with real Git and the built command line to run in it.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { runWarm } from "./warm-cli.cjs";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.cjs");

export class Sandbox {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "planlint-test-")));
  env = { PATH: process.env.PATH, HOME: this.root };

  /** A `warm` sandbox starts a process only for a command that has `env` or `node` options. */
  constructor({ warm = false } = {}) {
    this.warm = warm;
  }

  path(file = ".") {
    return join(this.root, file);
  }

  read(file) {
    return fs.readFileSync(this.path(file), "utf8");
  }

  has(file) {
    return fs.existsSync(this.path(file));
  }

  write(files) {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(this.path(file)), { recursive: true });
      fs.writeFileSync(this.path(file), content);
    }
    return this;
  }

  edit(file, from, to) {
    return this.write({ [file]: swap(this.read(file), from, to) });
  }

  copy(name, to = ".") {
    fs.cpSync(join(ROOT, "fixtures", name), this.path(to), { recursive: true });
    return this;
  }

  /** Every file's text by its path, to show that a refusal changed nothing. */
  snapshot() {
    const paths = fs.readdirSync(this.root, { recursive: true }).sort();
    const isFile = (path) => fs.lstatSync(this.path(path)).isFile();
    return paths.map((path) => [path, isFile(path) && this.read(path)]);
  }

  git(...args) {
    const identity = ["-c", "user.name=tester", "-c", "user.email=tester@example.com"];
    const options = { cwd: this.root, env: this.env, encoding: "utf8", stdio: "pipe" };
    return execFileSync("git", [...identity, ...args], options);
  }

  commit() {
    if (!this.has(".git")) this.git("init", "--initial-branch=main");
    this.git("add", "--all");
    this.git("commit", "--allow-empty", "--message=save");
    return this;
  }

  /** `args` is a list, or words with one space between them. */
  run(args, { cwd = ".", input, env, node = [] } = {}) {
    const options = { cwd: this.path(cwd), input, env: { ...this.env, ...env }, encoding: "utf8" };
    if (this.warm && !env && node.length === 0) return runWarm(wordsOf(args), options);
    const all = [...node, CLI, ...wordsOf(args)];
    return spawnSync(process.execPath, all, { ...options, maxBuffer: Infinity, timeout: 60_000 });
  }

  /** Does not wait. Resolves to the exit status. */
  start(args, node = []) {
    const all = [...node, CLI, ...wordsOf(args)];
    return new Promise((done) => {
      execFile(process.execPath, all, { cwd: this.root, env: this.env }, (e) => done(e?.code ?? 0));
    });
  }

  /** Asserts the exit status and that no stack trace was shown. Gives the standard output. */
  exits(status, args, options) {
    return this.ended(status, args, options).stdout;
  }

  ok(args, options) {
    return this.exits(0, args, options);
  }

  json(args, options) {
    return JSON.parse(this.ok([...wordsOf(args), "--format", "json"], options));
  }

  /** Asserts a failure whose message matches, and after which every file is as it was. */
  fails(status, args, pattern, options) {
    const before = this.snapshot();
    assert.match(this.ended(status, args, options).stderr, pattern);
    assert.equal(this.snapshot(), before);
  }

  check(args = [], options) {
    const { stdout, stderr, status } = this.run(
      ["check", "--format=json", ...wordsOf(args)],
      options,
    );
    assert.ok(status === 0 || status === 1, stderr);
    const report = JSON.parse(stdout);
    assert.is(status, report.summary.errors > 0 ? 1 : 0);
    return report;
  }

  /** The rule of each diagnostic. */
  rules(args, options) {
    return this.check(args, options).diagnostics.map(({ rule }) => rule);
  }

  checked(args, options) {
    return this.check(args, options).files.map(({ path }) => path);
  }

  ended(status, args, options) {
    const result = this.run(args, options);
    assert.is(
      result.status,
      status,
      `${args}: exit ${result.status}\n${result.stderr}${result.stdout}`,
    );
    assert.not.match(result.stderr, /\n\s+at |fault in planlint/);
    return result;
  }

  remove() {
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}

function wordsOf(args) {
  return typeof args === "string" ? args.split(" ") : args;
}

/** A uvu test that gets a sandbox of its own. */
export function scenario(name, body, options) {
  test(name, async () => {
    const box = new Sandbox(options);
    try {
      await body(box);
    } finally {
      box.remove();
    }
  });
}

/** The same for a test of many short commands, whose subject is not the process or its config. */
export function warmScenario(name, body) {
  scenario(name, body, { warm: true });
}

export function fixture(path) {
  return fs.readFileSync(join(ROOT, "fixtures", path), "utf8");
}

/** Replaces text, and fails where there is nothing to replace. */
export function swap(text, from, to) {
  const changed = text.replace(from, () => to);
  assert.is.not(changed, text, `nothing matches ${from}`);
  return changed;
}

export function lineOf(text, part) {
  assert.ok(text.includes(part), `no line has ${part}`);
  return text.slice(0, text.indexOf(part)).split("\n").length;
}
