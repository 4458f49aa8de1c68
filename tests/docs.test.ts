// Runs every console session of the docs, page by page, in a new Git repository.
// `<!-- run: COMMAND -->` stands for what a reader would do by hand, and `…` for any output.
// A code block that starts with a comment such as `# file: a.yaml` is saved as that file.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CLI, ROOT, scenario } from "./sandbox.ts";

const STEP =
  /^<!-- run: (.*) -->$|^```console\n([^]*?)^```$|^```\w+\n((?:#|\/\/|<!--) file: (\S+).*\n[^]*?)^```$/gm;
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function stepsOf(text) {
  return [...text.matchAll(STEP)].flatMap(([, hidden, session, content, file]) => {
    if (file)
      return {
        command: `mkdir -p ${dirname(file)}; cat > ${file} <<'FILE'\n${content}FILE`,
        shown: "",
      };
    if (hidden) return { command: hidden, shown: "" };
    return session
      .split(/^\$ /m)
      .slice(1)
      .map((step) => {
        const [, command, shown] = /^((?:.*\\\n)*.*)\n([^]*)/.exec(step);
        return { command, shown };
      });
  });
}

function assertShows(output, shown, command) {
  let at = 0;
  for (const piece of shown.split(/…|\n/).map((part) => part.trim())) {
    at = output.indexOf(piece, at);
    assert.ok(at !== -1, `${command}\ndid not show: ${piece}\nbut:\n${output}`);
  }
}

for (const page of pages) {
  const text = readFileSync(join(ROOT, page), "utf8");
  test(`the links of ${page} lead somewhere`, () => {
    const prose = text.replace(/^(`{3,})[^]*?^\1$/gm, "");
    const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    assert.equal(
      targets.filter((target) => !existsSync(join(ROOT, dirname(page), target))),
      [],
    );
  });

  const steps = stepsOf(text);
  if (steps.length === 0) continue;
  scenario(`the sessions of ${page} run as shown`, (box) => {
    box.write({
      ".gitconfig": "[user]\nname = ana\nemail = ana@example.com\n",
      "bin/planlint": `#!/bin/sh\nexec node "${CLI}" "$@"\n`,
    });
    chmodSync(box.path("bin/planlint"), 0o755);
    mkdirSync(box.path("node_modules"));
    symlinkSync(ROOT, box.path("node_modules/planlint"));
    box.git("init", "--initial-branch=main", "shop");

    const script = steps.map(({ command }) => `${command}\nprintf '\\0%s\\0' $?`).join("\n");
    const env = { ...box.env, PATH: `${box.path("bin")}:${box.env.PATH}`, ROOT };
    const results = execFileSync("bash", ["-c", `exec 2>&1\n${script}`], {
      cwd: box.path("shop"),
      env,
      encoding: "utf8",
    }).split("\0");
    for (const [index, { command, shown }] of steps.entries()) {
      const [output, status] = results.slice(2 * index);
      assert.ok(status === "0" || (status === "1" && shown !== ""), `${command}\n${output}`);
      assertShows(output, shown, command);
    }
  });
}

test.run();
