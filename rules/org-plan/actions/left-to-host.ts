import { defineAction, UsageError } from "planlint/authoring";

/** Stands in for the original script's commands that set up agents, so that a script calling one is told why. */
export const leftToHost = defineAction({
  summary: "not provided: spawning and supervising agents is the agent host's job",
  hidden: true,
  readOnly: true,
  args: { ignored: { type: "array", positional: true } },
  run() {
    throw new UsageError(
      "Spawning and supervising agents belongs to the agent host, not to planlint.",
    );
  },
});
