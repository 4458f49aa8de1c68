import type { Event } from "js-yaml";
import { lazy } from "#kernel";
import type { Range } from "#kernel";

const yaml = lazy<typeof import("js-yaml")>("js-yaml");

/** Where a YAML value stands in the document. */
export interface Place {
  /** Quotes included. Undefined for an empty value, such as that of `key:`. */
  range: Range | undefined;
  /** Its key, in a mapping. */
  key?: Range | undefined;
  /** Whether it is a scalar that is not a block, and so can be replaced where it stands. */
  readonly inline: boolean;
  readonly children: Map<string, Place>;
}

/** Rebuilds the nesting from js-yaml's flat events. `offset` is where their source starts. */
export function placesOf(events: readonly Event[], text: string, offset: number): Place {
  const { EVENT_ID, SCALAR_STYLE } = yaml();
  let next = 1;

  function read(): Place {
    const event = events[next++];
    const children = new Map<string, Place>();
    if (event?.type === EVENT_ID.SCALAR && event.valueStart >= 0) {
      const quoted =
        event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
      const start = offset + event.valueStart - Number(quoted);
      const value = text.slice(start, offset + event.valueEnd + Number(quoted)).trimEnd();
      const inline = quoted || event.style === SCALAR_STYLE.PLAIN;
      return { range: [start, start + value.length], inline, children };
    }
    if (event?.type === EVENT_ID.ALIAS) {
      const range: Range = [offset + event.anchorStart - 1, offset + event.anchorEnd];
      return { range, inline: true, children };
    }
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) {
      return { range: undefined, inline: false, children };
    }

    const start = offset + event.start;
    let end = start;
    while (next < events.length && events[next]?.type !== EVENT_ID.POP) {
      const key = event.type === EVENT_ID.MAPPING ? read().range : undefined;
      const child = Object.assign(read(), { key });
      const name = key ? text.slice(...key).replace(/^(["'])(.*)\1$/, "$2") : children.size;
      children.set(String(name), child);
      end = (child.range ?? key)?.[1] ?? end;
    }
    next++;
    const closer = { "[": "]", "{": "}" }[text.charAt(start)];
    if (closer) end = text.indexOf(closer, end) + 1;
    return { range: [start, end], inline: false, children };
  }

  return read();
}
