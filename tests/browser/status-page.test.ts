// The status page in real Chromium. PLANLINT_SCREENSHOT=FILE also saves the README's picture.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { underWay } from "../library.ts";
import { plan, PLAN } from "../plans.ts";
import { scenario } from "../sandbox.ts";
import { showcase } from "../showcase.ts";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
const [SEARCH, SYNC] = ['[id="plan-plans:2026-03-02-search.plan.md"]', '[id$=":offline-sync"]'];
let browser;

test.before(async () => {
  assert.ok(executablePath, "Install chromium, or name a Chrome binary in CHROMIUM.");
  browser = await chromium.launch({ executablePath });
});
test.after(() => browser?.close());

async function open(box, options = {}) {
  box.write({ "status.html": box.ok("status --format html") });
  const page = await (await browser.newContext(options)).newPage();
  const events = [];
  page.on("request", (request) => events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", (error) => events.push(error.message));
  const url = pathToFileURL(box.path("status.html")).href;
  await page.goto(url);
  const titles = () => page.locator(".plan:visible h3").allTextContents();
  return { page, titles, surprises: () => events.filter((event) => event !== url) };
}

scenario(
  "shows requests, boards, histories and chains, and asks the network for nothing",
  async (box) => {
    const { page, surprises } = await open(showcase(box), {
      viewport: { width: 1000, height: 900 },
    });
    assert.match(await page.locator(".request").first().innerText(), /RANK-1 is disputed/);
    await page.locator(`${SEARCH} summary`, { hasText: "Decisions" }).click();
    assert.match(
      await page.locator(`${SEARCH} ol.history`).first().innerText(),
      /ana confirmed SQLite/,
    );
    await page.locator(`${SYNC} summary`, { hasText: "Board" }).click();
    assert.match(
      await page.locator(`${SYNC} .column`, { hasText: "blocked" }).innerText(),
      /T-2[^]*south/,
    );
    assert.is(await page.locator(`${SYNC} .progress rect`).getAttribute("width"), "25%");
    assert.is((await page.locator(".chain a").allTextContents()).at(-1), "Product search");
    assert.equal(surprises(), []);

    await page.evaluate("document.activeElement.blur()");
    const path = process.env.PLANLINT_SCREENSHOT;
    if (path)
      await page.screenshot({
        path,
        fullPage: true,
        clip: { x: 0, y: 0, width: 1000, height: 1080 },
      });
  },
);

scenario("is usable by keyboard alone", async (box) => {
  const { page, titles } = await open(showcase(box));
  await page.keyboard.press("/");
  await page.keyboard.type("OUTBOX send");
  assert.equal(await titles(), ["Offline sync"]);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.ok(await page.locator(`${SYNC} .board`).isVisible());

  await page.locator(".request + a").first().press("Enter");
  assert.is(
    await page.evaluate("document.activeElement.id"),
    "plan-plans:2026-03-02-search.plan.md",
  );
  await page.locator("select").selectOption("waiting");
  assert.equal(await titles(), ["Product search", "Offline sync"]);
});

scenario("fits a phone, follows the colour scheme, and reads without its script", async (box) => {
  showcase(box);
  const backgrounds = new Set();
  for (const colorScheme of ["light", "dark"]) {
    const { page } = await open(box, { colorScheme, viewport: { width: 320, height: 640 } });
    for (const summary of await page.locator("summary").all()) await summary.click();
    assert.is(await page.evaluate("document.documentElement.scrollWidth"), 320);
    backgrounds.add(await page.evaluate("getComputedStyle(document.body).backgroundColor"));
  }
  assert.is(backgrounds.size, 2);
  const { page, titles } = await open(box, { javaScriptEnabled: false });
  assert.equal([(await titles()).length, await page.locator("form").isVisible()], [6, false]);
});

scenario("plan text stays text", async (box) => {
  const title = `"></h3><img src=x onerror='document.title=1'> & </script>`;
  box.write({ [PLAN]: plan.replace("title: Product search", `title: ${JSON.stringify(title)}`) });
  const { page, titles, surprises } = await open(box);
  assert.equal([await titles(), await page.locator("img").count(), surprises()], [[title], 0, []]);
});

scenario(
  "the filter ignores accents and the page's own words, and agrees with the list after Back",
  async (box) => {
    const { page, titles } = await open(
      showcase(box).edit(PLAN, "title: Product search", "title: Café search"),
    );
    await page.fill("input", "next");
    assert.equal(await titles(), []);
    await page.fill("input", "cafe");
    assert.equal(await titles(), ["Café search"]);
    await page.goto("about:blank");
    await page.goBack();
    await page.waitForFunction(() => document.querySelector("output").textContent === "1 of 6");
    assert.equal([await page.inputValue("input"), await titles()], ["cafe", ["Café search"]]);
  },
);

scenario(
  "errors open to their places, the graph links to plans, and a dispute stands out",
  async (box) => {
    showcase(box)
      .edit(PLAN, "## Goals", "## Aims")
      .edit(PLAN, "topic: search", "topic: search\ndepends_on: .gestalt/search.org");
    const { page, titles } = await open(box.commit());
    assert.match(
      await page.locator("header p").innerText(),
      `main · ${box.git("rev-parse", "--short=10", "HEAD").trim()} · 20`,
    );
    await page.click(".figure.errors");
    assert.is((await titles()).length, 2);
    await page.locator(`${SEARCH} summary`, { hasText: "Problems" }).click();
    assert.match(
      await page.locator(SEARCH).innerText(),
      /"Goals" is missing. plans\/2026-03-02-search.plan.md:\d+.*\nAdd "## Goals"/,
    );
    await page.locator(".graph a.waiting").click();
    assert.match(
      await page.evaluate("document.activeElement.innerText"),
      /Waits on Build product search/,
    );
    await page.locator(`${SEARCH} summary`, { hasText: "Decisions" }).click();
    const looks = await page
      .locator(`${SEARCH} h4 .tag`)
      .evaluateAll((tags) => tags.map((tag) => getComputedStyle(tag).backgroundColor));
    assert.is(new Set(looks).size, 2);
  },
);

const feature = (name, title, needs) => ({
  [`specs/${name}/spec.md`]: `---\ndepends_on: [${needs.map((other) => `../${other}`)}]\n---\n\n# Feature Specification: ${title}\n`,
});

scenario(
  "no arrow runs behind a box, no label leaves its box, and a cycle has two arrows",
  async (box) => {
    const needs = {
      a: [],
      b: ["a"],
      c: [],
      d: ["c"],
      e: ["a", "d"],
      f: ["e", "a", "c", "g"],
      g: ["f"],
      h: ["b", "g", "a"],
    };
    const titles = {
      a: "将每个月的发票导出为电子表格并通过邮件发送给会计部门和财务主管",
      b: "Same",
      c: "Same",
    };
    for (const [name, needed] of Object.entries(needs))
      box.write(feature(name, titles[name] ?? `Export ${name}`, needed));
    const { page, titles: shown } = await open(box);
    // tsx wraps each named function in this helper, which the page does not have.
    await page.evaluate("window.__name = (value) => value");
    const faults = await page.evaluate(() => {
      const boxes = [...document.querySelectorAll(".graph rect")].map((rect) => rect.getBBox());
      const isInside = ({ x, y }) =>
        boxes.some(
          (box) =>
            x > box.x + 1 &&
            x < box.x + box.width - 1 &&
            y > box.y - 1 &&
            y < box.y + box.height + 1,
        );
      const crossing = [...document.querySelectorAll(".graph path[marker-end]")].filter((path) =>
        Array.from({ length: path.getTotalLength() }, (_, at) => path.getPointAtLength(at)).some(
          isInside,
        ),
      );
      const spilling = [...document.querySelectorAll(".graph span")].filter(
        (label) => label.offsetWidth > 200 || label.offsetHeight > 48,
      );
      return [crossing.length, spilling.length];
    });
    assert.equal(faults, [0, 0]);
    assert.equal(
      [
        await page.locator(".graph path[marker-end]").count(),
        await page.locator(".graph .cycle").count(),
      ],
      [12, 2],
    );
    assert.equal((await shown()).slice(1, 4), ["Same (b)", "Same (c)", "Export d"]);
  },
);

scenario(
  "a plan's tasks and traces are built when they are opened, and the filter knows their words",
  async (box) => {
    const { page, titles } = await open(underWay(box, { "tests/overlap.test.ts": "// FR-002\n" }));
    assert.is(await page.locator(".folds li").count(), 0);
    await page.fill("input", "daylight");
    assert.equal(await titles(), ["Rooms"]);
    for (const fold of ["Tasks", "Requirements"])
      await page.locator(".plan:visible summary", { hasText: fold }).click();
    assert.match(
      await page.locator(".plan:visible").innerText(),
      /☐ T002[^]*☑ T001[^]*done, with no test[^]*tests\/overlap.test.ts:1/,
    );
  },
);

scenario(
  "a link or a tile leads to what it names, and Back brings the filter back",
  async (box) => {
    const { page, titles } = await open(showcase(box));
    await page.fill("input", "outbox");
    await page.locator(".request + a").first().click();
    assert.match(await page.locator(`${SEARCH} details[open]`).innerText(), "RANK-1");
    await page.goBack();
    await page.waitForFunction(() => document.querySelector("input").value === "outbox");
    assert.equal(await titles(), ["Offline sync"]);
    await page.click(".figure[data-group=finished]");
    assert.is(
      String((await titles()).length),
      await page.locator(".figure[data-group=finished] b").innerText(),
    );
  },
);

test.run();
