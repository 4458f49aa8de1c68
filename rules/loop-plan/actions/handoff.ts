import { posix } from "node:path";
import { defineAction, Refusal, shellWord, toKebabCase } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { escapeText } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { FILE, howToApprove, stateOf } from "../approval.ts";
import { flawOf } from "../commands.ts";
import { OUT_OF_SCOPE } from "../criteria.ts";
import { commandsOf } from "../done-gate.ts";
import { TRANSLATED, without } from "../language.ts";
import { autocommitIn, ENGINE, isBound, settingsIn } from "../loop-settings.ts";
import { contractOf } from "../loops.ts";
import type { Loop } from "../loops.ts";
import { mentionsBy } from "../mentions.ts";
import { notesOn } from "../notes.ts";
import { allAt, sectionAt, statementsAt } from "../sections.ts";
import { stalePart } from "../signature.ts";
import { defaultsOf, tiersIn, tiersOf } from "../tiers.ts";

/** In the middle of a sentence, "must not touch" belongs to a criterion. */
const EXCLUSION = new RegExp(`${OUT_OF_SCOPE.source}|^(?:must|do) not touch`, "i");
/** Under "Loop limit", a bare 3 is not a loop. */
const LOOP_NUMBER = new RegExp(`^(?:loops?|${TRANSLATED.loop}) ?(?:#|no\\.?|number|id)?$`, "i");

export const handoff = defineAction({
  summary: "write goal.md and state.env from an approved plan",
  args: {
    file: FILE,
    out: { type: "string", required: true, path: true, description: "the folder to write into" },
  },
  run({ args, open, openSound, show }) {
    const document = open(args.file, "loop-plan");
    const file = show(document.path);
    const hint = howToApprove(file);
    const isDraft = stateOf(document) === "draft";
    const stale = isDraft ? undefined : stalePart(document);
    if (stale) throw new Refusal(`${stale} of ${file} changed after it was approved.`, hint);
    openSound(args.file, "loop-plan");
    if (isDraft) throw new Refusal(`${file} is a draft.`, hint);

    // In another language, an unread terminator is only a warning. It must not become "no limit".
    const isUnbounded = (loop: Loop) => terminatorsOf(document, loop).size === 0;
    if (sectionAt(document, 2)?.wordSeverity && contractOf(document).loops.some(isUnbounded)) {
      throw new Refusal(
        `planlint cannot read a terminator in §2 of ${file}.`,
        "Reopen the plan, and write it as LOOP_TIMEOUT=2h or USD_PER_RUN_CAP=25.",
      );
    }

    const edits = contractOf(document).loops.flatMap((loop, index) => {
      const name = toKebabCase(loop.name || loop.key).slice(0, 60);
      const own = toKebabCase(`loop ${index + 1} ${name === String(index + 1) ? "" : name}`);
      const folder = posix.join(args.out, loop.title === undefined ? "" : own);
      return [
        { path: posix.join(folder, "goal.md"), create: goalOf(document, loop) },
        { path: posix.join(folder, "state.env"), create: environmentOf(document, loop) },
      ];
    });
    const files = edits.map(({ path }) => show(path));
    return { edits, result: { files }, text: `${files.join("\n")}\n` };
  },
});

