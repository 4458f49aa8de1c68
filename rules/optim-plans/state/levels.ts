export type ResearchStage = "brainstorming" | "refinement";

/** `Infinity` stands for no limit. */
export interface Level {
  readonly name: string;
  readonly questions: readonly [fewest: number, most: number];
  readonly rounds: readonly [fewest: number, most: number];
  /** For one pass of a reviewer or a criticizer. */
  readonly seconds: number;
  /** High-priority findings in one round. */
  readonly findings: number;
  readonly research: readonly ResearchStage[];
}

const SMALL = { seconds: Infinity, findings: Infinity, research: [] } as const;
const HUGE = {
  questions: [10, Infinity],
  rounds: [0, Infinity],
  seconds: Infinity,
  findings: 5,
  research: ["brainstorming", "refinement"],
} as const;

export const DEFAULT_LEVEL: Level = {
  name: "plan",
  questions: [1, 5],
  rounds: [0, 3],
  seconds: 600,
  findings: 3,
  research: [],
};

export const LEVELS: readonly Level[] = [
  { name: "mini-plan", questions: [1, 1], rounds: [0, 1], ...SMALL },
  { name: "small-plan", questions: [1, 3], rounds: [1, 1], ...SMALL },
  DEFAULT_LEVEL,
  {
    name: "big-plan",
    questions: [5, 10],
    rounds: [0, 5],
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
    min_questions: questions[0],
    max_questions: orNull(questions[1]),
    min_refinement_rounds: rounds[0],
    max_refinement_rounds: orNull(rounds[1]),
    refinement_timeout_seconds: orNull(seconds),
    max_refinement_comments_or_questions: orNull(findings),
    high_priority_only: findings !== Infinity,
    direct_execution_option: name === "mini-plan",
    websearch_required_in: research,
  };
}
