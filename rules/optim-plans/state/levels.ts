export type ResearchStage = "brainstorming" | "refinement";

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** `Infinity` stands for no limit. */
export interface Level {
  readonly name: string;
  readonly questions: Bounds;
  readonly rounds: Bounds;
  /** For one pass of a reviewer or a criticizer. */
  readonly seconds: number;
  /** High-priority findings in one round. */
  readonly findings: number;
  readonly research: readonly ResearchStage[];
}

const SMALL = { seconds: Infinity, findings: Infinity, research: [] } as const;
const HUGE = {
  questions: { min: 10, max: Infinity },
  rounds: { min: 0, max: Infinity },
  seconds: Infinity,
  findings: 5,
  research: ["brainstorming", "refinement"],
} as const;

export const DEFAULT_LEVEL: Level = {
  name: "plan",
  questions: { min: 1, max: 5 },
  rounds: { min: 0, max: 3 },
  seconds: 600,
  findings: 3,
  research: [],
};

export const LEVELS: readonly Level[] = [
  { name: "mini-plan", questions: { min: 1, max: 1 }, rounds: { min: 0, max: 1 }, ...SMALL },
  { name: "small-plan", questions: { min: 1, max: 3 }, rounds: { min: 1, max: 1 }, ...SMALL },
  DEFAULT_LEVEL,
  {
    name: "big-plan",
    questions: { min: 5, max: 10 },
    rounds: { min: 0, max: 5 },
    seconds: 1800,
    findings: 5,
    research: ["brainstorming"],
  },
  { name: "huge-plan", ...HUGE },
  { name: "deep-research-plan", ...HUGE },
];

export function levelNamed(name: unknown): Level | undefined {
  return LEVELS.find((level) => level.name === name);
}

/** The level that a request names, as `mini-plan` or `huge plan`. */
export function levelIn(request: string): Level | undefined {
  const prose = request.replace(/`(?![/$])[^`]*`|\bnot (?:an? )?\w+[- ]plan/gi, " ");
  // A command such as /mini-plan names one, and a path such as docs/mini-plan.md does not.
  const named = /(?<![a-z]|\w\/)(mini|small|big|huge|deep[- ]research)[- ]plan(?![a-z/]|\.\w)/i;
  const size = named.exec(prose)?.[1];
  return levelNamed(`${size ?? ""}-plan`.toLowerCase().replace(" ", "-"));
}

export function orNull(limit: number): number | null {
  return limit === Infinity ? null : limit;
}

/** A level as `run.json` has it. */
export function recordOf({ name, questions, rounds, seconds, findings, research }: Level): object {
  return {
    name,
    min_questions: questions.min,
    max_questions: orNull(questions.max),
    min_refinement_rounds: rounds.min,
    max_refinement_rounds: orNull(rounds.max),
    refinement_timeout_seconds: orNull(seconds),
    max_refinement_comments_or_questions: orNull(findings),
    high_priority_only: findings !== Infinity,
    direct_execution_option: name === "mini-plan",
    websearch_required_in: research,
  };
}
