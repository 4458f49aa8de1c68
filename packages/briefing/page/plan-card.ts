import { count } from "#kernel";
import { markup } from "../markup.ts";
import type { Content, Markup } from "../markup.ts";
import type { PlanStatus } from "../status.ts";

export function planCard(plan: PlanStatus, id: string, isWaiting: boolean): Markup {
  const { title, path, pack, state, finished, errors, next } = plan;
  const groups = [finished ? "finished" : "open", isWaiting && "waiting", errors > 0 && "errors"];
  const tone = isWaiting ? "waiting" : finished ? "finished" : "open";
  return markup`<li class="card plan" id="${id}" tabindex="-1" data-groups="${groups.filter(Boolean).join(" ")}">
<div class="summary"><h3>${title}</h3>
${state && markup`<span class="tag ${tone}">${state}</span>`}
${errors > 0 && markup`<span class="tag errors">${count(errors, "error")}</span>`}
${progressBar(plan)}</div>
<p class="quiet">${pack} <code>${path}</code></p>
${next && markup`<p class="next"><b>Next</b> ${next.text}</p>${commandBlock(next.command)}`}
${board(plan)}${decisions(plan)}</li>
`;
}

export function commandBlock(command: string | null): Content {
  return command && markup`<code class="command">${command}</code>`;
}

function progressBar({ progress, title }: PlanStatus): Content {
  if (!progress || progress.total === 0) return undefined;
  const { done, total } = progress;
  return markup`<span class="progress"><progress aria-label="Progress of ${title}" value="${done}" max="${total}"></progress>${done}/${total}</span>`;
}

function board({ columns }: PlanStatus): Content {
  const total = columns.reduce((sum, { cards }) => sum + cards.length, 0);
  const lanes = columns.map(({ name, cards }) => {
    const items = cards.map(
      ({ id, title, owner }) =>
        markup`<li><b>${id}</b> ${title}${owner && markup` <span class="owner">${owner}</span>`}</li>`,
    );
    return markup`<div class="column"><h4>${name} <span class="quiet">${cards.length}</span></h4><ul>${items}</ul></div>`;
  });
  return (
    total > 0 && fold("Board", count(total, "card"), markup`<div class="board">${lanes}</div>`)
  );
}

function decisions({ decisions: all }: PlanStatus): Content {
  const histories = all.map(({ id, choice, state, entries }) => {
    const steps = entries.map(
      ({ date, by, text }) =>
        markup`<li><span class="quiet">${date}</span> <b>${by}</b> ${text}</li>`,
    );
    return markup`<h4>${id}: ${choice} <span class="tag">${state}</span></h4><ol class="history">${steps}</ol>`;
  });
  return all.length > 0 && fold("Decisions", all.length, histories);
}

function fold(title: string, size: Content, content: Content): Markup {
  return markup`<details><summary>${title} <span class="quiet">${size}</span></summary>${content}</details>`;
}
