import { resolve } from "node:path";
import type { Project } from "#config";
import { realPath } from "#files";
import { isInside, relativePath } from "#kernel";

/** A code host knows a file by its real path from the top of the repository. */
export function repositoryPath({ cwd, repositories }: Project, path: string): string {
  const root = repositories.around(cwd)?.root ?? realPath(cwd);
  const file = resolve(realPath(cwd), path);
  return relativePath(root, isInside(root, realPath(file)) ? realPath(file) : file);
}
