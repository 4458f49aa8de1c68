import type { Document, Fact, Node, Workspace } from "#kernel";
import { cycleTest } from "#plan";

// What documents say that they replace, or are replaced by. A protocol supplies how that is written.

export interface Supersession extends Node {
  /** Whether this document is the newer one. */
  readonly supersedes: boolean;
  /** How it names the other one. */
  readonly name: string;
  /** The paths that it may mean: none where it leads nowhere, and several where it is unclear. */
  readonly targets: readonly string[];
  /** Only a part is replaced, so both documents still hold. */
  readonly isPartial?: boolean;
}

export class Supersessions<Link extends Supersession = Supersession> {
  private readonly cycleTests = [true, false].map((supersedes) => ({
    supersedes,
    isOnCycle: cycleTest((workspace, from) => this.linked(workspace, from, supersedes)[0]?.path),
  }));

  constructor(readonly of: (workspace: Workspace, document: Document) => readonly Link[]) {}

  /** The documents that one says it wholly supersedes, or else is wholly superseded by. */
  linked(workspace: Workspace, document: Document, supersedes: boolean) {
    return this.of(workspace, document).flatMap((node) => {
      const [path, rival] = node.supersedes === supersedes && !node.isPartial ? node.targets : [];
      return path === undefined || rival !== undefined ? [] : { node, path };
    });
  }

  /** The link by which a document leads back to itself. */
  cycleAt(workspace: Workspace, document: Document): Link | undefined {
    const cycle = this.cycleTests.find(({ isOnCycle }) => isOnCycle(workspace, document));
    return cycle && this.linked(workspace, document, cycle.supersedes)[0]?.node;
  }

  /** What `status` and `prior-art` show of a document's links. */
  summaryOf(workspace: Workspace, document: Document) {
    const links = this.of(workspace, document);
    const pathsOf = (supersedes: boolean) =>
      links.flatMap((link) =>
        link.supersedes === supersedes && !link.isPartial ? link.targets.slice(0, 1) : [],
      );
    const facts = links.map((node): Fact => {
      const title = `${node.supersedes ? "supersedes" : "superseded by"} ${node.name}`;
      return { kind: "supersession", node, title };
    });
    return { supersedes: pathsOf(true), supersededBy: pathsOf(false)[0], facts };
  }
}
