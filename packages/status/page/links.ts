import { posix } from "node:path";
import { groupBy, memoize } from "#kernel";
import type { PlanStatus } from "../status.ts";
import { markup } from "./markup.ts";
import type { Markup } from "./markup.ts";

/** It depends on nothing but the path, so a link to a plan outlives the build of the page. */
export function anchorOf(path: string): string {
  const escape = (mark: string) =>
    mark === "/" ? ":" : `~${mark.codePointAt(0)?.toString(16) ?? ""}~`;
  return `plan-${path.replace(/[^\w.-]/gu, escape)}`;
}

/** @param fold The title of a fold of that plan, which the link then opens. */
export type Link = (path: string, fold?: string) => Markup;

export function foldAnchorOf(path: string, fold: string): string {
  return `${anchorOf(path)}~~${fold.toLowerCase().replaceAll(" ", "-")}`;
}

/** By path: a title without the words that its template puts first, and with the path where two plans share it. */
export const titlesOf = memoize((plans: readonly PlanStatus[]) => {
  const bare = ({ title }: PlanStatus) =>
    title.replace(/^(?:Feature Specification|Implementation Plan|Tasks): (?=\S)/, "");
  const withName = (plan: PlanStatus) => `${bare(plan)} (${posix.basename(plan.path)})`;
  const [byTitle, byName] = [groupBy(plans, bare), groupBy(plans, withName)];
  const titleOf = (plan: PlanStatus) => {
    if (byTitle.get(bare(plan))?.length === 1) return bare(plan);
    if (byName.get(withName(plan))?.length === 1) return withName(plan);
    return `${bare(plan)} (${plan.path})`;
  };
  return new Map(plans.map((plan) => [plan.path, titleOf(plan)]));
});

/** A plan that is not on the page is shown by its path. */
export function linksTo(plans: readonly PlanStatus[]): Link {
  const titles = titlesOf(plans);
  return (path, fold) => {
    const title = titles.get(path);
    return title === undefined
      ? markup`<code>${path}</code>`
      : markup`<a href="#${fold === undefined ? anchorOf(path) : foldAnchorOf(path, fold)}">${title}</a>`;
  };
}
