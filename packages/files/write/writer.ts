// The one place where planlint changes a user's files.
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, messageOf, UsageError } from "#kernel";
import { realPath } from "../disk.ts";
import { isRunning, LOCK_NAME } from "./lock.ts";

const TEMPORARY = ".planlint.tmp";
const STEM_LENGTH = 60;
const stemOf = (file: string) => basename(file).slice(0, STEM_LENGTH);

export interface Write {
  /** Absolute. */
  readonly file: string;
  /** The text that the write was computed from; undefined for a new file. */
  readonly before: string | undefined;
  /** Undefined deletes the file. */
  readonly after: string | undefined;
  /** By default, the mode that the file has. */
  readonly mode?: number | undefined;
  /** For a moved file, where it comes from: it takes over that file's mode and owner. */
  readonly like?: string | undefined;
}

/** False, with nothing written, where a file is no longer what its write was computed from. */
export function save(writes: readonly Write[], folders: readonly string[] = []): boolean {
  // New files come first and deletions last, so that a kill leaves a duplicate at worst.
  const rank = ({ before, after }: Write) =>
    before === undefined ? 0 : after === undefined ? 2 : 1;
  const steps = writes
    .toSorted((a, b) => rank(a) - rank(b))
    .map((write, index) => new StagedWrite(write, index));
  const done: StagedWrite[] = [];
  try {
    for (const step of steps) step.stage();
    if (!steps.every((step) => step.isCurrent())) return false;
    for (const step of steps) {
      step.commit();
      done.push(step);
    }
    for (const folder of folders) fs.mkdirSync(folder, { recursive: true });
    return true;
  } catch (error) {
    for (const step of done.toReversed()) step.undo();
    throw new UsageError(`A write failed, and every file is as it was: ${messageOf(error)}`);
  } finally {
    for (const step of steps.toReversed()) step.cleanUp();
  }
}

/**
 * Replaces one file by a rename. write-file-atomic is not used, because it takes a short write
 * for a whole one, and so would put half a plan in place when the disk fills up.
 */
class StagedWrite {
  private readonly target: string;
  private readonly temporary: string;
  private stats: fs.Stats | undefined;
  private newFolder: string | undefined;

  /** @param index Tells apart two files whose long names start alike. */
  constructor(
    private readonly write: Write,
    index: number,
  ) {
    // A write goes through a symlink. A deletion takes the link and leaves its target.
    this.target = write.after === undefined ? write.file : realPath(write.file);
    const name = `.${stemOf(this.target)}.${index}.${process.pid}${TEMPORARY}`;
    this.temporary = join(dirname(this.target), name);
  }

  stage(text = this.write.after): void {
    this.stats ??= fs.statSync(this.write.like ?? this.target, { throwIfNoEntry: false });
    if (text === undefined) return;
    if (fs.existsSync(this.target)) fs.accessSync(this.target, fs.constants.W_OK);
    this.newFolder ??= fs.mkdirSync(dirname(this.target), { recursive: true });

    const mode = this.write.mode ?? this.stats?.mode;
    removeLeftovers(this.target);
    fs.rmSync(this.temporary, { force: true });
    fs.writeFileSync(this.temporary, text, { flag: "wx", flush: true, mode: mode ?? 0o666 });
    if (this.stats) keepOwner(this.temporary, this.stats);
    if (mode !== undefined) fs.chmodSync(this.temporary, mode);
  }

  isCurrent(): boolean {
    const now = fs.existsSync(this.target) ? fs.readFileSync(this.target, "utf8") : undefined;
    return now === this.write.before;
  }

  commit(): void {
    if (this.write.after === undefined) fs.unlinkSync(this.target);
    else fs.renameSync(this.temporary, this.target);
  }

  undo(): void {
    if (this.write.before === undefined) return fs.unlinkSync(this.target);
    this.stage(this.write.before);
    fs.renameSync(this.temporary, this.target);
  }

  /** Takes away the temporary file, and any folder that was made for a write that never landed. */
  cleanUp(): void {
    if (fs.existsSync(this.temporary)) fs.unlinkSync(this.temporary);
    let folder = dirname(this.target);
    while (this.newFolder && folder.startsWith(this.newFolder)) {
      if (fs.readdirSync(folder).length > 0) break;
      fs.rmdirSync(folder);
      folder = dirname(folder);
    }
  }
}

/** The lock and the temporary file of a write that is under way. */
export function isOwnFile(path: string): boolean {
  return path.split("/").includes(LOCK_NAME) || path.endsWith(TEMPORARY);
}

/** Only root can give a file away, and a user can give it only to a group of their own. */
function keepOwner(file: string, { uid, gid }: fs.Stats): void {
  try {
    fs.chownSync(file, process.getuid?.() === 0 ? uid : -1, gid);
  } catch (error) {
    if (!["EPERM", "EINVAL", "ENOTSUP"].includes(String(codeOf(error)))) throw error;
  }
}

/** Removes the temporary files that killed writers left beside `file`. */
function removeLeftovers(file: string): void {
  for (const name of fs.readdirSync(dirname(file))) {
    const [, stem, pid, mark] = /^\.(.+)\.(\d+)(\.planlint)?\.tmp$/.exec(name) ?? [];
    // The first release did not mark its files, and other programs use such names too.
    const isOurs = mark !== undefined || stem === stemOf(file);
    if (isOurs && !isRunning(Number(pid))) fs.rmSync(join(dirname(file), name), { force: true });
  }
}
