// Tells whether a fact names a file, or a folder or glob that holds it.
import { covers, pathsIn } from "#plan";

/** How a fact names a file. The longer `named` is, the closer the two are. */
export interface Overlap {
  readonly named: string;
  readonly exact: boolean;
}

/** @param files From the workspace root. */
export function overlapInText(text: string, files: readonly string[]): Overlap | undefined {
  // Most facts name none of the files' folders, and are spared the search.
  if (!files.some((file) => text.includes(file.split("/")[0] ?? ""))) return undefined;
  const isFolder = (word: string) => files.some((file) => file.startsWith(`${word}/`));
  const named = [
    ...pathsIn(text, (word) => isFolder(word) || files.includes(word)).map((path) =>
      path.replace(/^(?:\.\.\/)+/, ""),
    ),
    // A name such as `install` is an ordinary word too, unless it is marked as code.
    ...files.filter((file) => text.includes(`\`${file}\``)),
  ].map((path) => (isFolder(path) ? `${path}/` : path));
  // A pattern that starts at no folder, such as `*.md`, says too little.
  const telling = named.filter((path) => !path.startsWith("*"));
  return overlapInList(telling, files);
}

/** The closest of all the overlaps. */
export function overlapInList(
  entries: readonly string[],
  files: readonly string[],
): Overlap | undefined {
  const overlaps = entries.flatMap((named) => {
    const bare = named.replaceAll("\\", "/").replace(/^\.\/|\/$/g, "");
    const isShared = (file: string) => covers(bare, file) || bare.startsWith(`${file}/`);
    return files.filter(isShared).map((file) => ({ named, exact: file === bare }));
  });
  return overlaps.sort((a, b) => closeness(b) - closeness(a))[0];
}

export function closeness({ named, exact }: Overlap): number {
  return exact ? 1000 : named.replace(/\*.*/, "").split("/").length;
}
