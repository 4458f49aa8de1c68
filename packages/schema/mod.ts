// JSON Schema, YAML, and their errors in plain words.
export { constraintsOf, missingFields, validateFields } from "./fields.ts";
export { validate } from "./schema.ts";
export { fault, missingKey, rejectViolations, unknownKey, unknownNames } from "./violations.ts";
export type { KeyPath, Violation } from "./violations.ts";
/** @internal */
export { AJV_OPTIONS, compileSchema } from "./schema.ts";
/** @internal */
export { parseYaml } from "./yaml.ts";
