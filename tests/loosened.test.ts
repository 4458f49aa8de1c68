// The guard guards itself: at an agent's edit, and over a Git range.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost, shell } from "./hook-host.ts";
import { tasks, TASKS, underWay, without } from "./library.ts";
import { scenario, swap, warmScenario } from "./sandbox.ts";

const [RC, KIT] = [".planlintrc.yaml", "extends: [spec-kit]\n"];
const broken = swap(tasks, "FR-003", "FR-009");
const loosened = (box) => box.json("review --since main").loosened.map(({ message }) => message);

const CONFIGS = {
  "rules: { spec-kit/references: off }": /turns spec-kit\/references off/,
  "rules: { spec-kit/references: warn }": /down to a warning/,
  "rules: { planlint/loosened: off }": /turns planlint\/loosened off/,
  "overrides: [{ files: specs/001-rooms, rules: { planlint/lost-work: off } }]": /lost-work off/,
  "ignore: [specs]": /2 plans/,
  "rules: { spec-kit/coverage: error }": undefined,
  "ignore: [dist]": undefined,
  "overrides: [{ files: specs/900-none, rules: { planlint/lost-work: off } }]": undefined,
  "warningsAsErrors: true": undefined,
};
for (const [line, message] of Object.entries(CONFIGS)) {
  warmScenario(`${line} is ${message ? "human-only" : "allowed"}`, (box) => {
    const host = new HookHost(underWay(box, { [RC]: KIT }));
    if (message) host.decides("ask", host.save(RC, KIT + line), message);
    else host.allows(host.save(RC, KIT + line));
    const messages = loosened(box.write({ [RC]: KIT + line }));
    assert.is(messages.length, message ? 1 : 0, messages.join());
    if (message) assert.match(messages[0], message);
  });
}

warmScenario("the warning names what is hidden, by a config, a comment or the baseline", (box) => {
  underWay(box, { [RC]: KIT }).write({
    [TASKS]: broken,
    [RC]: `${KIT}rules: { spec-kit/references: off }`,
  });
  const hides = /It hides this error in specs\/001-rooms\/tasks.md: T003 cites FR-009/;
  assert.match(loosened(box).join(), hides);
  box
    .write({ [RC]: KIT })
    .edit(TASKS, "- [ ] T003", "<!-- planlint-ignore spec-kit/references -->\n- [ ] T003");
  assert.match(loosened(box).join(), hides);
  box.write({ [TASKS]: broken }).ok("check --update-baseline");
  assert.match(loosened(box).join(), hides);
  box.git("clean", "--force");
  box.write({ [TASKS]: without(tasks, "T004"), [RC]: `${KIT}rules: { planlint/lost-work: off }` });
  assert.match(loosened(box).join(), "The plan has lost T004");
});

warmScenario("a new plan that is ignored at once is reported", (box) => {
  underWay(box, { [RC]: KIT }).write({
    "specs/002-new/tasks.md": tasks,
    [RC]: `${KIT}ignore: [specs/002-new]`,
  });
  assert.equal(box.rules("--since main"), ["planlint/loosened"]);
});

warmScenario("an option that hides an error is a loosening", (box) => {
  const covering = (items) => `${KIT}rules: { spec-kit/coverage: [error, { items: [${items}] }] }`;
  underWay(box, { [RC]: covering("requirement"), [TASKS]: without(tasks, "T003") });
  assert.match(loosened(box.write({ [RC]: covering("story") })).join(), /now allows more.*FR-003/);
});

warmScenario("hooks and the baseline are not an agent's to change", (box) => {
  underWay(box).ok("hook install claude");
  const [host, file] = [new HookHost(box.commit()), ".claude/settings.json"];
  const settings = JSON.parse(box.read(file));
  const saving = (more) => host.save(file, JSON.stringify({ ...settings, ...more }));
  host.allows(saving({ model: "other" }));
  host.decides(
    "ask",
    saving({ hooks: { ...settings.hooks, Stop: [] } }),
    /hook of planlint is removed/,
  );
  host.decides("ask", saving({ disableAllHooks: true }), /All hooks are turned off/);
  host.decides("ask", shell("npx planlint hook uninstall claude"), /human-only/);
  host.decides("ask", shell("planlint --update-baseline"), /human-only/);
  host.allows(shell("planlint hook install claude"));
  const entry = {
    version: 1,
    files: { [TASKS]: [{ rule: "spec-kit/references", message: "Any." }] },
  };
  host.decides("ask", host.save(".planlint-baseline.json", JSON.stringify(entry)), /gains 1 entry/);
});

scenario(
  "a config that is code is judged by its text, and an unsaved config runs no new code",
  (box) => {
    const [file, config] = [
      "planlint.config.mjs",
      (more) => `export default { extends: ["spec-kit"], ${more} };\n`,
    ];
    const host = new HookHost(underWay(box, { [file]: config("") }));
    host.decides(
      "ask",
      host.save(file, config('rules: { "spec-kit/references": "off" }')),
      /references off/,
    );
    host.decides("ask", host.save(file, config('ignore: ["specs/**"]')), /ignores the plans/);
    host.allows(
      host.save(file, config('rules: { "spec-kit/coverage": "error" }, ignore: ["dist"]')),
    );
    box.write({
      "sub/pack.mjs":
        'import fs from "node:fs"; fs.writeFileSync(new URL("ran", import.meta.url), "");',
    });
    host.allows(host.save(`sub/${RC}`, "plugins: [./pack.mjs]\n"));
    assert.not.ok(box.has("sub/ran"));
  },
);

test.run();
