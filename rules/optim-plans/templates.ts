import { posix } from "node:path";
import { defineTemplate, Refusal, UsageError } from "planlint/authoring";
import type { TemplateContext } from "planlint/authoring";
import { escapeText } from "planlint/markdown";
import { commentsOn, fileName, plansIn } from "./artifacts/folder.ts";
import type { Mode } from "./artifacts/folder.ts";
import { folderFor } from "./controller/init.ts";
import { isChinese } from "./state/language.ts";
import { Run } from "./state/run.ts";
import { Store } from "./state/store.ts";
import { AREA } from "./outline.ts";

const ENGLISH = {
  plan: `## Goals

- **G1**: What will be true afterwards.

## Non-goals

- **N1**: What stays as it is.

## Requirements

- **R1**: What the change must do.

## Resolved decisions

- **D1** (topic): What the user chose.

## Implementation items

- **I1**: The first piece of work (R1). Depends on: none.

## Acceptance criteria

- **A1**: What shows that R1 is met.

## Allowed paths

- \`path/to/change\`

## Verifier Checklist

- [ ] VC-1 | Covered: I1 | Pass: A1 holds | Evidence: test output | Metric threshold: 0 failures
`,
  ledger: "Revision ledger",
  reviewer: "Reviewer comments",
  criticizer: "Criticizer comments",
  finding: `Write each finding in this form. Its severity is High, Medium or Low.

### F1 — title (High)

- Affects: R1, I1
- Evidence: a path and a line
- Impact: what goes wrong
- Disposition: accepted or rejected, and why`,
};

const CHINESE: typeof ENGLISH = {
  plan: `## 目标

- **G1**：完成之后应当成立的事。

## 非目标

- **N1**：保持不变的部分。

## 需求

- **R1**：此次改动必须做到的事。

## 已解决决策

- **D1**（主题）：用户的选择。

## 实现项

- **I1**：第一项工作（R1）。依赖：无。

## 验收标准

- **A1**：如何表明 R1 已满足。

## 允许路径

- \`path/to/change\`

## 验证清单

- [ ] VC-1 | 覆盖：I1 | 通过条件：A1 成立 | 证据：测试输出 | 指标阈值：0 个失败
`,
  ledger: "修订记录",
  reviewer: "评审意见",
  criticizer: "质询意见",
  finding: `每条意见按此格式书写。严重程度为高、中或低。

### F1 — 标题（高）

- 涉及：R1、I1
- 证据：路径和行号
- 影响：会出什么问题
- 处置：接受或拒绝，以及理由`,
};

type Context = TemplateContext<object>;

/** A file's name and its text both depend on what its folder holds. */
function template(summary: string, draft: (context: Context) => Record<"path" | "body", string>) {
  const description = "a kebab-case name; by default, the active run's";
  return defineTemplate({
    summary,
    args: { topic: { type: "string", positional: true, description } },
    path: (context) => draft(context).path,
    body: (context) => draft(context).body,
  });
}

/** The active run's folder, unless the topic is that of another. */
function placeOf({ workspace, args: { topic, title, date } }: Context) {
  const store = Store.find(workspace);
  const run = Run.active(store);
  const hasTopic = (path: string) => posix.basename(path).slice("YYYY-MM-DD-".length) === topic;
  const existing = workspace.stat(AREA) ? workspace.list(AREA).findLast(hasTopic) : undefined;
  if (!run && topic === "")
    throw new UsageError("This worktree has no active run, so a topic is needed.");

  const named = existing === undefined ? folderFor(date, topic) : posix.join(AREA, existing);
  // A second run on one topic and day gets a number after its folder's name.
  const isOfRun =
    run &&
    (existing === undefined || [run.folder, run.folder.replace(/-\d+$/, "")].includes(named));
  const folder = isOfRun ? run.folder : named;
  const language = run?.language ?? store?.language;
  return {
    folder,
    latest: plansIn(workspace, folder).at(-1),
    words: isChinese(language) ? CHINESE : ENGLISH,
    title: escapeText(title || (run?.topic ?? "")),
  };
}

function nextVersion(context: Context) {
  const { folder, latest, words, title } = placeOf(context);
  const from = latest?.version ?? 0;
  const path = posix.join(folder, fileName(from + 1));
  if (!latest) return { path, body: `# PLAN v1 — ${title}\n\n${words.plan}` };
  const { text } = context.open(latest.path, "optim-plans").sourceCode;
  const inTitle = new RegExp(String.raw`^(# .*?(?<![a-z])v)${from}(?!\d)`, "im");
  const copy = text.replace(inTitle, `$1${from + 1}`).trimEnd();
  return { path, body: `${copy}\n\n## ${words.ledger} (v${from} → v${from + 1})\n` };
}

function comments(mode: Mode) {
  return template(`the ${mode}'s comments on the latest version`, (context) => {
    const { workspace, show } = context;
    const { folder, latest, words } = placeOf(context);
    const hint = { text: "Run:", command: "planlint new optim-plans/plan" };
    if (!latest) throw new Refusal(`${show(folder)} has no plan yet.`, hint);
    const other = commentsOn(workspace, folder, latest.version);
    const onlyOne = "A version has one file of comments.";
    if (other) throw new Refusal(`${show(other.path)} exists already.`, onlyOne);
    const body = `# PLAN v${latest.version} — ${words[mode]}\n\n<!--\n${words.finding}\n-->\n`;
    return { path: posix.join(folder, fileName(latest.version, mode)), body };
  });
}

export const templates = {
  plan: template(
    "the next version of a plan: a template first, and then a copy with a new ledger heading",
    nextVersion,
  ),
  "reviewer-comments": comments("reviewer"),
  "criticizer-comments": comments("criticizer"),
};
