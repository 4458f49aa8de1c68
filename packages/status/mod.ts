// How the plans stand, for a terminal, a pull request or a page.
export { statusMarkdown } from "./markdown.ts";
export { statusPage } from "./page/page.ts";
export { headline, statusOf } from "./status.ts";
export type { PlanStatus, Status, StatusOptions } from "./status.ts";
export { switchTo } from "./switch.ts";
