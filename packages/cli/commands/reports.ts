// The commands that report across plans.
import type { Project } from "#config";
import { isError, lazy } from "#kernel";
import type { BriefOptions } from "#prior-art";
import type { AuditOptions, Review, ReviewOptions } from "#review";
import type { StatusOptions } from "#status";
import type { TraceOptions } from "#trace";
import { formatFlag, listFlag, projectOf, wholeNumber, withProjectFlags } from "../options.ts";
import type { Commands, CommonFlags } from "../options.ts";
import { briefText } from "../reporters/brief.ts";
import { annotation, asLog } from "../reporters/github.ts";
import { statusBoard } from "../reporters/status-board.ts";
import { print, printJson, sanitize, withProgress } from "../terminal.ts";

const statusPart = lazy<typeof import("#status")>("#status");
const priorArtPart = lazy<typeof import("#prior-art")>("#prior-art");
const reviewPart = lazy<typeof import("#review")>("#review");
const tracePart = lazy<typeof import("#trace")>("#trace");

export const REPORTING: Commands = {
  status(command) {
    const staleAfter = "when a live plan with no commit is stale (default: 30)";
    withProjectFlags(command)
      .description("show how each plan stands")
      .argument("[path...]", "files and folders; by default, the working directory")
      .option("--since <ref|date>", "show only the plans that have changed, and how")
      .option("--stale-after <days>", staleAfter, wholeNumber)
      .addOption(formatFlag(["pretty", "json", "html", "markdown"]))
      .action(async (paths: string[], flags: CommonFlags & StatusOptions) => {
        const { headline, statusMarkdown, statusOf, statusPage } = statusPart();
        const project = projectOf(flags);
        const status = await withProgress((onProgress) =>
          statusOf(project, { ...flags, paths, onProgress }),
        );
        if (flags.format === "json") return printJson(status);
        if (flags.format === "markdown") return print(sanitize(statusMarkdown(status)));
        if (flags.format === "pretty") return print(statusBoard(status, headline(status)));
        const plans = status.plans.map(({ path }) => path);
        print(statusPage(status, await tracePart().tracesOf(project, plans), new Date()));
      });
  },

  "prior-art"(command) {
    const { briefOn, FINDING_COUNT } = priorArtPart();
    withProjectFlags(command)
      .description("show what earlier plans decided")
      .argument("<subject...>", "what you are about to plan")
      .addOption(listFlag("--file <path>", "a file or folder that the work will touch"))
      .addOption(listFlag("--dir <folder>", "read the plans here, and nowhere else"))
      .option("--for <plan>", "the plan being written, whose reference numbers are continued")
      .option("--only <number>", `give just this finding, from 1 to ${FINDING_COUNT}`, wholeNumber)
      .addOption(formatFlag())
      .action(async (words: string[], flags: PriorArtFlags) => {
        const options = { ...flags, files: flags.file, dirs: flags.dir };
        const brief = await withProgress((onProgress) =>
          briefOn(projectOf(flags), words.join(" "), { ...options, onProgress }),
        );
        if (flags.format === "json") printJson(brief);
        else print(briefText(brief));
      });
  },

  review(command) {
    withProjectFlags(command)
      .description("report what a branch has done to its plans, for the person who merges it")
      .argument("[path...]", "files and folders; by default, the working directory")
      .requiredOption("--since <ref>", "from the merge base with this ref to the working tree")
      .addOption(listFlag("--ignore <glob>", "no plan has to name these files"))
      .addOption(listFlag("--junit <file>", "show how the tests of finished requirements did"))
      .addOption(formatFlag(["pretty", "markdown", "github", "json"]))
      .action(async (paths: string[], flags: CommonFlags & ReviewOptions) => {
        const project = projectOf(flags);
        const review = await reviewPart().reviewOf(project, { ...flags, paths });
        if (flags.format === "json") printJson(review);
        else if (flags.format === "github") print(annotated(review, project));
        else print(sanitize(reviewPart().showReview(review, flags.format)));
        if (review.diagnostics.some(isError)) process.exitCode = 1;
      });
  },

  trace(command) {
    withProjectFlags(command)
      .description("follow each requirement to its tasks, files and tests")
      .argument("<plan>", "the plan's folder, or one of its documents")
      .addOption(listFlag("--junit <file>", "add the results of this test run"))
      .option(
        "--strict",
        "exit 1 where a requirement's tasks are done, and it has no test or one that did not pass",
      )
      .addOption(formatFlag())
      .action(async (plan: string, flags: CommonFlags & TraceOptions & { strict?: boolean }) => {
        const { traceOf, traceText, isUnproved } = tracePart();
        const trace = await traceOf(projectOf(flags), plan, flags);
        const hasRun = flags.junit !== undefined;
        if (flags.format === "json") printJson(trace);
        else print(sanitize(traceText(trace, hasRun)));
        if (flags.strict && trace.requirements.some((each) => isUnproved(each, hasRun)))
          process.exitCode = 1;
      });
  },

  audit(command) {
    const byDefault = "by default, the changed plans, and live ones that name a changed file";
    withProjectFlags(command)
      .description("compare what the plans say with what changed in Git")
      .argument("[plan...]", byDefault)
      .requiredOption("--since <ref>", "from the merge base with this ref to the working tree")
      .addOption(listFlag("--ignore <glob>", "pass over these files"))
      .option("--strict", "exit 1 on any finding, or a plan that cannot be read")
      .addOption(formatFlag(["pretty", "json", "markdown"]))
      .action(async (paths: string[], flags: CommonFlags & AuditOptions) => {
        const audit = await reviewPart().auditOf(projectOf(flags), { ...flags, paths });
        if (flags.format === "json") printJson(audit);
        else print(sanitize(reviewPart().showAudit(audit, flags.format)));
        if (flags.strict && audit.findings.length + audit.unreadable.length > 0)
          process.exitCode = 1;
      });
  },
};

type PriorArtFlags = CommonFlags & BriefOptions & { file?: string[]; dir?: string[] };

function annotated(review: Review, project: Project): string {
  const { needsALook, sentenceOf, showReview } = reviewPart();
  const notices = review.plans.flatMap((plan) =>
    plan.changes.filter(needsALook).map((change) => {
      const { path = plan.path, line = 1 } = change;
      const message = sentenceOf(change);
      return { severity: "notice", rule: "planlint review", path, line, message };
    }),
  );
  const annotations = [...review.diagnostics, ...notices].map((each) => annotation(each, project));
  return sanitize([...annotations, asLog(showReview(review, "pretty"))].join("\n"));
}
