// What only a pack that is not built in needs. Most runs have none, and do not load this.
export { Extension } from "./extension.ts";
export { checkedPack } from "./pack-faults.ts";
