// Where a change and its files stand, and what its settings say.
import type { Document, Workspace } from "planlint/authoring";

/** The main spec that a delta changes, and the change's folder. */
export function placesOf({ path }: Pick<Document, "path">) {
  const [, root = "", change = "", rest = ""] =
    /^(.*openspec)\/changes\/([^/]+)\/(.*)/.exec(path) ?? [];
  return { change, folder: `${root}/changes/${change}`, main: `${root}/${rest}` };
}

export function specsBelow(workspace: Workspace, folder: string): string[] {
  return workspace.list(folder).flatMap((name) => {
    const path = `${folder}/${name}`;
    if (name === "spec.md") return path;
    const facts = workspace.stat(path);
    return facts?.type === "folder" && !facts.symlink ? specsBelow(workspace, path) : [];
  });
}

/** Whether the `.openspec.yaml` in a change's folder turns a setting on. */
export function isSet(workspace: Workspace, folder: string, setting: string): boolean {
  const settings = (workspace.read(`${folder}/.openspec.yaml`) ?? "").replace(/#.*/g, "");
  return new RegExp(String.raw`\b${setting}["']?\s*:\s*true`, "i").test(settings);
}
