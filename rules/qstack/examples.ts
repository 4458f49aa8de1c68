// Short files for the rules' examples, which are judged by their own rule alone.
import { HEADER, writeLine } from "./board/lines.ts";

export const FOLDER = "qstack/compound_engineering/plans/search";

export function boardOf(...events: object[]): string {
  const stamped = events.map((event) => ({ ts: "2026-03-02T09:00:00Z", actor: "north", ...event }));
  return [HEADER, ...stamped].map((event) => writeLine(event)).join("");
}

export const CREATED = { event: "created", card: "T-1", points: 2, files: ["src/index.ts"] };
export const CLAIMED = { event: "claimed", card: "T-1" };

export const SHEET = `<section class="sheet" id="design" data-title="Design" data-status="locked">
  <article class="clause"><h3>One index</h3></article>
</section>
`;
