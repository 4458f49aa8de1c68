import fc from "fast-check";

/** Seeded and quick. `FUZZ=200000 FUZZ_SEED=7 npm test` searches for longer, and elsewhere. */
export function runs(usual) {
  return { numRuns: Number(process.env.FUZZ ?? usual), seed: Number(process.env.FUZZ_SEED ?? 1) };
}

export function holds(arbitrary, predicate, usual = 1500) {
  fc.assert(fc.property(arbitrary, predicate), runs(usual));
}

/** Documents whose every line is one of `prefixes` and one of `contents`. */
export function linesFrom(prefixes, contents) {
  const line = fc.tuple(fc.constantFrom(...prefixes), fc.constantFrom(...contents));
  return fc.array(line, { maxLength: 12 }).map((lines) => lines.map((l) => l.join("")).join("\n"));
}
