// micromark and its extensions. The quick passes read most documents without them.
import { lazy } from "#kernel";

export const micromark = lazy<typeof import("micromark")>("micromark");
export const cjkFriendly = lazy<typeof import("micromark-extension-cjk-friendly")>(
  "micromark-extension-cjk-friendly",
);
export const strikethrough = lazy<typeof import("micromark-extension-gfm-strikethrough")>(
  "micromark-extension-gfm-strikethrough",
);
export const gfmTables = lazy<typeof import("micromark-extension-gfm-table")>(
  "micromark-extension-gfm-table",
);
export const decoder = lazy<typeof import("micromark-util-decode-string")>(
  "micromark-util-decode-string",
);
