// The page's only script. Without it the controls stay hidden, and every plan is shown.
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
export function wordsOf({
  title,
  path,
  pack,
  state,
  holders,
  columns,
  decisions,
}: PlanStatus): string {
  const cards = columns.flatMap((column) =>
    column.cards.flatMap(({ id, title: own, owner }) => [id, own, owner]),
  );
  const choices = decisions.flatMap(({ id, choice }) => [id, choice]);
  return [...new Set([title, path, pack, state, ...holders, ...cards, ...choices])].join(" ");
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
  // A link must reach its plan even while the filter hides it.
  const reveal = (hash) => {
    if (!document.getElementById(hash.slice(1))?.hidden) return;
    form.reset();
    apply();
  };

  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === words || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    words.focus();
  });
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (link?.dataset.group) {
      group.value = link.dataset.group;
      apply();
    } else if (link) reveal(link.getAttribute("href"));
  });
  // After Back, the browser fills the form in again, and sends no event for that.
  for (const event of ["pageshow", "popstate"]) addEventListener(event, () => setTimeout(apply));
  form.hidden = false;
  apply();
}
`;
