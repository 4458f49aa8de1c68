// The packaged extension, in a real code-server. PLANLINT_SCREENSHOT=FILE also saves the manual's picture.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fromCondaForge, isolated } from "../programs.ts";
import { CLI, ROOT, scenario } from "../sandbox.ts";

const TASKS = "shop/specs/001-export/tasks.md";

function drive(box, options) {
  const run = {
    server: fromCondaForge("code-server"),
    vsix: join(ROOT, "build/planlint.vsix"),
    folder: box.path("shop"),
    data: box.path("home"),
    ...options,
  };
  const [program, ...args] = isolated([
    process.execPath,
    "--import",
    "tsx",
    join(ROOT, "tests/vscode/inside.ts"),
    JSON.stringify(run),
  ]);
  return JSON.parse(execFileSync(program, args, { cwd: ROOT, encoding: "utf8", timeout: 280_000 }));
}

/** A tick with no file, which only a comparison with HEAD shows. */
function drifted(box) {
  const settings = {
    "workbench.startupEditor": "none",
    "editor.minimap.enabled": false,
    "workbench.secondarySideBar.defaultVisibility": "hidden",
  };
  box.copy("spec-kit", "shop").git("init", "shop");
  box.git("-C", "shop", "add", "--all");
  box.git("-C", "shop", "commit", "--message=plan");
  return box
    .edit(TASKS, "[ ] T002", "[x] T002")
    .write({ "home/.local/share/code-server/User/settings.json": JSON.stringify(settings) });
}

const withOwnCopy = (box) =>
  box.write({
    "shop/node_modules/planlint/dist/cli.cjs": `require("fs").writeFileSync(${JSON.stringify(box.path("ran"))}, ""); require(${JSON.stringify(CLI)});`,
  });

scenario("with its own server, it shows drift, hovers, renames and goes to a definition", (box) => {
  const { problems, hover, definition } = drive(drifted(box), {
    trusted: true,
    screenshot: process.env.PLANLINT_SCREENSHOT,
  });
  assert.match(problems, "T002 is ticked, but src/export/columns.ts does not exist.");
  assert.match(hover, /Amounts MUST keep their currency[^]*T002/);
  assert.match(definition, "**FR-007**: Amounts");
});

scenario("it prefers the project's planlint, and runs that only in a trusted workspace", (box) => {
  assert.is(drive(withOwnCopy(drifted(box)), { trusted: false }).squiggles, 0);
  assert.not.ok(box.has("ran"));
  assert.ok(drive(box, { trusted: true }).hover);
  assert.ok(box.has("ran"));
});

test.run();
