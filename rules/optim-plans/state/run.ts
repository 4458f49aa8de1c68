// One run: its history, and how that stands against the plan on disk.
import { posix } from "node:path";
import { cached, folderOf, isRecord, validate } from "planlint/authoring";
import type { Document, Lifecycle, Workspace } from "planlint/authoring";
import { readLog } from "./events.ts";
import { DEFAULT_LEVEL, levelNamed } from "./levels.ts";
import type { Level, ResearchStage } from "./levels.ts";
import { hadBytes, hasHash, hashOf } from "./plan-hash.ts";
import { History } from "./replay.ts";
import { SCHEMAS } from "./schemas.ts";
import { Store } from "./store.ts";

export const RUN_LIFECYCLE: Lifecycle<Run> = {
  initial: "planning",
  transitions: {
    planning: ["awaiting_approval", "finished"],
    awaiting_approval: ["approved", "planning", "finished"],
    approved: ["executing", "planning", "finished"],
    executing: ["finished"],
  },
  guards: {
    awaiting_approval: {
      requires: "refinement has passed, or a human chose to jump",
      holds: (run) => run.isRefined || run.mayJump,
    },
    approved: { human: true },
  },
};

export class Run {
  readonly log: ReturnType<typeof readLog>;
  readonly history: History;
  readonly level: Level;
  /** Its artifact folder, as a workspace path. */
  readonly folder: string;
  readonly topic: string | undefined;
  /** Why nothing but aborting can be done. */
  readonly damage: string | undefined;

  /** @param text Its log; undefined where that cannot be read. */
  constructor(
    readonly store: Store,
    readonly id: string,
    readonly text = store.workspace.read(store.runFile(id, "events.jsonl")),
    readonly facts = store.read(store.runFile(id, "run.json")),
  ) {
    const { plan_level: level, artifact_dir: folder, topic } = facts ?? {};
    this.topic = typeof topic === "string" ? topic : undefined;
    this.log = readLog(text ?? "");
    this.history = new History(this.log.events);
    this.level = levelNamed(isRecord(level) ? level.name : level) ?? DEFAULT_LEVEL;
    this.folder = store.inWorkspace(typeof folder === "string" ? folder : ".git");

    const [problem] = [...this.log.problems, ...this.history.problems];
    if (text === undefined) this.damage = "its events.jsonl cannot be read.";
    else if (validate(SCHEMAS["run.json"], facts).length > 0)
      this.damage = "its run.json cannot be read.";
    else if (problem) {
      const line = text.slice(0, problem.range?.[0]).split("\n").length;
      this.damage = `its events.jsonl is broken on line ${line}. ${problem.message}`;
    }
  }

  /** Undefined where this worktree has none. */
  static active(store: Store | undefined): Run | undefined {
    const file = store?.findActiveFile();
    if (!store || file === undefined) return undefined;
    const run = new Run(store, store.runIdIn(file));
    return run.history.finished ? undefined : run;
  }

  get language(): string | undefined {
    return this.store.language ?? this.history.language;
  }

  /** The latest registered version. */
  get plan(): { path: string; version: number } | undefined {
    const plan = this.history.plans.at(-1);
    return plan && { version: plan.version, path: this.store.inWorkspace(plan.path) };
  }

  private get document(): Document | undefined {
    return this.plan && this.store.workspace.document(this.plan.path);
  }

  /** The hash of what that version says now. */
  get planHash(): string | undefined {
    return this.document && hashOf(this.document);
  }

  /** Whether that version still says what it did when it had this hash. */
  isUnchanged(hash: string): boolean {
    return this.document !== undefined && hasHash(this.document, hash);
  }

  /** Whether the plan is no longer the one that the manifest was made from. */
  get isEdited(): boolean {
    const { manifest, plans } = this.history;
    if (!manifest || !this.plan) return false;
    if (manifest.plan_sha256 !== undefined) return !this.isUnchanged(manifest.plan_sha256);
    return !this.document || !hadBytes(this.document, plans.at(-1)?.sha256);
  }

  /** An edit to the plan voids the question that showed it. */
  get open() {
    const { open } = this.history;
    return open?.stage === "execution_launch" && this.isEdited ? undefined : open;
  }

  get isApproved(): boolean {
    return this.history.verdict === "approve" && this.damage === undefined && !this.isEdited;
  }

  /** The last round found nothing of high priority, or the rounds are used up. */
  get isRefined(): boolean {
    const { rounds } = this.history;
    return rounds.at(-1)?.highPriority === 0 || rounds.length >= this.level.rounds.max;
  }

  /** The user has skipped refinement, or a manifest exists, so approval needs no further round. */
  get mayJump(): boolean {
    return this.history.jump !== undefined || this.history.manifest !== undefined;
  }

  lacksResearch(stage: ResearchStage): boolean {
    return this.level.research.includes(stage) && !this.history.research.has(stage);
  }

  get status() {
    if (this.history.finished) return "finished";
    if (this.isApproved) return this.history.started ? "executing" : "approved";
    return this.open?.stage === "execution_launch" ? "awaiting_approval" : "planning";
  }
}

const runs = new WeakMap<Document, Run>();

/** The run that a file under `runs/` belongs to. */
export function runOf(document: Document, workspace: Workspace): Run {
  const id = posix.basename(folderOf(document));
  const text = document.path.endsWith(".jsonl") ? document.sourceCode.text : undefined;
  return cached(runs, document, () => new Run(Store.require(workspace), id, text));
}
