// A repository gets all of this with `extends: [planlint-preset-house]`.
import { defineConfig } from "planlint/authoring";
import house from "./pack.js";

export default defineConfig({
  extends: ["spec-kit"],
  plugins: [house],
  rules: { "planlint/missing-file": "error" },
});
