import { resolve } from "node:path";
import { runnableHint } from "#config";
import type { Project } from "#config";
import { FolderWatcher } from "#files";
import { adviceIn, messageOf } from "#kernel";
import { print, printError, printNote } from "./terminal.ts";

const CLEAR_SCREEN = "\u001b[2J\u001b[H";

export interface Pass {
  readonly output: string;
  readonly notes: readonly string[];
  /** The files that were checked, from the working directory. */
  readonly paths: readonly string[];
}

/** Shows a pass again whenever it has something new to say, or a file that it checked was saved. */
export function watch(open: () => Project, run: (project: Project) => Promise<Pass>): void {
  let shown: string | undefined;
  const isNews = (news: string, isForced = false) => {
    if (news === shown && !isForced) return false;
    shown = news;
    if (process.stdout.isTTY) print(CLEAR_SCREEN);
    return true;
  };

  const watcher = new FolderWatcher(async (touched) => {
    const project = open();
    try {
      const { output, notes, paths } = await run(project);
      const wasSaved = paths.some((path) => touched.has(resolve(project.cwd, path)));
      if (isNews(output, wasSaved)) {
        print(output);
        [...notes, "Watching for changes. Ctrl-C stops."].forEach(printNote);
      }
    } catch (error) {
      process.exitCode = 2;
      if (isNews(messageOf(error))) printError(messageOf(error), runnableHint(adviceIn(error)));
    }
    return project.consulted;
  }, printError);
  watcher.schedule();
}
