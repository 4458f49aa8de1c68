import type { DocumentKind } from "planlint/authoring";
import { canonicalType, readFileName } from "./file-name.ts";
import type { DocumentType } from "./file-name.ts";
import { FRONTMATTER_SCHEMA } from "./frontmatter.ts";
import { joins } from "./joins.ts";
import { STATUS_LIFECYCLE } from "./lifecycles.ts";
import { LOG } from "./log.ts";
import { planOf } from "./plan.ts";
import { REGISTER } from "./register.ts";
import { summarize } from "./summary.ts";
import { outline } from "./outline.ts";

export const SECTIONS: Readonly<Record<DocumentType, readonly string[]>> = {
  plan: [
    "Inspiration",
    "Problem Summary",
    "Goals",
    "Decision / Approach",
    "Implementation Plan",
    "Acceptance Criteria",
    "Open Questions",
    REGISTER,
    LOG,
  ],
  adr: ["Context", "Decision", "Rationale", "Consequences"],
  critique: ["Findings", "Risks", "Recommendations"],
};

/** The type that frontmatter with a topic declares, found without parsing any YAML. */
function declaredType(text: string): DocumentType | undefined {
  const head = /^\s*---[ \t]*\n(.*?)(?:\n---|$)/s.exec(text)?.[1] ?? "";
  const type = /^["']?type["']? *: *["']?(\w+)/m.exec(head)?.[1];
  return /^["']?topic["']? *:/m.test(head) ? canonicalType(type) : undefined;
}

function kindOf(type: DocumentType): DocumentKind {
  return {
    ...outline.documents[type],
    when: ({ path, text }) =>
      type === (canonicalType(readFileName(path).type) ?? declaredType(text) ?? "plan"),
    detect({ path, text }) {
      const name = readFileName(path);
      return Boolean((name.date && name.type) ?? declaredType(text));
    },
    format: "markdown",
    schema: FRONTMATTER_SCHEMA,
    sections: SECTIONS[type],
    lifecycle: STATUS_LIFECYCLE,
    summarize,
    examplePath: `plans/2026-03-02-search.${type}.md`,
  };
}

export const documents: Readonly<Record<DocumentType, DocumentKind>> = {
  plan: {
    ...kindOf("plan"),
    joins,
    nodes: {
      Decision: (document) => planOf(document).register.rows,
      LogEntry: (document) => planOf(document).entries,
    },
  },
  adr: kindOf("adr"),
  critique: kindOf("critique"),
};
