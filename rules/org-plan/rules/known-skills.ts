import { defineRule, memoize, suggest } from "planlint/authoring";
import type { Workspace } from "planlint/authoring";
import { milestone } from "../examples.ts";
import { propertiesOf } from "../model.ts";

const FOLDERS = [".agents/skills", ".claude/skills", ".codex/skills", "skills"];
const files = { ".agents/skills/testing/SKILL.md": "# Testing\n" };

export const knownSkills = defineRule({
  summary: "Where the workspace has a catalogue of skills, it has each that a milestone lists.",
  why: "An executor stops without working if it cannot load a skill. The catalogue is each `NAME/SKILL.md` in `.agents/skills`, `.claude/skills`, `.codex/skills`, `skills` or `plugins/*/skills`.",
  documents: "org-plan",
  severity: "warn",
  options: {
    installed: {
      type: "array",
      items: { type: "string" },
      default: [],
      description: "Skills, or whole plugins, that are installed outside the workspace.",
    },
  },
  examples: {
    invalid: { text: milestone("TODO", ":SKILLS: $testing $tetsing"), files },
    reports: ["3:19-3:27 warning: The workspace has no skill $tetsing."],
    valid: [
      milestone("TODO", ":SKILLS: $sql"),
      {
        text: milestone("TODO", ":SKILLS: $team:testing $db:sql"),
        files,
        options: { installed: ["db"] },
      },
    ],
  },
  create: ({ workspace, options, report }) => ({
    Milestone(item) {
      const value = propertiesOf(item, "SKILLS")[0]?.value;
      const catalogue = catalogueOf(workspace);
      if (!value || item.state === "DONE" || catalogue.size === 0) return;
      for (const { 0: reference, 1: name = "", index } of value.text.matchAll(/\$([\w.:-]+)/g)) {
        const [plugin = "", own = plugin] = name.split(":");
        const isInstalled = [name, plugin].some((each) => options.installed.includes(each));
        if (isInstalled || catalogue.has(name) || catalogue.has(own)) continue;
        report({
          range: [value.range[0] + index, value.range[0] + index + reference.length],
          message: `The workspace has no skill ${reference}.`,
          hint: `${suggest(own, catalogue)} If it is installed elsewhere, list it in this rule's option "installed".`,
        });
      }
    },
  }),
});

const catalogueOf = memoize((workspace: Workspace): ReadonlySet<string> => {
  const plugins = workspace.list("plugins").map((name) => `plugins/${name}/skills`);
  const names = [...FOLDERS, ...plugins].flatMap((folder) =>
    workspace.list(folder).flatMap((name) => {
      const text = workspace.read(`${folder}/${name}/SKILL.md`);
      return text === undefined ? [] : [name, /^name: *["']?([\w.:-]+)/m.exec(text)?.[1] ?? name];
    }),
  );
  // The skills that "planlint guide" writes do not make a catalogue by themselves.
  return new Set(names.every((name) => name.startsWith("planlint-")) ? [] : names);
});
