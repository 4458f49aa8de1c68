import { posix } from "node:path";
import { cached, defineRule } from "#kernel";
import { numberedIn, numberOf, stemOf } from "#plan";

/** It shares the number of the document that it adds to. */
const APPENDIX = /appendix|addendum|amendment|implementation-plan/i;

export const uniqueNumbers = defineRule({
  summary: "No two names in a folder start with the same number.",
  why: "Two branches each take the next number, and Git sees no conflict. The number then means two things.",
  peersOf(path, workspace) {
    const isFolder = workspace.document(path)?.declaration.numbered === "folder";
    const [named, inside] = isFolder ? [posix.dirname(path), posix.basename(path)] : [path, ""];
    const paths =
      numberedIn(workspace, posix.dirname(named)).get(numberOf(posix.basename(named)) ?? "") ?? [];
    return paths.length > 1 ? paths.map((each) => posix.join(each, inside)) : [];
  },
  checkSet({ documents, report }) {
    const holders = new Map<string, string>();
    for (const document of documents) {
      const path =
        document.declaration.numbered === "folder" ? posix.dirname(document.path) : document.path;
      const name = posix.basename(path);
      const number = numberOf(name);
      if (number === undefined || APPENDIX.test(name)) continue;
      const first = cached(holders, posix.join(path, "..", number), () => name);
      if (stemOf(name) === stemOf(first)) continue;
      const hint = "Give the newer one the next free number, and correct what refers to it.";
      report({ document, message: `The number ${number} is also that of ${first}.`, hint });
    }
  },
});
