// Inline markup by micromark, for whatever the quick pass declines.
import type { ParseContext } from "micromark-util-types";
import type { Range } from "#kernel";
import type { Inline } from "./inline.ts";
import { cjkFriendly, decoder, micromark, strikethrough } from "./micromark.ts";
import { textOfTag } from "./tags.ts";

/** The tokens that a reader does not see. */
const HIDDEN = new Set([
  ...["emphasisSequence", "strongSequence", "strikethroughSequence"],
  ...["codeTextSequence", "codeTextPadding", "escapeMarker", "hardBreakEscape"],
  ...["labelMarker", "labelImageMarker", "resource", "autolinkMarker"],
]);

/** micromark's time grows with the square of the marks, so a huge phrase is read in parts. */
const PART = /(?:[^[\]*_~`<]*[[\]*_~`<]){1,400}(?:[^[\]*_~`<]*$)?|.+/gsy;

let parser: ParseContext | undefined;

export function fullInline(raw: string): Inline {
  let text = "";
  const code: string[] = [];
  const targets: Range[] = [];
  let kept = 0;
  const replace = ([start, end]: Range, seen: string) => {
    text += raw.slice(kept, start) + seen;
    kept = end;
  };

  const tokens = [...raw.matchAll(PART)].flatMap(({ 0: part, index }) => tokenize(part, index));
  const lastCodeEnd = raw.lastIndexOf("</code>");
  for (const { type, range } of tokens) {
    const typed = () => raw.slice(...range);
    if (type === "resourceDestinationString") targets.push(range);
    if (range[0] < kept) continue;
    if (HIDDEN.has(type)) {
      replace(range, "");
    } else if (type === "characterReference") {
      replace(range, decoder().decodeString(typed()));
    } else if (type === "codeText") {
      const ticks = typed().search(/[^`]/);
      code.push(typed().slice(ticks, -ticks));
    } else if (type === "htmlText" && typed() === "<code>" && range[1] <= lastCodeEnd) {
      const end = raw.indexOf("</code>", range[1]);
      const content = decoder().decodeString(raw.slice(range[1], end));
      if (content) code.push(content);
      replace([range[0], end + "</code>".length], content);
    } else if (type === "htmlText") {
      replace(range, textOfTag(typed()));
    }
  }
  return { text: text + raw.slice(kept), code, targets };
}

function tokenize(part: string, offset: number): { type: string; range: Range }[] {
  const { parse, postprocess, preprocess } = micromark();
  // Without the first extension, `**注意：**内容` would keep its marks, against its author's wish.
  parser ??= parse({
    extensions: [
      cjkFriendly().cjkFriendlyExtension(),
      strikethrough().gfmStrikethrough({ singleTilde: false }),
    ],
  });
  // micromark drops a byte order mark at the start, which would shift every offset.
  const chunks = preprocess()(part.replace(/^\uFEFF/, " "), undefined, true);
  return postprocess(parser.text().write(chunks))
    .filter(([step]) => step === "enter")
    .map(([, { type, start, end }]) => {
      return { type, range: [offset + start.offset, offset + end.offset] };
    });
}
