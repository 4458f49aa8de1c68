import { posix } from "node:path";
import { count, defineRule, folderOf, pathsIn } from "planlint/authoring";
import { hasStarted } from "../board/beside.ts";
import { FOLDER } from "../examples.ts";
import { planOf } from "../plan.ts";
import { usedTwice } from "./sheets.ts";

const text =
  '<div class="ref"><span class="num">R1</span><p><code>src/find.ts:2</code> scans.</p></div>\n';

export const refs = defineRule({
  summary:
    "`R` numbers are unique and, until work starts, each cites a path and a line that exist.",
  why: "The references are the plan's evidence. Once work starts the code moves, and they become history.",
  documents: "qstack/plan",
  severity: "warn",
  examples: {
    invalid: [
      { text, reports: ["1:1-1:18 warning: src/find.ts does not exist."] },
      {
        text,
        files: { "src/find.ts": "export {};\n" },
        reports: ["1:1-1:18 warning: src/find.ts has 1 line, not 2."],
      },
      {
        text: text.replace(":2", ""),
        reports: ["1:1-1:18 warning: src/find.ts is cited with no line."],
      },
    ],
    valid: [{ text, files: { [`${FOLDER}/execution.md`]: "# Execution\n" } }],
  },
  create({ document, workspace, report }) {
    const { references } = planOf(document);
    usedTwice("reference number", references).forEach(report);
    const folder = folderOf(document);
    if (references.length === 0 || hasStarted(workspace, document)) return;

    const isFile = (path: string) => path.includes("/") && /\.\w+$/.test(path);
    for (const node of references) {
      const bare = node.citations.length > 0 ? undefined : pathsIn(node.text).find(isFile);
      if (bare !== undefined) {
        const hint = `Write ${bare}:LINE, so that a reader need not search the file.`;
        report({ node, message: `${bare} is cited with no line.`, hint });
      }
      for (const { path, lastLine } of node.citations) {
        // The protocol's own examples cite other plans from the layout's folder.
        const places = [path, posix.join(folder, "../..", path), posix.join(folder, path)];
        const found = places.find((place) => workspace.stat(place)?.type === "file");
        const lines = found && workspace.read(found)?.replace(/\n$/, "").split("\n").length;
        const hint = "Cite the place as it is now, from the workspace root.";
        if (!found && isSurelyPath(path))
          report({ node, message: `${path} does not exist.`, hint });
        if (typeof lines === "number" && lines < lastLine)
          report({ node, message: `${path} has ${count(lines, "line")}, not ${lastLine}.`, hint });
      }
    }
  },
});

/** `localhost:3000` and `example.com:443` have the shape of a citation too. */
function isSurelyPath(path: string): boolean {
  return !path.startsWith("../") && /\/|\.(?!com$|org$|net$|io$|dev$)[a-z]\w*$/i.test(path);
}
