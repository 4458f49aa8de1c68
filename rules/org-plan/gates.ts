// What stands between finished work and its acceptance. `accept` and `next-action` both ask here.
import { count, quote, shellWord } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { startsOf } from "./starts.ts";

/** A gate that is shut, and the step that opens it. */
export interface Obstacle {
  readonly action: "evidence" | "commit" | "recommit";
  readonly message: string;
  /** Words in capitals are to be filled in. */
  readonly command: string;
}

const CONVENTIONAL = /^[a-z]+(?:\([^()]+\))?!?: \S/i;

export class Gates {
  /** Whether `planlint/evidence` is on, and so the plan's next steps lead through the gates. */
  readonly areRequired: boolean;

  /** @param file The plan's path, as a command should have it. */
  constructor(
    private readonly workspace: Workspace,
    readonly document: Document,
    readonly file: string,
  ) {
    this.areRequired = workspace.severityOf("planlint/evidence", document.path) !== "off";
  }

  evidence(id: string): Obstacle | undefined {
    const { state, reason = "None is recorded." } =
      this.workspace.evidence(this.document.path).get(id) ?? {};
    if (state === "current") return undefined;
    const command = `planlint evidence ${shellWord(this.file)} ${shellWord(id)} -- COMMAND`;
    return { action: "evidence", message: `${id} has no current evidence. ${reason}`, command };
  }

  /** @param id The milestone, where it may have its commit already. */
  cleanTree(id?: string): Obstacle | undefined {
    const { workspace } = this;
    const changed = workspace.git.changedSince(workspace.git.head()) ?? [];
    const [first, ...more] = changed.filter((path) => !workspace.document(path));
    if (first === undefined) return undefined;
    const others = more.length > 0 ? ` and ${count(more.length, "more file")}` : "";
    const hasCommit = id !== undefined && this.commitsOf(id).length === 1;
    const commit = hasCommit ? "--amend --no-edit" : "--message MESSAGE";
    return {
      action: "commit",
      message: `There is uncommitted work in ${workspace.show(first)}${others}.`,
      command: `git add --all && ${this.unstage} && git commit ${commit}`,
    };
  }

  /** A milestone that changed no file has no commit. */
  oneCommit(id: string): Obstacle | undefined {
    const commits = this.commitsOf(id);
    const [first] = commits;
    if (!first) return undefined;
    const fixup = commits.find(({ subject }) => /^(?:fixup|squash|amend)! /.test(subject));
    const plan = commits.flatMap(({ files }) => files).find((path) => this.isOrgPlan(path));
    const [message] = [
      fixup ? `The commit ${quote(fixup.subject)} is a fixup.` : [],
      commits.length > 1 ? `${id} has ${commits.length} commits, and not one.` : [],
      plan === undefined ? [] : `The commit holds the Org plan ${plan}.`,
      CONVENTIONAL.test(first.subject)
        ? []
        : `${quote(first.subject)} is not a conventional subject, such as "feat: cache reads".`,
    ].flat();
    if (message === undefined) return undefined;
    const command = `git reset --soft ${first.id.slice(0, 12)}^ && ${this.unstage} && git commit --message MESSAGE`;
    return { action: "recommit", message, command };
  }

  private get unstage(): string {
    return `git reset --quiet -- ${shellWord(this.file)} ':/*.gestalt/*.org'`;
  }

  private commitsOf(id: string) {
    return this.workspace.git.commitsAfter(...startsOf(this.workspace, this.document.path, id));
  }

  /** @param path From the repository's root. */
  private isOrgPlan(path: string): boolean {
    const { workspace, document } = this;
    const isThis =
      workspace.realPath(`${workspace.repositoryRoot}/${path}`) ===
      workspace.realPath(document.path);
    return isThis || /(?:^|\/)\.gestalt\/.*\.org$/.test(path);
  }
}
