// The page's only script. Without it the controls stay hidden, and every plan is shown.
import { hasId } from "#plan";
import type { TracedRequirement } from "#trace";
import type { PlanStatus } from "../status.ts";
import { markup } from "./markup.ts";

export const FILTER = markup`<form id="filter" role="search" hidden>
<input type="search" name="words" aria-label="Filter the plans" placeholder="Filter the plans ( / )">
<select name="group" aria-label="Which plans">
<option value="">All</option>
<option value="open">Under way</option>
<option value="waiting">Waiting on a human</option>
<option value="errors">With errors</option>
<option value="stale">Stale</option>
<option value="finished">Finished</option>
</select>
<output name="shown" class="quiet"></output>
</form>`;

/** What the filter looks in: the plan's own words, and none of the page's. */
export function wordsOf(
  { title, path, pack, state, holders, columns, decisions, tasks }: PlanStatus,
  requirements: readonly TracedRequirement[],
): string {
  const items = [...tasks, ...requirements].flatMap((item) => [
    hasId(item) ? item.id : "",
    item.title,
  ]);
  const cards = columns.flatMap((column) =>
    column.cards.flatMap(({ id, title: own, owner }) => [id, own, owner]),
  );
  const choices = decisions.flatMap(({ id, choice }) => [id, choice]);
  const all = [title, path, pack, state, ...holders, ...cards, ...choices, ...items];
  return [...new Set(all.join(" ").split(/\s+/))].join(" ");
}

export const FILTER_SCRIPT = `
const form = document.getElementById("filter");
if (form) {
  const { words, group, shown } = form.elements;
  const fold = (text) => text.normalize("NFKD").replace(/\\p{M}/gu, "").toLowerCase();
  const plans = [...document.querySelectorAll(".plan")];
  const texts = plans.map((plan) => fold(plan.dataset.words));

  const apply = () => {
    const wanted = fold(words.value).split(/\\s+/);
    let matches = 0;
    plans.forEach((plan, index) => {
      const isInGroup = plan.dataset.groups.includes(group.value);
      const isMatch = isInGroup && wanted.every((word) => texts[index].includes(word));
      if (plan.hidden === isMatch) plan.hidden = !isMatch;
      matches += isMatch;
    });
    shown.textContent = matches + " of " + plans.length;
  };
  const show = (filter) => {
    [words.value, group.value] = filter;
    apply();
  };
  // Each entry of the history has its own filter, so Back brings it back.
  const remember = () => history.replaceState([words.value, group.value], "");
  const build = (fold) => {
    const stored = fold.querySelector(":scope > noscript");
    if (stored) stored.outerHTML = stored.textContent;
  };
  // A link must reach its plan even while the filter hides it, and opens the fold that it names.
  const reveal = () => {
    const target = document.getElementById(location.hash.slice(1));
    const plan = target?.closest(".plan");
    if (!plan) return;
    if (plan.hidden) show(["", ""]);
    if (target !== plan) {
      build(target);
      target.open = true;
    }
    plan.scrollIntoView();
    plan.focus();
  };
  const arrive = () => {
    if (history.state) return show(history.state);
    apply();
    reveal();
    remember();
  };

  form.addEventListener("input", () => {
    apply();
    remember();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === words || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    words.focus();
  });
  document.addEventListener("click", (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [link, summary] = [target.closest("a"), target.closest("summary")];
    if (summary) build(summary.parentElement);
    if (!link) return;
    event.preventDefault();
    history.pushState(null, "", link.getAttribute("href"));
    if (link.dataset.group) {
      show(["", link.dataset.group]);
      form.scrollIntoView();
    }
    arrive();
  });
  // The browser's own search opens a fold with no click.
  document.addEventListener("toggle", ({ target }) => build(target), true);
  for (const event of ["pageshow", "popstate"]) addEventListener(event, () => setTimeout(arrive));
  form.hidden = false;
  apply();
}
`;
