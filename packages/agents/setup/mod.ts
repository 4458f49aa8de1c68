export { hostsInUse, install, uninstall } from "./install.ts";
