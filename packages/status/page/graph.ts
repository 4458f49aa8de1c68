// Draws the dependencies, with each plan to the right of those that it needs.
import { cached, shorten } from "#kernel";
import type { PlanStatus } from "../status.ts";
import { anchorOf } from "./links.ts";
import { markup } from "./markup.ts";
import type { Markup } from "./markup.ts";

const [WIDTH, HEIGHT, ACROSS, DOWN] = [196, 34, 244, 44];
const MAX_LETTERS = 25;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** @param held The plans that wait for a human. */
export function dependencyGraph(
  plans: readonly PlanStatus[],
  held: ReadonlySet<string>,
): Markup | undefined {
  const byPath = new Map(plans.map((plan) => [plan.path, plan]));
  const edges = plans.flatMap(({ path, dependsOn, waitsOn }) =>
    [...new Set([...dependsOn, ...waitsOn])].map((needed) => [needed, path] as const),
  );
  if (edges.length === 0) return undefined;
  const places = layOut(edges);
  // A plan that is needed may not be on the page, as under --since.
  const awaited = new Set(plans.flatMap(({ waitsOn }) => waitsOn));
  const isFinished = (path: string) => byPath.get(path)?.finished ?? !awaited.has(path);

  const arrows = edges.map(([from, to]) => {
    const [a, b] = [from, to].map((path) => places.get(path)) as [Point, Point];
    const [x, y, endY] = [a.x + WIDTH, a.y + HEIGHT / 2, b.y + HEIGHT / 2];
    // It keeps to its row until the last gap between two columns.
    const turn = Math.max(x, b.x - (ACROSS - WIDTH));
    const curve = `M${x} ${y}H${turn}C${turn + 28} ${y} ${b.x - 28} ${endY} ${b.x - 2} ${endY}`;
    return markup`<path class="${isFinished(from) ? "met" : "unmet"}" d="${curve}" marker-end="url(#arrow)"/>`;
  });
  const boxes = [...places].map(([path, { x, y }]) => {
    const { title = path, waitsOn = [] } = byPath.get(path) ?? {};
    const finished = isFinished(path);
    const link = byPath.has(path) ? markup` href="#${anchorOf(path)}"` : "";
    const [tone, state] = finished
      ? ["finished", "finished"]
      : waitsOn.length > 0 || held.has(path) || !byPath.has(path)
        ? ["waiting", "waits"]
        : ["open", "can go on"];
    const label = `${finished ? "✓ " : ""}${shorten(title, MAX_LETTERS)}`;
    return markup`<a class="${tone}"${link}><title>${title}: ${state}</title>
<rect x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" rx="6"/><text x="${x + 10}" y="${y + 22}">${label}</text></a>`;
  });
  const extent = (key: keyof Point) =>
    [...places.values()].reduce((most, point) => Math.max(most, point[key]), 0);
  return markup`<div class="panel graph" tabindex="0" role="group" aria-label="Each plan is to the right of those that it needs">
<svg width="${extent("x") + WIDTH + 30}" height="${extent("y") + HEIGHT + 2}">
<marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>
${arrows}${boxes}</svg></div>`;
}

/** Each plan goes in the column after its last dependency, and no higher than its first. */
function layOut(edges: readonly (readonly [string, string])[]): Map<string, Point> {
  const [needs, users] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [from, to] of edges) {
    cached(needs, from, () => []);
    cached(needs, to, () => []).push(from);
    cached(users, from, () => []).push(to);
  }
  const places = new Map<string, Point>();
  const bottoms = new Map<number, number>();
  const placed = (path: string) =>
    (needs.get(path) ?? []).flatMap((each) => places.get(each) ?? []);
  const isReady = (path: string) => placed(path).length === needs.get(path)?.length;
  // What is never ready lies on a cycle, and is placed last.
  for (const start of [...[...needs.keys()].filter(isReady), ...needs.keys()]) {
    const top = [...bottoms.values()].reduce((lowest, y) => Math.max(lowest, y), 1);
    const stack = [start];
    for (let path = stack.pop(); path !== undefined; path = stack.pop()) {
      if (places.has(path)) continue;
      const earlier = placed(path);
      const x = Math.max(1, ...earlier.map((point) => point.x + ACROSS));
      const y = Math.max(earlier[0]?.y ?? top, bottoms.get(x) ?? 1);
      places.set(path, { x, y });
      bottoms.set(x, y + DOWN);
      stack.push(...(users.get(path) ?? []).filter(isReady).reverse());
    }
  }
  return places;
}
