// A version keeps the IDs that it defines, and those of earlier versions that it calls unchanged.
import { folderOf, idKey, memoize } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { statementsOf } from "planlint/markdown";
import { withoutReferences } from "./fields.ts";
import { plansIn, versionOf } from "./folder.ts";
import { citedIds } from "./ids.ts";
import { planOf } from "./plan.ts";

const UNCHANGED = /\bunchanged\b|\bas (?:in )?(?:PLAN_)?v\d|不变|不變/i;
const DROPPED = /\b(?:drop|remov|delet|replac|withdr[ae]w)|删除|刪除|移除/i;
/** A comma that is not between two IDs. */
const CLAUSE_COMMA = /(?<!\d)[,，]|[,，](?! ?(?:and )?[A-Z]{1,10}-?\d)/;

export function earlierVersions(workspace: Workspace, document: Document): Document[] {
  return plansIn(workspace, folderOf(document))
    .filter(({ version }) => version < versionOf(document))
    .flatMap(({ path }) => workspace.document(path) ?? []);
}

export function keeps(document: Document, key: string, earlier: readonly Document[]): boolean {
  const defines = (version: Document) => planOf(version).byKey.has(key);
  return defines(document) || (calledUnchanged(document).has(key) && earlier.some(defines));
}

const calledUnchanged = memoize((document: Document) => {
  const clauses = statementsOf(document)
    .flatMap(({ all }) => all)
    .filter(({ text }) => UNCHANGED.test(text))
    .flatMap((statement) => withoutReferences(statement).split(/[;；。]|(?<=\.) (?!unchanged)/i))
    // Commas list IDs, unless the sentence also drops some, as in "I1 is unchanged, I2 is dropped".
    .flatMap((sentence) => (DROPPED.test(sentence) ? sentence.split(CLAUSE_COMMA) : sentence));
  const ids = clauses.filter((clause) => UNCHANGED.test(clause)).flatMap(citedIds);
  return new Set(ids.map(idKey));
});
