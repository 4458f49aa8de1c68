import type { Event } from "js-yaml";
import { lazy } from "#kernel";

const yaml = lazy<typeof import("js-yaml")>("js-yaml");

const LIMITS = { maxDepth: 64, maxAliases: 32 };

/** @internal */
export type YamlResult =
  | { readonly value: unknown; readonly events: readonly Event[] }
  | { readonly error: string; readonly offset: number };

/**
 * Reads YAML with the core schema, under which a date stays the text that was typed.
 * The merge key `<<` is not part of that schema, but people expect it.
 * @internal
 */
export function parseYaml(source: string): YamlResult {
  const { CORE_SCHEMA, constructFromEvents, mergeTag, parseEvents, YAMLException } = yaml();
  try {
    const events = parseEvents(source, LIMITS);
    const schema = source.includes("<<") ? CORE_SCHEMA.withTags(mergeTag) : CORE_SCHEMA;
    const documents = constructFromEvents(events, { source, schema, ...LIMITS });
    if (documents.length > 1) return { error: "it holds more than one document", offset: 0 };
    return { value: documents[0], events };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { error: error.reason, offset: Math.min(error.mark?.position ?? 0, source.length) };
  }
}
