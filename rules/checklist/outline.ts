// What a run knows of this pack before it has found one of its files. It is small enough to be all of it.
import type { PackOutline } from "planlint/authoring";
import pack from "./mod.ts";

export const outline: PackOutline = pack;
