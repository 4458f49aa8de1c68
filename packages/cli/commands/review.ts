import type { Command } from "commander";
import { Project } from "#config";
import { isError } from "#kernel";
import type { Review, ReviewOptions } from "#review";
import { append, formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { reviewPart } from "../parts.ts";
import { annotation, asLog } from "../reporters/github.ts";
import { print, printJson, sanitize } from "../terminal.ts";

export function reviewCommand(program: Command): void {
  withProjectFlags(program.command("review"))
    .description("report what a branch has done to its plans, for the person who merges it")
    .argument("[path...]", "files and folders; by default, the working directory")
    .requiredOption("--since <ref>", "from the merge base with this ref to the working tree")
    .option("--ignore <glob>", "no plan has to name these files; may be repeated", append)
    .option(
      "--junit <file>",
      "show how the tests of finished requirements did; may be repeated",
      append,
    )
    .addOption(formatFlag(["pretty", "markdown", "github", "json"]))
    .action(async (paths: string[], flags: CommonFlags & ReviewOptions) => {
      const project = projectOf(flags);
      const review = await reviewPart().reviewOf(project, { ...flags, paths });
      if (flags.format === "json") printJson(review);
      else if (flags.format === "github") print(annotated(review, project));
      else print(sanitize(reviewPart().showReview(review, flags.format)));
      if (review.diagnostics.some(isError)) process.exitCode = 1;
    });
}

function annotated(review: Review, project: Project): string {
  const { needsALook, sentenceOf, showReview } = reviewPart();
  const notices = review.plans.flatMap((plan) =>
    plan.changes.filter(needsALook).map((change) => {
      const { path = plan.path, line = 1 } = change;
      return {
        severity: "notice",
        rule: "planlint review",
        path,
        line,
        message: sentenceOf(change),
      };
    }),
  );
  const annotations = [...review.diagnostics, ...notices].map((each) => annotation(each, project));
  return sanitize([...annotations, asLog(showReview(review, "pretty"))].join("\n"));
}
