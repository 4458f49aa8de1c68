/** What puts a problem right: a sentence, words that lead to a command, or several of those, each on a line. */
export type Hint = string | CommandHint | Advice | readonly Hint[];

export interface CommandHint {
  /** Such as "Put it back, and run:". The command follows, unless the text has it already. */
  readonly text: string;
  /** It starts with `planlint`, which is shown as the user's shell can find it. */
  readonly command?: string | null | undefined;
}

/** A hint as diagnostics and errors hold it. One of those can be passed on as the hint of another. */
export interface Advice {
  /** The whole hint, with its commands. */
  readonly hint?: string | undefined;
  readonly commands?: readonly string[] | undefined;
}

export function adviceOf(hint: Hint | undefined): Advice {
  if (!hint || typeof hint !== "object") return { hint };
  if (isList(hint)) {
    const parts = hint.map(adviceOf);
    return {
      hint: parts.flatMap((part) => part.hint || []).join("\n"),
      commands: parts.flatMap((part) => part.commands ?? []),
    };
  }
  if (!("text" in hint)) return { hint: hint.hint, commands: hint.commands };
  const { text, command } = hint;
  if (!command) return { hint: text };
  return { hint: text.includes(command) ? text : `${text} ${command}`, commands: [command] };
}

function isList(hint: Hint): hint is readonly Hint[] {
  return Array.isArray(hint);
}
