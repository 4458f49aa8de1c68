// Keeps a tool's paths inside the workspace and its worktrees, and finds where the tool is to run.
import { join, resolve } from "node:path";
import { pathsAmong, rejectArguments, withPaths } from "#commands";
import type { Project } from "#config";
import { disk, realPath } from "#files";
import { isInside, relativePath, UsageError } from "#kernel";
import type { Arguments } from "#kernel";

/** Every tool takes this argument besides its own. */
export function withWorktree(args: Arguments): Arguments {
  const description = "the Git worktree to work in, if not the one where the server was started";
  return { ...args, worktree: { type: "string", description } };
}

/** The project in the worktree that holds the first path, and the tool's own values with absolute paths. */
export async function placeCall(base: Project, args: Arguments, given: Record<string, unknown>) {
  rejectArguments(withWorktree(args), given);
  const { worktree, ...own } = given;
  const start = typeof worktree === "string" ? inWorktree(base, worktree) : base;
  const values = withPaths(args, own, (path) => resolve(start.cwd, path));
  const projects: Project[] = [];
  for (const file of pathsAmong(args, values)) projects.push(await projectHolding(base, file));
  return { project: projects[0] ?? start, values };
}

function inWorktree(base: Project, path: string): Project {
  const folder = resolve(base.cwd, path);
  const other = disk.stat(folder) && sameFolderIn(base, folder);
  if (other) return other;
  if (realPath(folder) === realPath(base.cwd)) return base;
  throw new UsageError(`${path} is not a worktree of this repository.`);
}

/** A pack's own folder belongs to the workspace, even where it is a link to somewhere else. */
async function projectHolding(base: Project, file: string): Promise<Project> {
  const project = sameFolderIn(base, file) ?? base;
  const config = await project.configAt();
  const places = [config.root, ...config.ownFolders].map(realPath);
  if (places.some((place) => isInside(place, realPath(file)))) return project;
  throw new UsageError(`${file} is outside the workspace and its worktrees.`);
}

/** The same folder of the same repository, in the worktree around `path`. */
function sameFolderIn(base: Project, path: string): Project | undefined {
  const [own, other] = [base.cwd, path].map((place) => base.repositories.around(place));
  if (!own || !other || realPath(own.commonDir) !== realPath(other.commonDir)) return undefined;
  if (own === other) return base;
  return base.movedTo(join(other.root, relativePath(own.root, realPath(base.cwd))));
}
