// The status as one page that needs nothing but itself.
import { createHash } from "node:crypto";
import { Markup, markup } from "../markup.ts";
import type { Content } from "../markup.ts";
import { headline } from "../status.ts";
import type { PlanStatus, Status } from "../status.ts";
import { chainsOf } from "./chains.ts";
import { FILTER, FILTER_SCRIPT } from "./filter.ts";
import { commandBlock, planCard } from "./plan-card.ts";
import { STYLE } from "./style.ts";

type Link = (path: string) => Markup;

export function statusPage(status: Status): string {
  const { plans, needsHuman, unreadable, note } = status;
  const indexes = new Map(plans.map(({ path }, index) => [path, index]));
  const link: Link = (path) => {
    const index = indexes.get(path) ?? -1;
    const plan = plans[index];
    return plan ? markup`<a href="#plan-${index}">${plan.title}</a>` : markup`<code>${path}</code>`;
  };
  const waiting = new Set(needsHuman.map(({ plan }) => plan));
  const cards = plans.map((plan, index) => planCard(plan, `plan-${index}`, waiting.has(plan.path)));
  const broken = unreadable.map(
    ({ path, reason }) => markup`<li class="card broken"><code>${path}</code><p>${reason}</p></li>`,
  );

  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy()}">
<title>Plan status</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><h1>Plan status</h1><p>${note ?? headline(status)}</p></header>
<main>
${section("Needs a human", requests(status, link))}
${broken.length > 0 && section("Cannot be read", markup`<ul class="cards">${broken}</ul>`)}
${plans.length > 0 && section("Plans", markup`${FILTER}<ul class="cards" id="plans">${cards}</ul>`)}
${supersession(plans, link)}
</main>
<script>${new Markup(FILTER_SCRIPT)}</script>
</body>
</html>
`.source;
}

/** Should text ever get past the escaping, it can still neither run nor fetch anything. */
function policy(): string {
  const hash = (source: string) =>
    `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  return `default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(FILTER_SCRIPT)}`;
}

function section(title: string, content: Content): Markup {
  return markup`<section aria-label="${title}"><h2>${title}</h2>${content}</section>`;
}

function requests({ needsHuman }: Status, link: Link): Markup {
  if (needsHuman.length === 0) return markup`<p class="quiet">Nothing is waiting on you.</p>`;
  const items = needsHuman.map(
    ({ plan, path, line, text, command }) => markup`<li class="card request">
<h3>${text}</h3>
<p class="quiet">${link(plan)} <code>${path}:${line}</code></p>
${commandBlock(command)}</li>`,
  );
  return markup`<ul class="cards">${items}</ul>`;
}

function supersession(plans: readonly PlanStatus[], link: Link): Content {
  const chains = chainsOf(plans).map((chain) => {
    const steps = chain.map((path) => markup`<li>${link(path)}</li>`);
    return markup`<li class="card"><ol class="chain" aria-label="Oldest first">${steps}</ol></li>`;
  });
  return chains.length > 0 && section("Supersession", markup`<ul class="cards">${chains}</ul>`);
}
