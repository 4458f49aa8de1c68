const PLACEHOLDER = /\{\{ *(\w+) *\}\}/g;

export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

/** Fills each `{{name}}` once, so that a value which looks like a placeholder stays as it is. */
export function fillPlaceholders(
  template: string,
  values: Readonly<Record<string, unknown>>,
  escape: (text: string, value: unknown) => string,
): string {
  return template.replace(PLACEHOLDER, (_, name: string) =>
    escape([values[name] ?? []].flat().map(String).join(", "), values[name]),
  );
}
