// The page's only script. Without it the controls stay hidden, and every plan is shown.
import { markup } from "../markup.ts";

export const FILTER = markup`<form id="filter" role="search" hidden>
<input type="search" name="words" aria-label="Filter the plans" placeholder="Filter the plans ( / )">
<select name="group" aria-label="Which plans">
<option value="">All</option>
<option value="open">Under way</option>
<option value="waiting">Waiting on a human</option>
<option value="errors">With errors</option>
<option value="finished">Finished</option>
</select>
<output name="shown" class="quiet"></output>
</form>`;

export const FILTER_SCRIPT = `
const form = document.getElementById("filter");
if (form) {
  const { words, group, shown } = form.elements;
  const plans = [...document.querySelectorAll(".plan")];
  const texts = plans.map((plan) => plan.textContent.toLowerCase());

  const apply = () => {
    const wanted = words.value.toLowerCase().split(/\\s+/);
    plans.forEach((plan, index) => {
      const isInGroup = plan.dataset.groups.includes(group.value);
      plan.hidden = !isInGroup || !wanted.every((word) => texts[index].includes(word));
    });
    shown.textContent = plans.filter((plan) => !plan.hidden).length + " of " + plans.length;
  };

  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === words || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    words.focus();
  });
  // A link must reach its plan even while the filter hides it.
  document.addEventListener("click", ({ target }) => {
    if (!target.hash || !document.querySelector(target.hash).hidden) return;
    form.reset();
    apply();
  });
  form.hidden = false;
  apply();
}
`;
