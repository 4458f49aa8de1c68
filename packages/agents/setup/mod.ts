export { hostsInUse, ignoredByGit, setHosts } from "./install.ts";
export { setCommitHook } from "./commit-hook.ts";
export { Launcher } from "./launcher.ts";
