// The files in which a repository gives its agents standing rules, cut into one entry a rule.
import { dirname, join } from "node:path";
import type { TreeWorkspace } from "#config";
import { realPath } from "#files";
import { isInside, SourceCode } from "#kernel";
import { statementsOfText } from "planlint/markdown";
import type { Entry } from "./relate.ts";

const NAMES = ["AGENTS.md", "CLAUDE.md"];

/** @param files Absolute. A guide in a folder above one of them governs it. */
export function guideEntries(workspace: TreeWorkspace, files: readonly string[]): Entry[] {
  const { root, config, git } = workspace;
  const top = git.repository?.root ?? root;
  const folders = new Set([root]);
  for (const start of [root, ...files]) {
    for (let at = start; isInside(top, at) && at !== dirname(at); at = dirname(at)) folders.add(at);
  }
  const packs = [...config.packs.keys()].map((name) => config.catalog.pack(name).pack);
  const guides = [
    ...[...folders].flatMap((folder) =>
      NAMES.map((name) => ({ file: join(folder, name), root: folder })),
    ),
    ...packs.flatMap((pack) => pack.guides ?? []).map((path) => ({ file: join(root, path), root })),
  ];

  // One of the two names is often a link to the other.
  const seen = new Set<string>();
  return guides.flatMap(({ file, root }) => {
    if (seen.has(realPath(file))) return [];
    seen.add(realPath(file));
    const rule = { kind: "rule", path: workspace.show(file), plan: { name: "", root } } as const;
    const source = new SourceCode(workspace.read(file) ?? "");
    // Each is a heading, a list item, a table row or a paragraph, however it is wrapped.
    const statements = statementsOfText(source).flatMap(({ all }) => all);
    return statements.map(({ form, raw, range }) => {
      const [title, text] = form === "heading" ? [raw, ""] : ["", raw];
      return { ...rule, title, text, line: source.locate(range[0]).line };
    });
  });
}
