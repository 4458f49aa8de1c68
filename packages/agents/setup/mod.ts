export { hostsInUse, ignoredByGit, install, uninstall } from "./install.ts";
export { setCommitHook } from "./commit-hook.ts";
export { Launcher } from "./launcher.ts";
