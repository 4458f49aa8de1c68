// Lets a document's format and pack bring the versions of a conflict into agreement.
import { claimAs, Refusal, SourceCode } from "#kernel";
import type { Claim, Document, Sides, TreeWorkspace } from "#kernel";

export type Texts = Record<keyof Sides, string>;

/** An empty `base` stands for none. Throws a Refusal where a person has to choose. */
export function joinSides(
  workspace: TreeWorkspace,
  { kind, document }: Claim,
  texts: Texts,
): Texts {
  const { format, declaration } = kind.load();
  const open = (text: string): Document => {
    const claim = claimAs(kind, workspace, document.path, new SourceCode(text));
    if (!claim.problem || claim.blank) return claim.document;
    throw new Refusal(`One of its versions cannot be read. ${claim.problem.message}`);
  };

  let joined = texts;
  for (const join of [...(format.joins ?? []), ...(declaration.joins ?? [])]) {
    const base = joined.base === "" ? undefined : open(joined.base);
    const sides = { base, first: open(joined.first), second: open(joined.second) };
    const edits = join(sides);
    const edited = (side: keyof Sides): string => {
      const before = sides[side]?.sourceCode;
      if (!before || !edits[side]?.length) return joined[side];
      const after = before.withEdits(edits[side]);
      return after.apply(format.tidy?.(after, before) ?? []);
    };
    joined = { base: edited("base"), first: edited("first"), second: edited("second") };
  }
  return joined;
}
