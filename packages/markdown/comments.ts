import type { Comment, Document } from "#kernel";
import { codeBlocksOf, markdownOf } from "./document.ts";

/** The `#` comments of the frontmatter, then the HTML comments that are not shown as code. */
export function commentsOf(document: Document): Comment[] {
  const { text } = document.sourceCode;
  const bodyStart = markdownOf(document).frontmatter?.range[1] ?? 0;
  const comments: Comment[] = [];
  const inYaml = bodyStart > 0 ? text.slice(0, bodyStart).matchAll(/#(?<=^[ \t]*#)(.*)/gm) : [];
  for (const { 0: whole, 1: content = "", index } of inYaml)
    comments.push({ text: content, range: [index, index + whole.length] });
  if (!text.includes("<!--")) return comments;

  const code = codeBlocksOf(document);
  let nextCode = 0;
  const token = /\\.|`[^`\n]+`|<!--/g;
  token.lastIndex = bodyStart;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const start = match.index;
    while ((code[nextCode]?.range[1] ?? Infinity) <= start) nextCode++;
    if (match[0] !== "<!--" || (code[nextCode]?.range[0] ?? Infinity) <= start) continue;
    const end = text.indexOf("-->", start + 4);
    if (end === -1) break;
    comments.push({ text: text.slice(start + 4, end), range: [start, end + 3] });
    token.lastIndex = end + 3;
  }
  return comments;
}
