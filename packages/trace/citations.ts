import { cached } from "#kernel";
import { allKeysOf, idKey, IdSyntax } from "#plan";

// Finds where code cites a requirement. Code writes an ID as its language allows, as in `test_fr_002`.

/** The words before a requirement that has only a number. */
const LABEL = "(requirements?|reqs?|validates|satisfies|requisitos?|需求|要件|要求)";
const NUMBER = String.raw`\d+(?:\.\d+)*[a-z]?`;
const RUN = new RegExp(
  String.raw`(?<![a-z])${LABEL}[\s:：*_#(]{0,6}(${NUMBER}(?:(?:[\s,，、&/–-]|and|to){1,6}${NUMBER}){0,40})`,
  "gi",
);
const numbers = new IdSyntax(NUMBER);

/** How the code may speak of one plan's requirements. */
export class Citations {
  private readonly prefixes: readonly string[];
  private readonly names: readonly string[];
  private readonly hasNumbers: boolean;

  constructor(ids: readonly string[]) {
    this.hasNumbers = ids.some((id) => new RegExp(`^${NUMBER}$`).test(id));
    this.prefixes = [
      ...new Set(
        ids.flatMap((id) => /^([a-z]{1,6})-?\S*\d[a-z]?$/i.exec(id)?.[1]?.toLowerCase() ?? []),
      ),
    ];
    // A name of one or two words is too common to be a citation.
    this.names = ids.filter((id) => id.split(" ").length > 2);
  }

  /** For Git's search, which only narrows the files down. */
  get patterns(): string[] {
    return [
      ...this.prefixes.map((prefix) => `${prefix}[-_]?([a-z]{1,6}-)?[0-9]`),
      ...this.names.map((name) => name.replace(/[.[\](){}*+?^$|\\]/g, "\\$&")),
      ...(this.hasNumbers ? [`${LABEL}[^a-z0-9]{0,8}[0-9]`] : []),
    ];
  }

  /** The keys of the IDs that one line cites. */
  keysIn(line: string): Set<string> {
    const keysOf = (syntax: IdSyntax, text: string) => [
      ...allKeysOf(syntax.mentionsIn({ text, range: [0, text.length] })),
    ];
    const lower = line.toLowerCase();
    const ofPrefixes = this.prefixes.flatMap((prefix) => {
      if (!lower.includes(prefix)) return [];
      const { spelling, syntax } = formsOf(prefix);
      return keysOf(
        syntax,
        line
          .replace(spelling, (_, number: string) => ` ${prefix.toUpperCase()}-${number}`)
          .replace(/_|(?<=\d)(?=[A-Z][a-z])/g, " "),
      );
    });
    const ofNumbers = this.hasNumbers
      ? [...line.matchAll(RUN)].flatMap(([, , run = ""]) => keysOf(numbers, run))
      : [];
    const ofNames = this.names.filter((name) => lower.includes(name.toLowerCase())).map(idKey);
    return new Set([...ofPrefixes, ...ofNumbers, ...ofNames]);
  }
}

const forms = new Map<string, { spelling: RegExp; syntax: IdSyntax }>();

function formsOf(prefix: string) {
  const upper = prefix.toUpperCase();
  return cached(forms, prefix, () => ({
    // As in `test_fr_002`, `fr002_refuses` and `TestFR002Refuses`.
    spelling: new RegExp(
      String.raw`(?:(?<![A-Za-z\d-])${prefix}|(?<![A-Z\d-])${upper})[-_]?(\d{2,4}|(?<=[-_])\d)(?=[A-Z][a-z]|[^\w.]|_|\.(?!\d)|$)`,
      "g",
    ),
    syntax: new IdSyntax(String.raw`${upper}-(?:[A-Z]{1,6}-?)?\d+(?:\.\d+)?[a-z]?`),
  }));
}
