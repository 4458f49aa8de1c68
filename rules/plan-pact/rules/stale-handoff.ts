import { posix } from "node:path";
import { commandLine, defineRule } from "planlint/authoring";
import { withFrontmatter } from "../examples.ts";
import { statusOf } from "../frontmatter.ts";
import { stateOf, threadOf } from "../plan.ts";

/** The three labels, however they are dressed, listed or wrapped. */
const BLOCK =
  /Active\sPlan[*:\s`]{1,9}([^`*<\s][^`*<]{0,400}?\.md)[\s`*>•-]{1,20}Status[*:\s`]{1,9}([a-z]+)[\s`*>•-]{1,20}Next\sDecision\sNeeded[*:\s]{1,9}(?:(\S+)\sis\sDISPUTED)?/dgi;

const handedOver = (status: string) =>
  `${withFrontmatter("status: active")}\nActive Plan: /src/plans/2026-03-02-search.plan.md\nStatus: ${status}\nNext Decision Needed: None\n`;

export const staleHandoff = defineRule({
  summary:
    "The last handoff block of a plan gives its path, its status and its dispute as they are.",
  why: "The next agent starts from that block, and trusts it.",
  documents: "plan-pact",
  severity: "warn",
  examples: {
    invalid: handedOver("draft"),
    reports: [
      "6:9-6:14 warning: The handoff block is stale: it says draft, and the plan is active.",
    ],
    valid: handedOver("active"),
  },
  create({ document, workspace, report }) {
    const block = [...document.sourceCode.text.matchAll(BLOCK)].at(-1);
    const [, typed = "", status = "", disputed] = block ?? [];
    const path = typed.replaceAll("\\", "/");
    // A block may hand over another plan, as a critique's does.
    if (posix.basename(path) !== posix.basename(document.path)) return;
    const command = commandLine("plan-pact", "handoff", workspace.show(document.path));
    const hint = { text: "Replace the block with what this prints:", command };
    const stale = (group: number, what: string) => {
      const message = `The handoff block is stale: ${what}.`;
      report({ range: block?.indices?.[group], message, hint });
    };

    const [now, thread] = [statusOf(document), disputed && threadOf(document, disputed)];
    if (now && status.toLowerCase() !== now) stale(2, `it says ${status}, and the plan is ${now}`);
    else if (path.includes("/") && !`/${path}`.endsWith(`/${document.path}`))
      stale(1, "the plan has moved");
    else if (thread && stateOf(thread) !== "DISPUTED")
      stale(3, `${thread.id} is ${stateOf(thread)}`);
  },
});
