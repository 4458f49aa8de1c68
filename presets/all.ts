import type { Config } from "planlint/authoring";

/** Every built-in pack, by detection. It applies where there is no config, and grows with planlint. */
export const all: Config = {
  extends: "auto",
  detect: ["spec-kit", "kiro", "openspec", "superpowers", "adr"],
};
