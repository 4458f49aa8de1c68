// The files that are not plans, and still decide what is checked.
import { basename, sep } from "node:path";
import { CONFIG_NAMES } from "./modules.ts";
import type { Project, Target } from "./project.ts";

export const BASELINE_FILE = ".planlint-baseline.json";

/** Where agent hosts, commit hooks and CI are set up. */
const SETTINGS =
  /(?:^|\/)(?:\.[a-z]+\/(?:settings(?:\.local)?\.json|hooks\.json|(?:hooks|workflows)\/[^/]+|plugins\/planlint\.js|pre-commit)|\.?lefthook\.ya?ml|\.pre-commit-config\.yaml)$/;

export function holdsHooks(file: string): boolean {
  return SETTINGS.test(file.replaceAll(sep, "/"));
}

export function isGuardFile({ configs }: Project, file: string): boolean {
  const isNamed = [BASELINE_FILE, ...CONFIG_NAMES].includes(basename(file));
  return isNamed || configs.modules.loaded.has(file) || holdsHooks(file);
}

export function mayBePlanOrGuard(project: Project, { workspace, path }: Target): boolean {
  return workspace.mayClaim(path) || isGuardFile(project, workspace.absolute(path));
}
