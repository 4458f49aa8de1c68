import { defineRule, listOf } from "planlint/authoring";
import { planWith } from "../examples.ts";
import { anyOf, isEnglish } from "../language.ts";
import { inSection } from "../sections.ts";

const text = planWith({ 5: "A failed call is retried twice." });

export const resilience = defineRule({
  documents: "loop-plan",
  severity: "warn",
  summary: "§5 covers each part of resilience and bounded autonomy.",
  why: "Nobody is there when an unattended loop meets a failure, so the response is decided now.",
  options: {
    topics: {
      type: "object",
      additionalProperties: { type: "array", items: { type: "string" } },
      description: "Each topic, with the starts of the words that show it is covered.",
      default: {
        retry: ["retr", "backoff"],
        timeout: ["time out", "times out"],
        "circuit breaker": ["circuit", "breaker"],
        idempotency: ["idempoten"],
        "memory pointers": ["pointer"],
        escalation: ["escalat"],
        "audit trail": ["audit"],
        "rollout level": ["roll out", "autonomy level", "staged autonomy"],
      },
    },
  },
  examples: {
    invalid: text,
    reports: [
      "1:1-1:36 warning: §5 does not cover timeout, circuit breaker, idempotency, memory pointers, escalation, audit trail or rollout level.",
    ],
    valid: { text, options: { topics: { retry: ["retr"] } } },
  },
  create: inSection(5, (section, { document, id, options, report }) => {
    const missing = Object.entries(options.topics).flatMap(([topic, words]) =>
      anyOf(words).test(section.text) ? [] : [topic],
    );
    if (missing.length === 0) return;
    report({
      node: section.heading,
      message: `§5 does not cover ${listOf(missing, "or")}.`,
      hint: isEnglish(document, section.text)
        ? "Say how the loop handles each, or why it need not."
        : `planlint looked for English words. Give yours in the option "topics" of ${id}.`,
    });
  }),
});
