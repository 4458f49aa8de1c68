import { lazy } from "#kernel";

// Stands in for config/runtime.ts, in a build that is one file and has no tsx.

const ENTRIES = {
  planlint: lazy<object>("planlint"),
  "planlint/authoring": lazy<object>("planlint/authoring"),
  "planlint/markdown": lazy<object>("planlint/markdown"),
};

interface Bun {
  plugin(plugin: {
    name: string;
    setup(build: { module(name: string, load: () => object): void }): void;
  }): void;
}

/** Bun reads TypeScript itself. It only has to be told what a config means by "planlint". */
export function prepareToRun(): void {
  (globalThis as { Bun?: Bun }).Bun?.plugin({
    name: "planlint",
    setup(build) {
      for (const [name, load] of Object.entries(ENTRIES))
        build.module(name, () => ({ exports: { ...load() }, loader: "object" }));
    },
  });
}
