// How long a keystroke in the status page's filter takes to reach the screen.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { CLI, withPlans } from "./workshop.ts";

/** A frame has been painted once the next one starts. */
const TIME_KEYSTROKES = `window.times = [];
addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => requestAnimationFrame(
  () => times.push(performance.now() - timeStamp))), true)`;

export async function measurePage(): Promise<{ elements: number; keystroke: number }> {
  const options = { cwd: withPlans(1000), encoding: "utf8", maxBuffer: Infinity } as const;
  const html = execFileSync(process.execPath, [CLI, "status", "--format", "html"], options);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  try {
    const page = await browser.newPage();
    await page.setContent(html);
    await page.focus("input");
    await page.waitForTimeout(2000);
    await page.evaluate(TIME_KEYSTROKES);
    // These hide most plans, then all, and then show every one again.
    for (const key of ["7", "z", "Backspace", "Backspace", "z", "Backspace"]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(1000);
    }
    return {
      elements: await page.evaluate<number>("document.querySelectorAll('*').length"),
      keystroke: Math.max(...(await page.evaluate<number[]>("times"))),
    };
  } finally {
    await browser.close();
  }
}
