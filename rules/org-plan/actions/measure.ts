import { defineAction, parseObject, quote, Refusal } from "planlint/authoring";
import type { SourceCode, TextEdit } from "planlint/authoring";
import { addProperty } from "../edits.ts";
import { measurementFault, MEASUREMENTS, propertiesOf, valueOf } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { describeItem, id, openItem, operand, plan } from "./open.ts";
import { saved } from "./signal.ts";

type Measurements = Partial<Record<(typeof MEASUREMENTS)[number], string | undefined>>;

interface Snapshot {
  readonly observedAt: string;
  readonly weeklyRemaining: string | undefined;
  readonly tokensUsed: string | undefined;
}

const SNAPSHOT_KEYS = ["observedAt", "weeklyRemaining", "tokensUsed"];

export const measure = defineAction({
  summary: "record time and usage on an item and its milestone",
  args: {
    operation: { ...operand, enum: ["start", "checkpoint", "finish"] },
    plan,
    id,
    snapshot: {
      ...operand,
      description: "JSON with observedAt, and perhaps weeklyRemaining and tokensUsed",
    },
  },
  run(context) {
    const { operation, id: wanted } = context.args;
    const { opened, item } = openItem(context);
    const snapshot = readSnapshot(context.args.snapshot);
    const isStarted = valueOf(item, "STARTED_AT") !== undefined;
    if (isStarted === (operation === "start")) {
      const [fault, legal] = isStarted ? ["already", "checkpoint or finish"] : ["not", "start"];
      const message = `${opened.file}: measurement ${fault} started for ${wanted}`;
      throw new Refusal(message, `Use measure ${legal}.`);
    }

    const after = (target: OrgItem) => advance(target, snapshot, operation === "finish");
    const edits = [item, item.parent ?? []]
      .flat()
      .flatMap((target) => write(opened.document.sourceCode, target, after(target)));
    const result = { ...describeItem(item), measurements: after(item) };
    return saved(opened, edits, `measure:${operation}:${wanted}`, { result });
  },
});

function readSnapshot(json: string): Snapshot {
  const hint =
    'Give JSON such as {"observedAt":"2026-03-02T09:00:00Z","weeklyRemaining":80,"tokensUsed":0}.';
  const given = parseObject(json);
  if (!given) throw new Refusal("the snapshot is not JSON", hint);
  const unknown = Object.keys(given).find((key) => !SNAPSHOT_KEYS.includes(key));
  if (unknown !== undefined)
    throw new Refusal(`the snapshot has the unknown key ${quote(unknown)}`, hint);

  const read = (name: keyof Snapshot, like: string): string | undefined => {
    const value = given[name] ?? undefined;
    if (value === undefined && name !== "observedAt") return undefined;
    const isText = name === "observedAt" && typeof value === "string";
    const text = isText ? value : JSON.stringify(value ?? null);
    const expected = measurementFault(like, text);
    if (expected)
      throw new Refusal(`the snapshot's ${name} is ${quote(value)}, not ${expected}`, hint);
    return text;
  };
  return {
    observedAt: read("observedAt", "UPDATED_AT") ?? "",
    weeklyRemaining: read("weeklyRemaining", "WEEKLY_REMAINING_CURRENT"),
    tokensUsed: read("tokensUsed", "TOKENS_CURRENT"),
  };
}

/** Start values are fixed once set, and what is derived from them never goes below 0. */
function advance(item: OrgItem, snapshot: Snapshot, isFinal: boolean): Measurements {
  const old: Measurements = Object.fromEntries(
    MEASUREMENTS.map((key) => [key, valueOf(item, key)]),
  );
  const { observedAt, weeklyRemaining, tokensUsed } = snapshot;
  const isFirst = old.STARTED_AT === undefined;
  const startedAt = old.STARTED_AT ?? observedAt;
  const weeklyStart = old.WEEKLY_REMAINING_START ?? (isFirst ? weeklyRemaining : undefined);
  const tokensStart = old.TOKENS_START ?? (isFirst ? tokensUsed : undefined);
  const weekly = weeklyRemaining ?? old.WEEKLY_REMAINING_CURRENT;
  const tokens = tokensUsed ?? old.TOKENS_CURRENT;
  const seconds = Math.floor((Date.parse(observedAt) - Date.parse(startedAt)) / 1000);
  const gap = (high?: string, low?: string) =>
    high && low ? String(Math.max(0, Number(high) - Number(low))) : undefined;

  return {
    ...old,
    STARTED_AT: startedAt,
    UPDATED_AT: observedAt,
    ELAPSED_SECONDS: String(Math.max(0, seconds)),
    WEEKLY_REMAINING_START: weeklyStart,
    WEEKLY_REMAINING_CURRENT: weekly,
    WEEKLY_PERCENT_USED: gap(weeklyStart, weekly),
    TOKENS_START: tokensStart,
    TOKENS_CURRENT: tokens,
    TOKENS_USED: gap(tokens, tokensStart),
    ...(isFinal && {
      COMPLETED_AT: observedAt,
      WEEKLY_REMAINING_END: weeklyRemaining ?? old.WEEKLY_REMAINING_END,
      TOKENS_END: tokensUsed ?? old.TOKENS_END,
    }),
  };
}

function write(source: SourceCode, item: OrgItem, values: Measurements): TextEdit[] {
  return MEASUREMENTS.flatMap((key): TextEdit[] => {
    const [[property], text] = [propertiesOf(item, key), values[key]];
    if (text === undefined) return property ? [source.removeLine(property)] : [];
    if (property) return [{ range: property.value.range, text }];
    return [addProperty(source, item, key, text)];
  });
}