function goalOf(document: Document, loop: Loop): string {
  const statements = [...contractOf(document).shared, ...loop.statements];
  const goal = sectionAt(document, 1)?.parts ?? [];
  const criteria = loop.criteria.map((criterion) => {
    const commands = commandsOf(document, criterion).filter((command) => !flawOf(command));
    const blocks = [...new Set(commands.map(({ text }) => text))].map(fenced);
    const labelled = commands.map(({ text }) => `Verify: ${text}`);
    const claim = without(criterion.text, labelled);
    return [`### ${criterion.label}`, escapeText(claim), ...blocks].join("\n\n");
  });
  const listed = (lines: readonly string[]) =>
    lines.map((line) => `- ${escapeText(line)}`).join("\n") || "None stated.";
  const paragraphs = [
    "# Goal",
    loop.title === undefined ? [] : escapeText(loop.title),
    notesOn(/^(?:objective|goal)/, loop.statements).map(({ text }) => escapeText(text)),
    document.sourceCode.text.slice(goal[0]?.body[0], goal.at(-1)?.body[1] ?? 0).trim(),
    "## Acceptance criteria",
    criteria,
    "## Terminators",
    listed([...terminatorsOf(document, loop)].map(([name, value]) => `${name}=${value}`)),
    "## Out of scope",
    listed(notesOn(EXCLUSION, statements).map(({ text }) => text)),
  ];
  return `${paragraphs.flat().join("\n\n")}\n`;
}

function fenced(command: string): string {
  const runs = (command.match(/`+/g) ?? []).map(({ length }) => length + 1);
  const fence = "`".repeat(Math.max(3, ...runs));
  return `${fence}sh\n${command}\n${fence}`;
}

/** A loop's own bound comes last, and so wins over that of the sprint. */
function terminatorsOf(document: Document, loop: Loop): Map<string, string> {
  const bounds = settingsIn([...contractOf(document).shared, ...loop.statements]).filter(isBound);
  const own = bounds.filter(({ statement }) => isAbout(document, loop, statement));
  return new Map(own.map(({ name, value }) => [name, value]));
}

/** A line of a sprint plan that names some loops is about those alone. */
function isAbout(document: Document, loop: Loop, statement: Statement): boolean {
  const { text } = statement;
  const mentions = mentionsBy(statement, LOOP_NUMBER, text, contractOf(document));
  if (mentions.length === 0 || mentions.some((mention) => mention.loop === loop)) return true;
  return loop.statements.some(({ all }) => all.some((inner) => inner.text === text));
}

function environmentOf(document: Document, loop: Loop): string {
  const chosen = allAt(document, 3).filter((each) => isAbout(document, loop, each));
  const [tier] = [...tiersIn(chosen.map(({ text }) => text).join("\n")), ...tiersOf(document)];
  const defaults = defaultsOf(tier);
  const values = new Map(defaults);
  const autocommit = autocommitIn(sectionAt(document, 4)?.text ?? "");
  if (autocommit !== undefined) values.set("AUTOCOMMIT", String(autocommit));
  for (const { name, value, statement } of settingsIn(statementsAt(document, 3))) {
    // A default that is only quoted must not undo the deviation beside it.
    if (!chosen.includes(statement) || defaults.get(name) === value) continue;
    const isOn = name === "AUTOCOMMIT" ? autocommitIn(`${name}=${value}`) : undefined;
    values.set(name, String(isOn ?? value));
  }
  for (const [name, value] of terminatorsOf(document, loop)) values.set(name, value);
  const engine = engineIn(allAt(document, 4));
  if (engine) values.set("EXEC_CMD", engine);
  return [...values].map(([name, value]) => `${name}=${shellWord(value)}\n`).join("");
}

/** A line labelled "Engine:" wins over one that only speaks of it, as "`run.sh` starts the engine" does. */
function engineIn(statements: readonly Statement[]): string | undefined {
  const commandOf = ({ code }: Statement) => code.find((span) => span !== "EXEC_CMD");
  const candidates = statements.filter((each) => ENGINE.test(each.text) && commandOf(each));
  const labelOf = ({ text }: Statement) => /^[^:：|=]*[:：|=]/.exec(text)?.[0] ?? "";
  const labelled = candidates.find((each) => ENGINE.test(labelOf(each)));
  // "Executor" is also the name of a role, so it counts only as a label.
  const chosen =
    labelled ?? candidates.find(({ text }) => ENGINE.test(text.replace(/executor/gi, "")));
  return chosen && commandOf(chosen)?.replace(/^EXEC_CMD=(["']?)(.*)\1$/s, "$2");
}
