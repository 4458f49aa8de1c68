// The status as one page that needs nothing but itself.
import { createHash } from "node:crypto";
import { groupBy } from "#kernel";
import type { TracedRequirement } from "#trace";
import { headline, requestsIn, totalsOf } from "../status.ts";
import type { PlanStatus, Status } from "../status.ts";
import { chainsOf } from "./chains.ts";
import { FILTER, FILTER_SCRIPT } from "./filter.ts";
import { dependencyGraph } from "./graph.ts";
import { linksTo, titlesOf } from "./links.ts";
import type { Link } from "./links.ts";
import { markup, Markup } from "./markup.ts";
import type { Content } from "./markup.ts";
import { commandBlock, diagnosticList, planCard } from "./plan-card.ts";
import { STYLE } from "./style.ts";

export function statusPage(
  status: Status,
  traces: ReadonlyMap<string, readonly TracedRequirement[]>,
  now: Date,
): string {
  const { plans, repository, note } = status;
  const link = linksTo(plans);
  const { waiting, reviews } = requestsIn(status);
  const held = new Set(waiting.map(({ plan }) => plan));
  const cards = plans.map((plan) =>
    planCard(plan, {
      title: titlesOf(plans).get(plan.path) ?? plan.title,
      link,
      isWaiting: held.has(plan.path),
      requirements: traces.get(plan.path) ?? [],
    }),
  );
  const title = repository ? `Plans of ${repository.name}` : "Plan status";
  const source = [
    repository?.branch,
    repository?.commit?.slice(0, 10),
    `${now.toISOString().slice(0, 16).replace("T", " ")} UTC`,
  ];

  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy()}">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><h1>${title}</h1><p>${source.filter(Boolean).join(" · ")}</p>
${note === null ? figures(status) : markup`<p>${note}</p>`}</header>
<main>
${status.since !== null && section(`Since ${status.since}`, changes(status, link))}
${section("Needs a human", requestRows(waiting, link) ?? markup`<p class="quiet">Nothing is waiting on you.</p>`)}
${section("Reviews for the supervising agent", requestRows(reviews, link))}
${section("Outside any plan", strays(status))}
${section("Dependencies", dependencyGraph(plans, held))}
${plans.length > 0 && section("Plans", markup`${FILTER}<ul id="plans">${cards}</ul>`)}
${section("Supersession", supersession(plans, link))}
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

function section(title: string, content: Content): Content {
  return content && markup`<section aria-label="${title}"><h2>${title}</h2>${content}</section>`;
}

/** Each figure also sets the filter. */
function figures(status: Status): Markup {
  const { finished, waiting, stale, errors } = totalsOf(status);
  const all = [
    ["waiting", waiting, "waiting on a human"],
    ["errors", errors, errors === 1 ? "error" : "errors"],
    ["stale", stale, "stale"],
    ["open", status.plans.length - finished, "under way"],
    ["finished", finished, "finished"],
  ] as const;
  const tiles = all.map(
    ([group, number, label]) =>
      markup`<a class="figure ${number > 0 && group}" href="#filter" data-group="${group}"><b>${number}</b> ${label}</a>`,
  );
  return markup`<nav class="figures" aria-label="${headline(status)}">${tiles}</nav>`;
}

function row(kind: string, content: Content): Markup {
  return markup`<li class="row"><span class="tag ${kind}">${kind}</span><div>${content}</div></li>`;
}

function changes({ changes: all }: Status, link: Link): Markup {
  const rows = all.map(({ plan, kind, text }) => row(kind, markup`${link(plan)} ${text}`));
  return all.length > 0
    ? markup`<ul class="panel">${rows}</ul>`
    : markup`<p class="quiet">No plan has changed.</p>`;
}

function requestRows(requests: Status["needsHuman"], link: Link): Markup | undefined {
  if (requests.length === 0) return undefined;
  const byKind = groupBy(requests, ({ kind }) => kind);
  const rows = requests.map(({ kind, plan, path, line, text, command }) =>
    row(
      kind,
      markup`<details class="request"><summary>${text}</summary><p class="quiet"><code>${path}:${line}</code></p>${commandBlock(command)}</details>${link(plan, kind === "dispute" ? "Decisions" : undefined)}`,
    ),
  );
  const totals = [...byKind].map(([kind, own]) => `${kind}: ${own.length}`).join(" · ");
  return markup`${byKind.size > 1 && markup`<p class="quiet totals">${totals}</p>`}<ul class="panel">${rows}</ul>`;
}

function strays({ unreadable, diagnostics }: Status): Content {
  const reported = new Set(diagnostics.map(({ path }) => path));
  const rest = unreadable
    .filter(({ path }) => !reported.has(path))
    .map(({ path, reason }) => markup`<p><code>${path}</code> ${reason}</p>`);
  return (
    diagnostics.length + rest.length > 0 &&
    markup`<div class="panel padded">${diagnosticList(diagnostics)}${rest}</div>`
  );
}

function supersession(plans: readonly PlanStatus[], link: Link): Content {
  const chains = chainsOf(plans).map((chain) => {
    const steps = chain.map((path) => markup`<li>${link(path)}</li>`);
    return markup`<li class="row"><ol class="chain" aria-label="Oldest first">${steps}</ol></li>`;
  });
  return chains.length > 0 && markup`<ul class="panel">${chains}</ul>`;
}
