import { lazy, relativePath } from "#kernel";
import type { Write } from "./write/writer.ts";

const diff = lazy<typeof import("diff")>("diff");

/** What a dry run would write, as a unified diff. */
export function diffOf(writes: readonly Write[], cwd: string): string {
  const patches = writes.map(({ file, before, after }) => {
    const name = (text: string | undefined, side: string) =>
      text === undefined ? "/dev/null" : `${side}/${relativePath(cwd, file)}`;
    const [from, to] = [name(before, "a"), name(after, "b")];
    return diff()
      .createTwoFilesPatch(from, to, before ?? "", after ?? "")
      .replace(/^=+\n/, "");
  });
  return patches.join("");
}
