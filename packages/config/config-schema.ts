import { about, arrayOf, flag, mapOf, mapping, name, severity, shape } from "./shapes.ts";

const names = arrayOf(name);
const oneOrMore = { ...name, ...names, type: ["string", "array"] };
const packs = arrayOf({ type: ["string", "object"] });
const rules = mapOf({
  if: { type: "array" },
  then: { items: [severity, mapping], minItems: 1, maxItems: 2 },
  else: severity,
});
const template = { ...name, ...shape({ file: name, path: name }), type: ["string", "object"] };
const override = shape({ files: oneOrMore, rules }, ["files", "rules"]);

export const CONFIG_SCHEMA = shape({
  $schema: name,
  extends: about("Presets: built-in names, paths or npm packages. Later ones win", oneOrMore),
  plugins: about("Packs that claim files by their path alone", packs),
  detect: about("Packs that claim a file only when its content looks like theirs", packs),
  retired: about(
    "Packs whose plans are still checked, and in which no new plan may be started",
    names,
  ),
  rules: about("For each rule: off, warn or error, or a list of that and its options", rules),
  settings: about("For each pack, its settings", mapOf(mapping)),
  templates: about("For each template, the file that replaces its body", mapOf(template)),
  ignore: about("Globs of files that are not checked", names),
  overrides: about("Other rules for some files", arrayOf(override)),
  warningsAsErrors: flag,
  maxFileSize: { type: "integer", minimum: 1, description: "Give a number of bytes." },
});
