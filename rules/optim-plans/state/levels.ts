export type ResearchStage = "brainstorming" | "refinement";

type Span = readonly [min: number, max: number];
export type Level = ReturnType<typeof level>;

/** `seconds` are for one pass over a plan, and `findings` are the high-priority ones of a round. */
const UNLIMITED = { seconds: Infinity, findings: Infinity, research: [] as ResearchStage[] };
type Limits = Partial<typeof UNLIMITED>;

function level(name: string, questions: Span, rounds: Span, limits: Limits = {}) {
  const boundsOf = ([min, max]: Span) => ({ min, max });
  const bounds = { questions: boundsOf(questions), rounds: boundsOf(rounds) };
  return { name, ...bounds, ...UNLIMITED, ...limits };
}

const HUGE: Limits = { findings: 5, research: ["brainstorming", "refinement"] };

// Each level has its least and most questions, and then the same for its rounds of refinement.
export const DEFAULT_LEVEL = level("plan", [1, 5], [0, 3], { seconds: 600, findings: 3 });
export const LEVELS = [
  level("mini-plan", [1, 1], [0, 1]),
  level("small-plan", [1, 3], [1, 1]),
  DEFAULT_LEVEL,
  level("big-plan", [5, 10], [0, 5], { seconds: 1800, findings: 5, research: ["brainstorming"] }),
  level("huge-plan", [10, Infinity], [0, Infinity], HUGE),
  level("deep-research-plan", [10, Infinity], [0, Infinity], HUGE),
];

export function levelNamed(name: unknown): Level | undefined {
  return LEVELS.find((each) => each.name === name);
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
