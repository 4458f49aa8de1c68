import {
  defineAction,
  legalSteps,
  objection,
  oneLine,
  Refusal,
  TEMPLATE_ARGS,
  templateValues,
} from "planlint/authoring";
import type { ActionContext, Document } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { canonicalType } from "../file-name.ts";
import { fieldOf, statusOf } from "../frontmatter.ts";
import { STATUS_LIFECYCLE } from "../lifecycles.ts";
import { draftPath, draftText } from "../templates.ts";
import { file } from "./arguments.ts";

export const supersede = defineAction({
  summary: "start a new document in place of this one, and link the two",
  args: {
    file,
    ...TEMPLATE_ARGS,
    title: { type: "string", description: "by default, the old one's" },
  },
  run(context) {
    const { args, show } = context;
    const values = templateValues(context);
    const old = context.open(args.file, "plan-pact");
    const { frontmatter, status: from } = requireStatus(context, old);
    const reason = objection(STATUS_LIFECYCLE, { from, to: "superseded", subject: undefined });
    if (reason)
      throw new Refusal(`${show(old.path)} ${reason}.`, legalSteps(STATUS_LIFECYCLE, from));

    const type = canonicalType(old.kind.replace(/^.*\//, "")) ?? "plan";
    const draft = {
      ...values,
      title: oneLine(args.title ?? fieldOf(old, "title") ?? "") || values.title,
      project: fieldOf(old, "project"),
      supersedes: old.path,
    };
    const path = draftPath(context, type, draft);
    const links = [frontmatter.set("status", "superseded"), frontmatter.set("superseded_by", path)];
    return {
      edits: [
        { path, create: draftText(context, type, draft) },
        { path: old.path, edits: links },
      ],
      result: { path: show(path), supersedes: show(old.path) },
      text: `${show(path)}\n`,
    };
  },
});

/** The frontmatter and status of a document that is about to get another. */
export function requireStatus({ show, unreadable }: ActionContext<unknown>, document: Document) {
  const { frontmatter } = markdownOf(document);
  const status = statusOf(document);
  if (frontmatter && status) return { frontmatter, status };
  throw unreadable(document.path, `${show(document.path)} has no valid status.`);
}
