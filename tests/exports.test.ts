// Every name here is a promise: a later release takes away none that the manual shows.
import { execFileSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "./sandbox.ts";

const AUTHORING = `unicodeEscape folderOf
  lacking isInside relativePath parseRecord recordEdit TEMPLATE_ARGS appendOnlyProblem checkFrozen commandLine Supersessions cached pairItems parseObject sha256 groupBy nextName numberOf numberedIn memoizeBy stemOf IdSyntax cycleTest pathArgument progressOf firstOutOfPlace idKey idsInRange covers pathsIn joinLog newEntries nextNumber repeatsIn settingsOf showCycle
  Refusal SourceCode UsageError dropAction lazy count defineAction defineConfig definePack defineRule
  defineTemplate escapeGlob findCycles isDate isKebabCase isRecord legalSteps listOf memoize nearest
  objection oneLine quote saysNone shellCommands shellWord suggest templateValues toKebabCase validate`;

const EXPORTS = {
  authoring: AUTHORING,
  planlint: `${AUTHORING} check createDocument explainRule init audit listRules merge priorArt resolveConfig
    review runAction status trace`,
  markdown: `escapeHtml cellUnder factsAmong withoutId linkRepairs pathBetween isAnswered statementsOfText frozenWordingOf sectionsWith unreadTasksOf statusEdit statusOf visibleText firstChangeIn codeSpansOf fieldsOf itemsOf pathsOf statementsOf wordingOf
    basicSummary blocksIn descend escapeCell escapeText fillMarkdown findSections
    frontmatterProblems linksOf markdownFormat markdownOf plainText
    requiredSectionsRule sectionsOf statementsIn titleKey yamlScalar`,
  testing: "runPack testPack",
};

for (const [entry, names] of Object.entries(EXPORTS)) {
  test(`the built ${entry} entry has exactly its promised names, for import and for require`, () => {
    const program = `import * as imported from "./dist/${entry}.cjs";
      console.log(Object.keys(imported.default).filter((name) => name in imported).sort().join(" "));`;
    const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
      cwd: ROOT,
    });
    assert.equal(String(output).trim().split(" "), names.split(/\s+/).sort());
  });
}

test.run();
