import type { Project } from "#config";
import { isRecord, messageOf, quote, UsageError } from "#kernel";
import type { Host } from "../hosts.ts";

/** One event, as each phase needs it. */
export interface Call {
  readonly host: Host;
  readonly payload: Payload;
  readonly event: string;
  /** As seen from the agent's working directory. */
  readonly project: Project;
}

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

  /** For a field that hosts may leave out, or give in several shapes or under several names. */
  any(...keys: [string, ...string[]]): unknown {
    return keys.map((key) => this.fields[key]).reduce((found, next) => found ?? next);
  }

  /** @param keys The names that hosts have for one field. */
  text(...keys: [string, ...string[]]): string {
    const key = keys.find((name) => this.fields[name] !== undefined) ?? keys[0];
    const value = this.fields[key];
    if (typeof value !== "string") throw wrongType(`${this.name}.${key}`, value, "text");
    return value;
  }

  /** A text with `\n` line ends. */
  lines(...keys: [string, ...string[]]): string {
    return this.text(...keys).replaceAll("\r\n", "\n");
  }

  /** Cursor's `cwd` is often empty or wrong, so its first root is taken. */
  get folder(): string {
    const [root] = [this.fields.workspace_roots].flat();
    const isCursor = typeof root === "string" && "cursor_version" in this.fields;
    return nativePath(isCursor ? root : this.text("cwd"));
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
