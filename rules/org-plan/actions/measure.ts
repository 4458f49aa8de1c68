import { defineAction, parseObject, quote, Refusal } from "planlint/authoring";
import { setProperty } from "../edits.ts";
import { GAUGES, measurementFault, MEASUREMENTS } from "../measurements.ts";
import { propertiesOf, valueOf } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { describeItem, id, openItem, operand, plan } from "./open.ts";
import { saved } from "./signal.ts";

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
    const readings = readSnapshot(context.args.snapshot);
    const isStarted = valueOf(item, "STARTED_AT") !== undefined;
    if (isStarted === (operation === "start")) {
      const [fault, legal] = isStarted ? ["already", "checkpoint or finish"] : ["not", "start"];
      const message = `${opened.file}: measurement ${fault} started for ${wanted}`;
      throw new Refusal(message, `Use measure ${legal}.`);
    }

    const source = opened.document.sourceCode;
    const after = (target: OrgItem) => advance(target, readings, operation === "finish");
    const edits = [item, item.parent ?? []].flat().flatMap((target) =>
      Object.entries(after(target)).flatMap(([key, text]) => {
        if (text !== undefined) return setProperty(source, target, key, text);
        return propertiesOf(target, key).map((stale) => source.removeLine(stale));
      }),
    );
    const result = { ...describeItem(item), measurements: after(item) };
    return saved(opened, edits, `measure:${operation}:${wanted}`, { result });
  },
});

/** The reading of each gauge that the snapshot has. */
function readSnapshot(json: string) {
  const hint =
    'Give JSON such as {"observedAt":"2026-03-02T09:00:00Z","weeklyRemaining":80,"tokensUsed":0}.';
  const given = parseObject(json);
  if (!given) throw new Refusal("the snapshot is not JSON", hint);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(GAUGES, key));
  if (unknown !== undefined)
    throw new Refusal(`the snapshot has the unknown key ${quote(unknown)}`, hint);

  return Object.entries(GAUGES).flatMap(([name, [start, latest, end]]) => {
    const [value, isTime] = [given[name] ?? undefined, name === "observedAt"];
    if (value === undefined && !isTime) return [];
    const text = isTime && typeof value === "string" ? value : JSON.stringify(value ?? null);
    const expected = measurementFault(latest, text);
    if (!expected) return { start, latest, end, text };
    throw new Refusal(`the snapshot's ${name} is ${quote(value)}, not ${expected}`, hint);
  });
}

/** Start values are fixed once set, and what is derived from them never goes below 0. */
function advance(item: OrgItem, readings: ReturnType<typeof readSnapshot>, isFinal: boolean) {
  const values = Object.fromEntries(MEASUREMENTS.map((key) => [key, valueOf(item, key)]));
  const isFirst = values.STARTED_AT === undefined;
  for (const { start, latest, end, text } of readings) {
    if (isFirst) values[start] ??= text;
    values[latest] = text;
    if (isFinal) values[end] = text;
  }

  const gap = (high?: string, low?: string) =>
    high && low ? String(Math.max(0, Number(high) - Number(low))) : undefined;
  const elapsed = Date.parse(values.UPDATED_AT ?? "") - Date.parse(values.STARTED_AT ?? "");
  values.ELAPSED_SECONDS = String(Math.max(0, Math.floor(elapsed / 1000)));
  values.WEEKLY_PERCENT_USED = gap(values.WEEKLY_REMAINING_START, values.WEEKLY_REMAINING_CURRENT);
  values.TOKENS_USED = gap(values.TOKENS_CURRENT, values.TOKENS_START);
  return values;
}
