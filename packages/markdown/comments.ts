import type { Comment, Document } from "#kernel";
import { everyBlock, markdownOf } from "./document.ts";

/** The `#` comments of the frontmatter, then the HTML comments that are not shown as code. */
export function commentsOf(document: Document): Comment[] {
  const { sourceCode } = document;
  const { text } = sourceCode;
  const bodyStart = markdownOf(document).frontmatter?.range[1] ?? 0;
  const comments = [...text.slice(0, bodyStart).matchAll(/#(?<=^[ \t]*#)(.*)/gm)].map(
    ({ 0: whole, 1: content = "", index }): Comment => {
      return { text: content, range: [index, index + whole.length] };
    },
  );

  const code = everyBlock(document).filter((block) => block.type === "CodeBlock");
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
