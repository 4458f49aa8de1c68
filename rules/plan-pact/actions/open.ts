import { pathArgument } from "planlint/authoring";
import type { ActionContext } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { statusOf } from "../frontmatter.ts";

export const text = { type: "string", required: true, pattern: "[^\\s\\p{Cc}]" } as const;
export const file = { ...text, ...pathArgument("the document") };

/** The document that a command names, which must have a valid status. */
export function openDocument({ args, open, show, unreadable }: ActionContext<{ file: string }>) {
  const document = open(args.file, "plan-pact");
  const [{ frontmatter }, status] = [markdownOf(document), statusOf(document)];
  if (frontmatter && status) return { document, frontmatter, status };
  throw unreadable(document.path, `${show(document.path)} has no valid status.`);
}
