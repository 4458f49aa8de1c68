/** The exit status for a command line that could not do its job. A fault of ours must never stop an agent's work. */
export function failureStatus([command, second]: readonly string[]): number {
  if (command !== "hook" || second === undefined || ["install", "uninstall"].includes(second))
    return 2;
  // To a host, 2 means "block". Kiro may take any failure for that.
  return second === "kiro" ? 0 : 1;
}
