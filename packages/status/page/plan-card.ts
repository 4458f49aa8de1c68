import { count, listOf } from "#kernel";
import type { Diagnostic } from "#kernel";
import { hasId } from "#plan";
import { isUnproved, tasksInWords, testInWords } from "#trace";
import type { TracedRequirement } from "#trace";
import type { PlanStatus } from "../status.ts";
import { wordsOf } from "./filter.ts";
import { anchorOf, foldAnchorOf } from "./links.ts";
import type { Link } from "./links.ts";
import { markup } from "./markup.ts";
import type { Content, Markup } from "./markup.ts";

const MAX_DIAGNOSTICS = 200;

interface Around {
  readonly title: string;
  readonly link: Link;
  readonly isWaiting: boolean;
  readonly requirements: readonly TracedRequirement[];
}

/** A part of a plan that is closed at first. */
interface Fold {
  readonly title: string;
  readonly size: Content;
  readonly content: Content;
}

export function planCard(plan: PlanStatus, around: Around): Markup {
  const { title, link, isWaiting, requirements } = around;
  const folds = [
    tasks(plan),
    traced(requirements),
    problems(plan),
    overlaps(plan, link),
    board(plan),
    decisions(plan),
  ];
  const { path, pack, state, finished, errors, updated, stale, next } = plan;
  const groups = [
    finished ? "finished" : "open",
    isWaiting && "waiting",
    errors > 0 && "errors",
    stale && "stale",
  ];
  const tone = isWaiting ? "waiting" : finished ? "finished" : "open";
  return markup`<li class="plan" id="${anchorOf(path)}" tabindex="-1" data-groups="${groups.filter(Boolean).join(" ")}" data-words="${wordsOf(plan, requirements)}">
<div class="summary"><h3>${title}</h3>
${state && markup`<span class="tag ${tone}">${state}</span>`}
${errors > 0 && markup`<span class="tag errors">${count(errors, "error")}</span>`}
${stale && markup`<span class="tag stale">stale</span>`}
${progressBar(plan)}</div>
<p class="quiet">${pack}${updated && ` · ${updated.slice(0, 10)}`} <code>${path}</code></p>
${relations(plan, link)}
${next && markup`<p class="note"><b>Next</b> ${next.text}</p>${commandBlock(next.command)}`}
<div class="folds">${folds.map((each) => each && folded(path, each))}</div></li>
`;
}

export function commandBlock(command: string | null): Content {
  return command && markup`<code class="command">${command}</code>`;
}

export function diagnosticList(diagnostics: readonly Diagnostic[]): Markup {
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const items = errorsFirst
    .slice(0, MAX_DIAGNOSTICS)
    .map(
      ({ severity, path, line, message, rule, hint }) =>
        markup`<li><b class="${severity}">${severity}</b> ${message} <code class="quiet">${path}:${line} ${rule}</code>${hint && markup`<span class="remarks">${hint}</span>`}</li>`,
    );
  const more = diagnostics.length - items.length;
  return list(items, more > 0 && markup`<li>planlint check shows ${more} more.</li>`);
}

function list(...items: Content[]): Markup {
  return markup`<ul class="history">${items}</ul>`;
}

/** A `<progress>` element costs far more to restyle, which shows when a thousand are filtered. */
function progressBar({ progress }: PlanStatus): Content {
  if (!progress || progress.total === 0) return undefined;
  const { done, total } = progress;
  const share = Math.floor((100 * done) / total);
  return markup`<span class="progress"><svg aria-hidden="true"><rect width="${share}%" height="100%"/></svg>${done}/${total}</span>`;
}

function relations({ waitsOn, supersededBy, holders, evidence }: PlanStatus, link: Link): Content {
  const open = evidence.filter(({ done }) => !done).map(({ id, state }) => `${id} ${state}`);
  return Object.entries<Content[]>({
    "Waits on": waitsOn.map((path) => link(path)),
    "Superseded by": supersededBy ? [link(supersededBy)] : [],
    "Held by": [...holders],
    Evidence: open,
  }).map(
    ([label, values]) =>
      values.length > 0 &&
      markup`<p class="note"><b>${label}</b> ${values.map((value, at) => [at > 0 && ", ", value])}</p>`,
  );
}

