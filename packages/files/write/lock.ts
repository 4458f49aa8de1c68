// A lock is a folder in which each writer enters its name. A writer that is alone there holds it.
// Lock libraries keep a lock alive from a timer, which cannot fire during a synchronous action.
import { accessSync, constants, mkdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, lazy, messageOf, UsageError } from "#kernel";
import { disk } from "../disk.ts";

const os = lazy<typeof import("node:os")>("node:os");

export const LOCK_NAME = ".planlint.lock";
const MAX_WAIT_MS = 120_000;
/** Whether a process on another machine still runs cannot be seen from here. */
const FOREIGN_EXPIRY_MS = 30_000;
/** By then, the ID of a killed process may belong to another one. */
const LOCAL_EXPIRY_MS = 600_000;

/** Waits for other planlint processes, and gives the function that releases the lock. */
export async function acquire(folder: string): Promise<() => void> {
  const lock = join(folder, LOCK_NAME);
  const name = `${machine()}@${process.pid}@${Math.random().toString(36).slice(2)}`;
  const deadline = Date.now() + MAX_WAIT_MS;
  try {
    accessSync(folder, constants.W_OK);
    while (!tryToEnter(lock, name)) {
      if (Date.now() > deadline) throw new Error("another planlint holds it");
      await sleep(10 + Math.random() * 90);
    }
    return () => leave(lock, name);
  } catch (error) {
    throw new UsageError(`${folder} cannot be locked: ${messageOf(error)}. Nothing was written.`);
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** A sandbox may share the machine's name, and yet count its process IDs apart. */
function machine(): string {
  const isLinux = process.platform === "linux";
  const stats = isLinux ? statSync("/proc/self/ns/pid", { throwIfNoEntry: false }) : undefined;
  return `${encodeURIComponent(os().hostname())}-${stats?.ino ?? 0}`;
}

function tryToEnter(lock: string, own: string): boolean {
  const others = () => disk.list(lock).filter(({ name }) => name !== own);
  for (const { name } of others()) {
    if (!isAbandoned(lock, name)) return false;
    rmSync(join(lock, name), { recursive: true, force: true });
  }
  try {
    mkdirSync(join(lock, own), { recursive: true });
  } catch (error) {
    // The last holder removed the folder at this very moment.
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
  if (others().length === 0) return true;
  leave(lock, own);
  return false;
}

function isAbandoned(lock: string, name: string): boolean {
  const entered = statSync(join(lock, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const age = Date.now() - entered;
  const [where, pid] = name.split("@");
  if (where !== machine()) return age > FOREIGN_EXPIRY_MS;
  return age > LOCAL_EXPIRY_MS || !isRunning(Number(pid));
}

function leave(lock: string, own: string): void {
  try {
    rmdirSync(join(lock, own));
    rmdirSync(lock);
  } catch {
    // Another writer has entered its name, and will remove the folder in its turn.
  }
}
