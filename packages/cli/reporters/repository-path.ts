import { resolve } from "node:path";
import { isInside, realPath, relativePath } from "../../kernel/mod.ts";
import type { Project } from "../../kernel/mod.ts";

/** A code host knows a file by its real path from the top of the repository. */
export function repositoryPath({ cwd, repositories }: Project, path: string): string {
  const root = repositories.around(cwd)?.root ?? realPath(cwd);
  const file = resolve(realPath(cwd), path);
  return relativePath(root, isInside(root, realPath(file)) ? realPath(file) : file);
}
