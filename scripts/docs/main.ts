// Writes the parts of the docs that come from the code. With --check, fails where one is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { format, resolveConfig } from "prettier";
import { Catalog } from "#config";
import type { Pack } from "../../packages/kernel/pack/pack.ts";
import { builtins } from "../../packages/planlint/builtins.ts";
import { commandTable } from "./commands.ts";
import { diagram } from "./diagram.ts";
import { kindTable } from "./kinds.ts";
import { OWN_PACK, ruleReference } from "./rule-reference.ts";

const REGION = /(<!-- generated: (\w+) (\S+) -->).*?(<!-- end -->)/gs;
const packs = new Map(new Catalog(builtins, []).allPacks().map(({ pack }) => [pack.name, pack]));

function packNamed(name = ""): Pack {
  const pack = packs.get(name);
  if (!pack) throw new Error(`There is no pack ${name}.`);
  return pack;
}

function contentOf(kind: string, subject: string): string {
  if (kind === "file")
    return `\`\`\`${extname(subject).slice(1)}\n${readFileSync(subject, "utf8")}\`\`\``;
  if (kind === "commands") return commandTable(packNamed(subject));
  if (kind === "kinds") return kindTable(packs.values());
  const [pack, name = ""] = subject.split("/");
  const { lifecycles, documents } = packNamed(pack);
  const lifecycle = lifecycles?.[name] ?? documents?.[name]?.lifecycle;
  if (kind !== "lifecycle" || !lifecycle) throw new Error(`Nothing generates ${kind} ${subject}.`);
  return diagram(lifecycle);
}

const pages = new Map<string, string>();
for (const name of readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((file) =>
  file.endsWith(".md"),
)) {
  const text = readFileSync(`docs/${name}`, "utf8").replace(
    REGION,
    (_, start: string, kind: string, subject: string, end: string) =>
      `${start}\n\n${contentOf(kind, subject)}\n\n${end}`,
  );
  pages.set(`docs/${name}`, text);
}
for (const pack of [...packs.values(), OWN_PACK]) {
  pages.set(`docs/5-rules/${pack.name}.md`, ruleReference(pack));
}

mkdirSync("docs/5-rules", { recursive: true });
for (const [filepath, text] of pages) {
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, "utf8") === formatted) continue;
  if (process.argv.includes("--check")) {
    console.error(`${filepath} is out of date. Run: npm run docs`);
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, formatted);
  }
}
