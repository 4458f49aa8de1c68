// Runs inside a network namespace that has only loopback: code-server, and a browser that drives it.
// It prints what it saw as JSON.
import { execFileSync, spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

const { server, vsix, folder, data, trusted, screenshot } = JSON.parse(process.argv[2]);
if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("The network is not isolated.");

const [node, entry] = [
  join(server, "bin/node"),
  join(server, "share/code-server/out/node/entry.js"),
];
const env = { ...process.env, HOME: data, EXTENSIONS_GALLERY: "{}" };
execFileSync(node, [entry, "--install-extension", vsix], { env });
const flags =
  "--auth none --bind-addr 127.0.0.1:4020 --disable-telemetry --disable-update-check".split(" ");
const running = spawn(node, [entry, ...flags, ...(trusted ? ["--disable-workspace-trust"] : [])], {
  env,
  detached: true,
});
await new Promise((done) =>
  running.stdout.on("data", (line) => String(line).includes("listening") && done()),
);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const page = await browser.newPage({ viewport: { width: 1100, height: 560 } });
page.setDefaultTimeout(40_000);
const seen = {};
try {
  await page.goto(`http://127.0.0.1:4020/?folder=${folder}`);
  if (!trusted)
    await page
      .getByRole("button", { name: /No, I don't/ })
      .click({ timeout: 15_000 })
      .catch(() => {});
  await page.locator(".explorer-folders-view").getByText("specs").click();
  await page.locator(".explorer-folders-view").getByText("tasks.md").dblclick();
  const word = (text) => page.locator(".view-lines").first().getByText(text).first();
  await word("T002").waitFor();
  if (trusted) await work(word);
  else await page.waitForTimeout(10_000);
  seen.squiggles = await page.locator(".squiggly-warning, .squiggly-error").count();
} finally {
  if (screenshot && !seen.hover) await page.screenshot({ path: screenshot });
  await browser.close();
  process.kill(-running.pid);
}
console.log(JSON.stringify(seen));

async function command(text) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(text);
  await page.waitForTimeout(1000);
  await page.keyboard.press("Enter");
}

async function work(word) {
  await page.locator(".squiggly-warning").first().waitFor();
  await command(">View: Close Secondary Side Bar");
  await command(">Problems: Focus on Problems View");
  await page.locator(".markers-panel .marker-message").first().waitFor();
  seen.problems = await page.locator(".markers-panel").innerText();

  // The citation FR-002, on line 6.
  await word("T002").click();
  await command(":6:75");
  await command(">Show or Focus Hover");
  const hover = page.locator(".monaco-hover:visible", { hasText: "Amounts" });
  seen.hover = await hover.innerText();
  if (screenshot) await page.screenshot({ path: screenshot });
  await page.keyboard.press("Escape");

  await page.keyboard.press("F2");
  await page.locator(".rename-box input:visible").fill("FR-007");
  await page.keyboard.press("Enter");
  await word("FR-007").waitFor();
  await page.keyboard.press("F12");
  await page.locator(".tab.active", { hasText: "spec.md" }).waitFor();
  await word("Amounts").waitFor();
  seen.definition = (await page.locator(".view-lines").first().innerText()).replaceAll(
    "\u00a0",
    " ",
  );
}
