import { posix } from "node:path";
import { defineTemplate } from "planlint/authoring";
import type { Pack, TemplateContext } from "planlint/authoring";
import { escapeHtml } from "planlint/markdown";
import { LAYOUTS } from "./folder.ts";
import { EXECUTION_SECTIONS, OUTCOME_SECTIONS } from "./records.ts";

/** In the folder that the plan has, or else in the layout that the project uses. */
function pathTo(name: string) {
  return ({ workspace, args }: TemplateContext<object>) => {
    const folders = LAYOUTS.map((layout) => posix.join(layout, "plans", args.topic));
    const inUse = (folder: string) => workspace.stat(posix.dirname(folder));
    const folder =
      folders.find((path) => workspace.stat(path)) ?? folders.find(inUse) ?? folders[0];
    return posix.join(folder ?? "", name);
  };
}

function page({ args: { topic, title, author, date } }: TemplateContext<object>): string {
  const fields = {
    Document: topic.toUpperCase(),
    Revision: "1",
    Status: "Draft",
    Owner: author,
    Issued: date,
    Supersedes: "None",
  };
  const rows = Object.entries(fields).map(
    ([name, value]) => `<div class="field"><dt>${name}</dt><dd>${escapeHtml(value)}</dd></div>`,
  );
  // Where Prettier would break the user's own words depends on their length, so it is kept off them.
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <!-- prettier-ignore -->
    <title>${escapeHtml(title)}</title>
  </head>
  <body>
    <!-- prettier-ignore -->
    <header class="title-block">
      <h1>${escapeHtml(title)}</h1>
      <p class="title-block-abstract">The plan, in a few sentences.</p>
      <dl class="fields">
        ${rows.join("\n        ")}
      </dl>
    </header>
    <section class="sheet" id="design" data-title="Design" data-status="open">
      <h2>Design</h2>
      <article class="clause">
        <h3>One decision</h3>
        <p>Its reason.</p>
      </article>
    </section>
    <section
      class="sheet"
      id="research"
      data-title="Research basis"
      data-status="ref"
    >
      <h2>Research basis</h2>
      <!-- planlint prior-art prints the block that goes here. -->
    </section>
  </body>
</html>
`;
}

const headings = (titles: readonly string[]) => titles.map((title) => `\n## ${title}\n`).join("");

export const templates = {
  plan: defineTemplate({ summary: "an HTML plan", path: pathTo("plan.html"), body: page }),
  execution: defineTemplate({
    summary: "the record that is kept while a plan is carried out",
    path: pathTo("execution.md"),
    body: `# Execution: {{title}}\n\n- Started: {{date}}\n${headings(EXECUTION_SECTIONS)}`,
  }),
  outcome: defineTemplate({
    summary: "the record that closes a plan",
    path: pathTo("outcome.md"),
    body: `---\nstatus: shipped\ndate: {{date}}\ncommits: []\n---\n\n# Outcome: {{title}}\n${headings(OUTCOME_SECTIONS)}`,
  }),
};

/** The block of references for a plan. Its numbers go on from those that the plan has. */
export const cite: Pack["cite"] = (found, texts) => {
  const numbers = [...texts.join("\n").matchAll(/\bclass=["']?num\b[^<>]*>\s*R(\d{1,9})/g)];
  const last = numbers.reduce((most, [, number]) => Math.max(most, Number(number)), 0);
  const refs = found.map(
    ({ place, text }, index) =>
      `  <div class="ref"><span class="num">R${last + index + 1}</span><p><code>${escapeHtml(place)}</code> ${escapeHtml(text)}</p></div>\n`,
  );
  return `<div class="refs">\n${refs.join("")}</div>`;
};
