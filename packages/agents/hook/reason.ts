import { asRunnable, runnableHint } from "#config";
import type { Project } from "#config";
import { count, UsageError } from "#kernel";
import type { FullDiagnostic } from "#kernel";

/** Hosts cut a reason off at 10,000 characters. */
const MAX_LENGTH = 8000;
const MAX_ENTRY_LENGTH = 1500;

/** What the agent is told, or undefined where there is nothing to object to. */
export function reasonFor(
  lead: string,
  errors: ReadonlyMap<Project, readonly FullDiagnostic[]>,
  cwd: string,
): string | undefined {
  const all = [...errors.values()].flat();
  const sound = all.filter(({ faulty }) => !faulty);
  // A rule that crashed has said nothing about the agent's work, and must not stop it.
  if (sound.length === 0 && all[0]) throw new UsageError(all[0].message, all[0]);
  if (sound.length === 0) return undefined;

  let [reason, shown] = [lead, 0];
  for (const [project, diagnostics] of errors) {
    const entries = diagnostics.filter(({ faulty }) => !faulty).map(entryOf);
    if (entries.length > 0 && project.cwd !== cwd) reason += `\n\nIn ${project.cwd}:`;
    for (const entry of entries) {
      if (reason.length + entry.length > MAX_LENGTH) break;
      reason += `\n\n${entry}`;
      shown++;
    }
  }
  const left = sound.length - shown;
  return left > 0
    ? `${reason}\n\n"${asRunnable("planlint check")}" shows ${count(left, "more error")}.`
    : reason;
}

function entryOf(diagnostic: FullDiagnostic): string {
  const { path, line, rule, message, fixable } = diagnostic;
  const fix = fixable ? `"${asRunnable("planlint check --fix")}" does this.` : "";
  const parts = [
    `${path}:${line} ${rule}: ${message}`,
    `${runnableHint(diagnostic)} ${fix}`.trim(),
  ];
  const cut = parts.map((part) => part.slice(0, MAX_ENTRY_LENGTH));
  return cut.join("\n").trimEnd();
}
