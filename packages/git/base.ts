// The part of this package that every run needs: which repository holds a folder, and what rules may ask of it.
export * from "./facts.ts";
export * from "./repository.ts";
