// Tells whether a fact names a file, or a folder or glob that holds it.
import { covers, pathsIn } from "#plan";

/** @param files From the workspace root. */
export function overlapInText(text: string, files: readonly string[]) {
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

/** The entry that comes closest to one of the files. The longer it is, the closer the two are. */
export function overlapInList(entries: readonly string[], files: readonly string[]) {
  const overlaps = entries.flatMap((named) => {
    const bare = named.replaceAll("\\", "/").replace(/^\.\/|\/$/g, "");
    const isShared = (file: string) => covers(bare, file) || bare.startsWith(`${file}/`);
    if (!files.some(isShared)) return [];
    const depth = named.replace(/\*.*/, "").split("/").length;
    return { named, closeness: files.includes(bare) ? 1000 : depth };
  });
  return overlaps.sort((a, b) => b.closeness - a.closeness)[0];
}
