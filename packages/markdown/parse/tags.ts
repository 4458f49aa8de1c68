const STYLING = /^<(?:!--|\/?(?:a|b|code|del|em|i|kbd|mark|s|span|strong|sub|sup|u)[\s/>])/;

/** What a reader sees of a piece of inline HTML. Comments and styling go, and other tags stay. */
export function textOfTag(tag: string): string {
  if (/^<br[\s/>]/.test(tag)) return " ";
  return STYLING.test(tag) ? "" : tag;
}
