// Teaches an agent the protocols that are in use.
export { headed, runnableGuide } from "./guide.ts";
export { guidesOf, sessionBrief } from "./in-use.ts";
export { writeGuides } from "./write.ts";
