import type { PlanStatus } from "../status.ts";
import { markup } from "./markup.ts";
import type { Markup } from "./markup.ts";

/** It depends on nothing but the path, so a link to a plan outlives the build of the page. */
export function anchorOf(path: string): string {
  const escape = (mark: string) =>
    mark === "/" ? ":" : `~${mark.codePointAt(0)?.toString(16) ?? ""}~`;
  return `plan-${path.replace(/[^\w.-]/gu, escape)}`;
}

export type Link = (path: string) => Markup;

/** A plan that is not on the page is shown by its path. */
export function linksTo(plans: readonly PlanStatus[]): Link {
  const titles = new Map(plans.map(({ path, title }) => [path, title]));
  return (path) => {
    const title = titles.get(path);
    return title === undefined
      ? markup`<code>${path}</code>`
      : markup`<a href="#${anchorOf(path)}">${title}</a>`;
  };
}
