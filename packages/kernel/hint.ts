/** What puts a problem right: a sentence, or the words that lead to a command and that command. */
export type Hint = string | CommandHint;

export interface CommandHint {
  /** Such as "Put it back, and run:". The command follows, unless the text has it already. */
  readonly text: string;
  /** It starts with `planlint`, which is shown as the user's shell can find it. */
  readonly command?: string | undefined;
}

/** A hint as diagnostics and errors hold it. */
export interface Advice {
  /** The whole hint, with its command. */
  readonly hint?: string | undefined;
  readonly command?: string | undefined;
}

export function adviceOf(hint: Hint | undefined): Advice {
  if (typeof hint !== "object") return { hint };
  const { text, command } = hint;
  return { hint: !command || text.includes(command) ? text : `${text} ${command}`, command };
}
