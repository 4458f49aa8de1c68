import { isRecord, messageOf, quote, UsageError } from "#kernel";

/** One mapping of what a host sent. A field of the wrong type is an error that names it. */
export class Payload {
  private readonly fields: Readonly<Record<string, unknown>>;

  private constructor(
    value: unknown,
    private readonly name: string,
  ) {
    if (!isRecord(value)) throw wrongType(name, value, "a mapping");
    this.fields = value;
  }

  static parse(json: string): Payload {
    let value: unknown;
    try {
      // PowerShell puts a byte order mark before what it pipes.
      value = JSON.parse(json.trimStart());
    } catch (error) {
      const hint =
        "This command is run by an agent's host, which sends an event on standard input.";
      throw new UsageError(`The payload is not JSON: ${messageOf(error)}`, hint);
    }
    return new Payload(value, "payload");
  }

  /** For a field that hosts may leave out, or give in several shapes. */
  any(key: string): unknown {
    return this.fields[key];
  }

  /** @param keys The names that hosts have for one field. */
  text(...keys: [string, ...string[]]): string {
    const key = keys.find((name) => this.fields[name] !== undefined) ?? keys[0];
    const value = this.fields[key];
    if (typeof value !== "string") throw wrongType(`${this.name}.${key}`, value, "text");
    return value;
  }

  /** A path as this system writes it. */
  path(...keys: [string, ...string[]]): string {
    return nativePath(this.text(...keys));
  }

  /** Cursor's `cwd` is often empty or wrong, so its first root is taken. */
  get folder(): string {
    const [root] = [this.fields.workspace_roots].flat();
    return typeof root === "string" && "cursor_version" in this.fields
      ? nativePath(root)
      : this.path("cwd");
  }

  mapping(key: string): Payload {
    return new Payload(this.fields[key], `${this.name}.${key}`);
  }

  mappings(key: string): Payload[] {
    const [value, name] = [this.fields[key], `${this.name}.${key}`];
    if (!Array.isArray(value)) throw wrongType(name, value, "a list");
    return value.map((entry, index) => new Payload(entry, `${name}[${index}]`));
  }
}

/** On Windows, Git Bash and some hosts write `C:\a` as `/c/a` or `/c:/a`. */
export function nativePath(path: string): string {
  return process.platform === "win32"
    ? path.replace(/^\/([a-z]):?(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`)
    : path;
}

function wrongType(name: string, value: unknown, wanted: string): UsageError {
  const found = value === undefined ? "missing" : quote(value);
  return new UsageError(`The ${name} is ${found}, but must be ${wanted}.`);
}
