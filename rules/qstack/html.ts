// A light view of parse5's tree: elements with their classes, text and exact place.
import type { DefaultTreeAdapterMap, Parser } from "parse5";
import { lazy, memoize } from "planlint/authoring";
import type { Document, Format, Line, Node } from "planlint/authoring";

type Parse5 = typeof import("parse5");
type Attaching = Parameters<Parser<DefaultTreeAdapterMap>["_attachElementToTree"]>;

/** Loaded on first use, since a board and its commands need no HTML. */
const parse5 = lazy<Parse5>("parse5");

const MAX_DEPTH = 200;
const MAX_ELEMENTS = 100_000;
const UNREAD = new Set(["script", "style", "svg", "template"]);
const INLINE = new Set(["a", "b", "code", "em", "i", "strong"]);

/** As a node, an element is its start tag. */
export interface Element extends Node {
  readonly tag: string;
  readonly classes: readonly string[];
  readonly attributes: ReadonlyMap<string, string>;
  readonly parent: Element | undefined;
  content: readonly (Element | string)[];
}

/** The elements are in document order. */
export const htmlOf = memoize((document: Document) => {
  const elements: Element[] = [];
  const comments: Line[] = [];

  function convert(nodes: DefaultTreeAdapterMap["childNode"][], parent: Element | undefined) {
    return nodes.flatMap((node): (Element | string)[] => {
      const { startOffset = 0, endOffset = 0 } = node.sourceCodeLocation ?? {};
      const range = [startOffset, endOffset] as const;
      if ("data" in node) comments.push({ text: node.data, range });
      if ("value" in node) return [node.value];
      if (!("tagName" in node) || UNREAD.has(node.tagName)) return [];

      const { tagName: tag, attrs } = node;
      const attributes = new Map(attrs.map(({ name, value }) => [name, value.trim()]));
      const classes = attributes.get("class")?.split(/\s+/) ?? [];
      const element: Element = { tag, range, attributes, classes, parent, content: [] };
      elements.push(element);
      element.content = convert(node.childNodes, element);
      return [element];
    });
  }

  try {
    const options = { sourceCodeLocationInfo: true, treeAdapter: boundedAdapter() };
    convert(lightParser(parse5()).parse(document.sourceCode.text, options).childNodes, undefined);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { elements: [], comments: [], beyondLimits: error.message };
  }
  return { elements, comments };
});

/**
 * Gives an element the place of its start tag as it is. parse5 would make a copy with one more
 * field, and for each such copy Node 20 leaves garbage that only a full collection frees.
 */
const lightParser = memoize(({ Parser }: Parse5) => {
  return class extends Parser<DefaultTreeAdapterMap> {
    override _attachElementToTree(...[element, startTag, position]: Attaching) {
      super._attachElementToTree(element, null, position);
      element.sourceCodeLocation = startTag;
    }
  };
});

/** HTML parsing is quadratic in the depth, and misnested tags can multiply the elements. */
function boundedAdapter(): Parse5["defaultTreeAdapter"] {
  let [depth, total] = [0, 0];
  return {
    ...parse5().defaultTreeAdapter,
    // Where an element ends is never asked, and parse5 works that out only where it finds a start.
    getNodeSourceCodeLocation: () => undefined,
    onItemPop: () => depth--,
    onItemPush() {
      if (++depth > MAX_DEPTH)
        throw new RangeError(`Elements are nested more than ${MAX_DEPTH} deep.`);
      if (++total > MAX_ELEMENTS)
        throw new RangeError(`The page has more than ${MAX_ELEMENTS} elements.`);
    },
  };
}

export const html: Format = {
  comments: (document) => htmlOf(document).comments,
  refuse(document) {
    const message = htmlOf(document).beyondLimits;
    return message ? { message, hint: "Look for tags that are never closed." } : undefined;
  },
};

export function descendants({ content }: Element): Element[] {
  return content.flatMap((child) =>
    typeof child === "string" ? [] : [child, ...descendants(child)],
  );
}

export function closest(element: Element | undefined, test: (element: Element) => boolean) {
  let current = element;
  while (current && !test(current)) current = current.parent;
  return current;
}

/** On one line. */
export function textOf(element: Element | undefined): string {
  const gather = (node: Element | string): string => {
    if (typeof node === "string") return node;
    const inner = node.content.map(gather).join("");
    return INLINE.has(node.tag) ? inner : ` ${inner} `;
  };
  return element ? gather(element).replace(/\s+/g, " ").trim() : "";
}

/** The same for two pages that differ only in what a formatter changes, such as scripts and styles. */
export function wordingOf(document: Document): string {
  const parts = htmlOf(document).elements.map(({ tag, attributes, content }) => [
    tag,
    [...attributes].filter(([name]) => !/^(?:style$|on)/.test(name)).sort(),
    content.map((child) => (typeof child === "string" ? child : "<>")).join(""),
  ]);
  return parts.flat(3).join("\0").replace(/\s+/g, "");
}
