import { shellWord } from "planlint/authoring";

export function howToAppend(folder: string): string {
  return `To append a legal event, run: planlint qstack move ${shellWord(folder)} CARD STATUS --by ACTOR (or add, claim, release or split).`;
}
