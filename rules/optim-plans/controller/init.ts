import { posix } from "node:path";
import { defineAction, oneLine, toKebabCase, UsageError } from "planlint/authoring";
import type { NewEvent } from "../state/events.ts";
import { toJsonFile } from "../state/json.ts";
import { DEFAULT_LEVEL, levelIn, levelNamed, LEVELS, recordOf } from "../state/levels.ts";
import { Run } from "../state/run.ts";
import { Store } from "../state/store.ts";
import { languageQuestion, pending } from "./questions.ts";
import { CONTROLLER, Session } from "./session.ts";
import { AREA } from "../outline.ts";

export const init = defineAction({
  ...CONTROLLER,
  summary: "start a run in this worktree",
  args: {
    topic: { type: "string", required: true, description: "what the plan is about" },
    requestText: { type: "string", default: "", description: "the user's request, word for word" },
    planLevel: {
      type: "string",
      enum: LEVELS.map(({ name }) => name),
      description: "by default, the one that the request names, or plan",
    },
  },
  run(context) {
    const { args, workspace, time, today, random } = context;
    const store = Store.require(workspace);
    const topic = oneLine(args.topic);
    if (topic === "") throw new UsageError("--topic is empty.");
    const active = Run.active(store);
    if (active) {
      const message = `This worktree has the active run ${active.id}. "finish --outcome aborted" ends it.`;
      throw new Session(active, context).refusal(message);
    }

    const level = levelNamed(args.planLevel) ?? levelIn(args.requestText) ?? DEFAULT_LEVEL;
    const first = folderFor(today, topic);
    let folder = first;
    for (let suffix = 2; workspace.stat(folder); suffix++) folder = `${first}-${suffix}`;
    const identity = { run_id: random(16), artifact_dir: store.recorded(folder) };
    const facts = {
      ...identity,
      schema: 1,
      topic,
      request_text: args.requestText,
      plan_level: recordOf(level),
      created_at: time,
      repo: store.root,
      worktree_id: store.worktreeId,
      git_worktree: store.gitWorktree,
    };
    const run = new Run(store, identity.run_id, "", facts);
    const session = new Session(run, context);
    session.config();

    const events: NewEvent[] = [{ type: "initialized", payload: { topic } }];
    if (run.language === undefined) events.push(pending(languageQuestion(run), context));
    // The run becomes active last, so that a kill leaves no half-made one in the way.
    return session.record(events, { plan_level: level.name }, [
      { path: store.runFile(run.id, "run.json"), create: toJsonFile(facts) },
      { path: store.activeFile(), replace: toJsonFile(identity) },
      { path: folder, folder: true },
    ]);
  },
});

export function folderFor(date: string, topic: string): string {
  return posix.join(AREA, `${date}-${toKebabCase(toKebabCase(topic).slice(0, 60)) || "plan"}`);
}
