import { posix } from "node:path";
import { defineRule, quote } from "planlint/authoring";
import type { Document, Problem, Supersession, Workspace } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { PATH, withFrontmatter } from "../examples.ts";
import { fieldOf, statusOf } from "../frontmatter.ts";
import { linkTarget, supersessions } from "../links.ts";
import { archiveFolder, pactSettings, plansFolder } from "../settings.ts";

const OLD = "plans/2026-01-05-grep.plan.md";
const text = withFrontmatter("status: active", `supersedes: ${OLD}`);

export const supersession = defineRule({
  summary: "Supersession links resolve, point both ways, have no cycle and agree with `status`.",
  why: "Whoever opens the old plan must be sent to the new one, or they will carry out a plan that was dropped.",
  documents: "plan-pact",
  examples: {
    invalid: [
      {
        text,
        files: { [OLD]: withFrontmatter("status: active") },
        reports: [
          '3:13-3:42 error: supersedes leads to "plans/2026-01-05-grep.plan.md", which does not link back.',
        ],
      },
      {
        text: withFrontmatter("status: superseded", "superseded_by: null"),
        reports: ["2:9-2:19 error: The status is superseded, but superseded_by is not set."],
      },
    ],
    valid: [
      { text, files: { [OLD]: withFrontmatter("status: superseded", `superseded_by: ${PATH}`) } },
    ],
  },
  create: ({ workspace, document, report }) => ({
    Frontmatter(frontmatter) {
      for (const node of supersessions.of(workspace, document)) {
        const problem = linkProblem(workspace, document, node);
        if (problem) report({ node, ...problem });
      }
      const problem = statusProblem(document);
      if (problem) report({ node: frontmatter.locate("status"), ...problem });
    },
  }),
});

function linkProblem(
  workspace: Workspace,
  document: Document,
  link: Supersession,
): Problem | undefined {
  const [written, path] = [link.name, link.targets[0]];
  const key = link.supersedes ? "supersedes" : "superseded_by";
  if (!path) {
    const settings = pactSettings(document);
    const moved = [archiveFolder(settings), plansFolder(settings)]
      .map((folder) => posix.join(folder, posix.basename(written)))
      .find((candidate) => workspace.stat(candidate)?.type === "file");
    const hint = moved ? `Write ${moved}.` : "Give a path from the workspace root, or null.";
    return { message: `${key} leads to ${quote(written)}, which does not exist.`, hint };
  }
  if (link.supersedes && supersessions.cycleAt(workspace, document)?.supersedes) {
    const hint = "Set supersedes to null in the oldest plan of the chain.";
    return { message: "The plan supersedes itself, directly or by way of others.", hint };
  }

  const other = workspace.document(path);
  const back = link.supersedes ? "superseded_by" : "supersedes";
  if (!other?.kind.startsWith("plan-pact/") || markdownOf(other).frontmatter?.error)
    return undefined;
  const answer = linkTarget(workspace, other, back);
  // A link back that leads nowhere is reported where it is written.
  if (answer === document.path || (!answer && fieldOf(other, back))) return undefined;
  return {
    message: `${key} leads to ${quote(written)}, which does not link back.`,
    hint: `In ${path}, write "${back}: ${document.path}".`,
  };
}

function statusProblem(document: Document): Problem | undefined {
  const status = statusOf(document);
  const hasSuccessor = fieldOf(document, "superseded_by") !== undefined;
  if (status === undefined || (status === "superseded") === hasSuccessor) return undefined;
  if (hasSuccessor) {
    const message = `The status is ${status}, though superseded_by is set.`;
    return { message, hint: 'Write "status: superseded".' };
  }
  const hint = "Set superseded_by to the path of the plan that replaces this one.";
  return { message: "The status is superseded, but superseded_by is not set.", hint };
}
