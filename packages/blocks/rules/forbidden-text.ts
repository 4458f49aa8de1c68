import { compilePattern, defineRule, memoize, oneLine, quote } from "#kernel";
import type { DocumentKind, ForbiddenText, Range } from "#kernel";
import { planOf, reader } from "#plan";

export const forbiddenIn = memoize(({ forbid = [] }: DocumentKind) =>
  forbid.map((entry) => {
    const declared: ForbiddenText = typeof entry === "string" ? { pattern: entry } : entry;
    const flags = declared.ignoreCase ? "gmi" : "gm";
    return { ...declared, regex: compilePattern(declared.pattern, flags) };
  }),
);

export const forbiddenText = defineRule({
  summary: "The text has nothing that the protocol forbids. Code and comments do not count.",
  why: "A marker such as TBD stands for a choice that nobody has made.",
  create({ document, workspace, report }) {
    const { declaration } = document;
    for (const forbidden of forbiddenIn(declaration)) {
      const { regex, states, once, hint = "Settle it, or take it out." } = forbidden;
      const matches = [...reader.prose(document).matchAll(regex)];
      if (matches.length === 0) continue;
      const state = states && planOf(workspace, document).stateOf(document);
      if (states && !states.includes(state ?? "")) continue;
      const logs = (declaration.appendOnly ?? []).map((title) => reader.part(document, title));

      for (const { 0: found, index } of once ? matches.slice(0, 1) : matches) {
        const range: Range = [index, index + found.length];
        const message = `${quote(oneLine(found))} is not allowed${state ? ` in a plan that is ${state}` : ""}.`;
        // Nobody may change an entry of a log, so there it must not fail the check for ever.
        const permanent = logs.some(
          (log) => log && log.range[0] <= index && index < (log.entries.at(-1)?.range[1] ?? 0),
        );
        report({ range, message, hint, permanent, severity: permanent ? "warn" : undefined });
      }
    }
  },
});
