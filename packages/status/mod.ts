// How the plans stand, for a terminal, a pull request or a page.
export * from "./markdown.ts";
export * from "./page/page.ts";
export * from "./status.ts";
export * from "./switch.ts";
