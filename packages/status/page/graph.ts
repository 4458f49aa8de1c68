import { groupBy, lazy } from "#kernel";
import { findCycles } from "#plan";
import type { PlanStatus } from "../status.ts";
import { anchorOf, titlesOf } from "./links.ts";
import { markup, Markup } from "./markup.ts";

// Draws the dependencies, with each plan to the right of those that it needs.

/** What is used of dagre, whose own declarations do not resolve under Node's rules for modules. */
interface Graph {
  setGraph(options: object): void;
  setNode(id: string, size: Size): void;
  setEdge(from: string, to: string, label: object): void;
  graph(): Size;
  node(id: string): Point;
  edge(from: string, to: string): { points: Point[] };
}

const dagre = lazy<{ Graph: new () => Graph; layout(graph: Graph): void }>("@dagrejs/dagre");

const [WIDTH, HEIGHT, GAP, MARGIN] = [200, 48, 64, 12];
/** A larger tangle cannot be read as a picture, and takes long to lay out. */
const MAX_PLANS = 150;

type Edge = readonly [from: string, to: string];

type Size = Readonly<Record<"width" | "height", number>>;

/** A box's left edge, and its middle. */
interface Point {
  readonly x: number;
  readonly y: number;
}

const STATES = { finished: "finished", waiting: "waits", open: "can go on" };

const LEGEND = markup`<p class="legend quiet"><span class="tag open">can go on</span> <span class="tag waiting">waits</span> <span class="tag finished">finished</span>
An arrow leads from a plan to one that needs it. It is dashed once the need is met, and red in a cycle.</p>`;

/** @param held The plans that wait for a human. */
export function dependencyGraph(
  plans: readonly PlanStatus[],
  held: ReadonlySet<string>,
): Markup | undefined {
  const byPath = new Map(plans.map((plan) => [plan.path, plan]));
  const titles = titlesOf(plans);
  const edges = plans.flatMap(({ path, dependsOn, waitsOn }) =>
    [...new Set([...dependsOn, ...waitsOn])].map((needed): Edge => [needed, path]),
  );
  if (edges.length === 0) return undefined;
  // A plan that is needed may not be on the page, as under --since.
  const awaited = new Set(plans.flatMap(({ waitsOn }) => waitsOn));
  const isFinished = (path: string) => byPath.get(path)?.finished ?? !awaited.has(path);

  const box = (path: string, { x, y }: Point) => {
    const { waitsOn = [] } = byPath.get(path) ?? {};
    const title = titles.get(path) ?? path;
    const waits = waitsOn.length > 0 || held.has(path) || !byPath.has(path);
    const tone = isFinished(path) ? "finished" : waits ? "waiting" : "open";
    const frame = markup`x="${x}" y="${y - HEIGHT / 2}" width="${WIDTH}" height="${HEIGHT}"`;
    return markup`<a class="${tone}"${byPath.has(path) && markup` href="#${anchorOf(path)}"`}><title>${title}: ${STATES[tone]}</title>
<rect ${frame} rx="6"/><foreignObject ${frame}><p><span>${isFinished(path) && "✓ "}${title}</span></p></foreignObject></a>`;
  };
  const drawings = tangles(edges).map((own) => {
    const paths = new Set(own.flat());
    if (paths.size > MAX_PLANS)
      return markup`<p class="quiet">${paths.size} more plans depend on each other, which is too many to draw. Each says what it waits on.</p>`;
    const { places, routes, width, height } = layOut(own);
    const needs = groupBy(own, ([, to]) => to);
    const cycles = findCycles([...paths], (path) => needs.get(path)?.map(([from]) => from) ?? []);
    const arrows = routes.map(({ edge: [from, to], points }) => {
      const isInCycle = cycles.some((cycle) => cycle.includes(from) && cycle.includes(to));
      const kind = isInCycle ? "cycle" : isFinished(from) ? "met" : "unmet";
      return markup`<path class="${kind}" d="${curveThrough(points)}" marker-end="url(#arrow)"/>`;
    });
    return markup`<svg width="${width}" height="${height}">${arrows}${[...places].map(([path, point]) => box(path, point))}</svg>`;
  });
  return markup`${LEGEND}<div class="panel graph" tabindex="0" role="group" aria-label="Each plan is to the right of those that it needs">
<svg width="0" height="0"><marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker></svg>
${drawings}</div>`;
}

/** The edges in groups that do not touch each other. */
function tangles(edges: readonly Edge[]): Edge[][] {
  const neighbours = groupBy(
    edges.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]),
    ([path]) => path,
  );
  const firsts = new Map<string, string>();
  for (const first of neighbours.keys()) {
    const reached = new Set(firsts.has(first) ? [] : [first]);
    for (const path of reached) {
      firsts.set(path, first);
      for (const [, other] of neighbours.get(path) ?? []) reached.add(other);
    }
  }
  return [...groupBy(edges, ([from]) => firsts.get(from)).values()];
}

/** Each route has a point for every column that it starts in, passes or ends in. */
function layOut(edges: readonly Edge[]) {
  const graph = new (dagre().Graph)();
  const spacing = { ranksep: GAP, nodesep: 12, edgesep: 12, marginx: MARGIN, marginy: MARGIN };
  graph.setGraph({ rankdir: "LR", ...spacing });
  // The library keeps its nodes in plain objects, where a path such as "constructor" would be no key.
  const paths = [...new Set(edges.flat())];
  const idOf = (path: string) => `n${paths.indexOf(path)}`;
  for (const path of paths) graph.setNode(idOf(path), { width: WIDTH, height: HEIGHT });
  const drawn = edges.filter(([from, to]) => from !== to);
  for (const [from, to] of drawn) graph.setEdge(idOf(from), idOf(to), {});
  dagre().layout(graph);

  const leftOf = ({ x, y }: Point): Point => ({ x: x - WIDTH / 2, y });
  const placeOf = (path: string) => leftOf(graph.node(idOf(path)));
  const places = new Map(paths.map((path) => [path, placeOf(path)]));
  const columns = new Set([...places.values()].map(({ x }) => x));
  const routes = drawn.map((edge) => {
    const [from, to] = [placeOf(edge[0]), placeOf(edge[1])];
    const bends = graph.edge(idOf(edge[0]), idOf(edge[1])).points.map(leftOf);
    const passed = bends.filter(({ x }) => columns.has(x) && x !== from.x && x !== to.x);
    // An arrow that goes back keeps apart from the one that it answers.
    const shifted = ({ x, y }: Point) => ({ x, y: to.x < from.x ? y + HEIGHT / 3 : y });
    return { edge, points: [shifted(from), ...passed, shifted(to)] };
  });
  const { width, height } = graph.graph();
  return { places, routes, width, height };
}

/** It bends only between two columns, and is level within one. So it never runs behind a box. */
function curveThrough(points: readonly Point[]): string {
  const isBack = (points.at(-1)?.x ?? 0) < (points[0]?.x ?? 0);
  const [entry, exit] = isBack ? [WIDTH + 2, 0] : [-2, WIDTH];
  const steps = points.map(({ x, y }, at) => {
    const previous = points[at - 1];
    if (!previous) return `M${x + exit} ${y}`;
    const middle = (previous.x + exit + x + entry) / 2;
    return `C${middle} ${previous.y} ${middle} ${y} ${x + entry} ${y}${at < points.length - 1 ? `H${x + exit}` : ""}`;
  });
  return steps.join("");
}