/** The open ones come first. A board shows its own. */
function tasks({ tasks: all, columns }: PlanStatus): Fold | undefined {
  if (all.length === 0 || columns.length > 0) return undefined;
  const items = all
    .toSorted((a, b) => Number(a.done) - Number(b.done))
    .map(
      (task) =>
        markup`<li${task.done && markup` class="quiet"`}>${task.done ? "☑" : "☐"} ${hasId(task) && markup`<b>${task.id}</b>`} ${task.title}</li>`,
    );
  const open = all.filter(({ done }) => !done).length;
  return { title: "Tasks", size: `${open} open`, content: list(items) };
}

function traced(requirements: readonly TracedRequirement[]): Fold | undefined {
  if (requirements.length === 0) return undefined;
  const items = requirements.map((each) => {
    const tests = each.tests.map((test) => testInWords(test, false)).join(", ") || "none";
    const gap =
      isUnproved(each, false) && markup` <span class="tag waiting">done, with no test</span>`;
    return markup`<li><b>${each.id}</b> ${each.title}${gap}<span class="remarks">Tasks: ${tasksInWords(each)}${each.files.length > 0 && ` · Files: ${each.files.join(", ")}`} · Tests: ${tests}</span></li>`;
  });
  const tested = requirements.filter(({ tests }) => tests.length > 0).length;
  const size = `${tested} of ${items.length} tested`;
  return { title: "Requirements", size, content: list(items) };
}

function problems({ diagnostics }: PlanStatus): Fold | undefined {
  if (diagnostics.length === 0) return undefined;
  return { title: "Problems", size: diagnostics.length, content: diagnosticList(diagnostics) };
}

function overlaps({ overlaps: all, overlapCount }: PlanStatus, link: Link): Fold | undefined {
  if (all.length === 0) return undefined;
  const items = all.map(
    ({ plan, files }) => markup`<li>${link(plan)} <code class="quiet">${listOf(files)}</code></li>`,
  );
  const more = overlapCount > all.length && markup`<li>And ${overlapCount - all.length} more.</li>`;
  return { title: "Shares files", size: count(overlapCount, "plan"), content: list(items, more) };
}

function board({ columns }: PlanStatus): Fold | undefined {
  const total = columns.reduce((sum, { cards }) => sum + cards.length, 0);
  if (total === 0) return undefined;
  const lanes = columns.map(({ name, cards }) => {
    const items = cards.map(
      ({ id, title, owner, remarks = [] }) =>
        markup`<li><b>${id}</b> ${title} <span class="remarks">${[owner ?? [], remarks].flat().join(" · ")}</span></li>`,
    );
    return markup`<div class="column"><h4>${name} <span class="quiet">${cards.length}</span></h4><ul>${items}</ul></div>`;
  });
  const content = markup`<div class="board">${lanes}</div>`;
  return { title: "Board", size: count(total, "card"), content };
}

function decisions({ decisions: all }: PlanStatus): Fold | undefined {
  if (all.length === 0) return undefined;
  const histories = all.map(({ id, choice, state, entries }) => {
    const steps = entries.map(
      ({ date, by, text }) =>
        markup`<li><span class="quiet">${date}</span> <b>${by}</b> ${text}</li>`,
    );
    const tone = /^disputed$/i.test(state) ? "dispute" : /^locked$/i.test(state) && "finished";
    return markup`<h4>${id}: ${choice} <span class="tag ${tone}">${state}</span></h4><ol class="history">${steps}</ol>`;
  });
  return { title: "Decisions", size: all.length, content: histories };
}

/** A browser that runs scripts keeps what is in `noscript` as text. The script builds it when the fold opens. */
function folded(path: string, { title, size, content }: Fold): Markup {
  return markup`<details id="${foldAnchorOf(path, title)}"><summary>${title} <span class="quiet">${size}</span></summary><noscript>${content}</noscript></details>`;
}
