// Lets a document's format and pack bring the versions of a conflict into agreement.
import type { TreeWorkspace } from "#config";
import { claimAs, Refusal, SourceCode } from "#kernel";
import type { Claim, Document, Sides } from "#kernel";

type Texts = Record<keyof Sides, string>;

/** An empty `base` stands for none. Throws a Refusal where a person has to choose. */
export function joinSides(workspace: TreeWorkspace, { kind, document }: Claim, texts: Texts) {
  const { format, declaration, path } = document;
  const open = (text: string): Document => {
    const claim = claimAs(kind, workspace, path, new SourceCode(text));
    if (!claim.problem || claim.blank) return claim.document;
    throw new Refusal(`One of its versions cannot be read. ${claim.problem.message}`);
  };
  const sidesOf = ({ base, first, second }: Texts): Sides => ({
    base: base === "" ? undefined : open(base),
    first: open(first),
    second: open(second),
  });

  let joined = texts;
  for (const join of [...(format.joins ?? []), ...(declaration.joins ?? [])]) {
    const sides = sidesOf(joined);
    const edits = join(sides);
    const edited = (side: keyof Sides): string => {
      const before = sides[side]?.sourceCode;
      if (!before || !edits[side]?.length) return joined[side];
      const after = before.withEdits(edits[side]);
      return after.apply(format.tidy?.(after, before) ?? []);
    };
    joined = { base: edited("base"), first: edited("first"), second: edited("second") };
  }
  /** Throws a Refusal where the merge of the joined sides is wrong, though Git saw no conflict. */
  const verify = (result: string) => format.verifyJoin?.(sidesOf(joined), open(result));
  return { ...joined, verify };
}
