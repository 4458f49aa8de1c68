// Lets a document's format and pack bring the versions of a conflict into agreement.
import type { TreeWorkspace } from "#config";
import { claimAs, Refusal, SourceCode } from "#kernel";
import type { Claim, Document, Sides } from "#kernel";

export type Texts = Record<keyof Sides, string>;

/** An empty `base` stands for none. Throws a Refusal where a person has to choose. */
export function joinSides(workspace: TreeWorkspace, claim: Claim, texts: Texts): Texts {
  const { format, declaration } = claim.kind.load();
  let joined = texts;
  for (const join of [...(format.joins ?? []), ...(declaration.joins ?? [])]) {
    const sides = sidesOf(workspace, claim, joined);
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

/** Throws a Refusal where the merge of the joined sides is wrong, though Git saw no conflict. */
export function verifyJoin(
  workspace: TreeWorkspace,
  claim: Claim,
  joined: Texts,
  result: string,
): void {
  claim.kind
    .load()
    .format.verifyJoin?.(sidesOf(workspace, claim, joined), open(workspace, claim, result));
}

function sidesOf(workspace: TreeWorkspace, claim: Claim, { base, first, second }: Texts): Sides {
  return {
    base: base === "" ? undefined : open(workspace, claim, base),
    first: open(workspace, claim, first),
    second: open(workspace, claim, second),
  };
}

function open(workspace: TreeWorkspace, { kind, document }: Claim, text: string): Document {
  const claim = claimAs(kind, workspace, document.path, new SourceCode(text));
  if (!claim.problem || claim.blank) return claim.document;
  throw new Refusal(`One of its versions cannot be read. ${claim.problem.message}`);
}
