import type { DocumentKind } from "./document.ts";
import type { Pack } from "./pack.ts";
import type { Workspace } from "./workspace.ts";

/** Where the files of one kind are. */
export type KindOutline = Pick<DocumentKind, "files" | "inFolder" | "base" | "fallback">;

/** As much of a pack as it takes to resolve a config and to find the pack's files. */
export interface PackOutline extends Pick<Pack, "name" | "settings"> {
  readonly documents?: Readonly<Record<string, KindOutline>>;
  /** Folders that its tool makes at the root. A project that has one may have no plan yet. */
  readonly signs?: readonly string[];
  /** Whether one of its write gates may object here. Left out by a pack that has none. */
  readonly hasGate?: (workspace: Workspace) => boolean;
}

/** A pack whose body is loaded only when it is needed. Its rules are all for its own kinds. */
export interface LazyPack extends PackOutline {
  load(): Pack;
}
