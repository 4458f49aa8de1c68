import { posix } from "node:path";
import { defineRule, quote } from "planlint/authoring";
import type { Document, Problem, Workspace } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { PATH, withFrontmatter } from "../examples.ts";
import { fieldOf, statusOf } from "../frontmatter.ts";
import { supersessions } from "../links.ts";
import { foldersOf } from "../settings.ts";

type Link = ReturnType<typeof supersessions.of>[number];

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

      const [status, node] = [statusOf(document), frontmatter.locate("status")];
      const hasSuccessor = fieldOf(document, "superseded_by") !== undefined;
      if (status === "superseded" && !hasSuccessor) {
        const hint = "Set superseded_by to the path of the plan that replaces this one.";
        report({ node, message: "The status is superseded, but superseded_by is not set.", hint });
      } else if (status && status !== "superseded" && hasSuccessor) {
        const message = `The status is ${status}, though superseded_by is set.`;
        report({ node, message, hint: 'Write "status: superseded".' });
      }
    },
  }),
});

function linkProblem(workspace: Workspace, document: Document, link: Link): Problem | undefined {
  const [path, leads] = [link.targets[0], `${link.key} leads to ${quote(link.name)}`];
  if (!path) {
    const { archive, plans } = foldersOf(document);
    const moved = [archive, plans]
      .map((folder) => posix.join(folder, posix.basename(link.name)))
      .find((candidate) => workspace.stat(candidate)?.type === "file");
    const hint = moved ? `Write ${moved}.` : "Give a path from the workspace root, or null.";
    return { message: `${leads}, which does not exist.`, hint };
  }
  if (link.supersedes && supersessions.cycleAt(workspace, document)?.supersedes) {
    const hint = "Set supersedes to null in the oldest plan of the chain.";
    return { message: "The plan supersedes itself, directly or by way of others.", hint };
  }

  const other = workspace.document(path);
  if (!other?.kind.startsWith("plan-pact/") || markdownOf(other).frontmatter?.error)
    return undefined;
  const back = link.supersedes ? "superseded_by" : "supersedes";
  const answer = supersessions.of(workspace, other).find(({ key }) => key === back);
  // A link back that leads nowhere is reported where it is written.
  if (answer?.targets.every((target) => target === document.path)) return undefined;
  const hint = `In ${path}, write "${back}: ${document.path}".`;
  return { message: `${leads}, which does not link back.`, hint };
}
