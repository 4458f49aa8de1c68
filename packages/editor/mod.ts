export { serveLsp } from "./server.ts";
