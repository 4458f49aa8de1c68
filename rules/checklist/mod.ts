// The pack is pack.yaml. The build saves it as JSON, so that no run has to parse it.
import type { Pack } from "planlint/authoring";
import pack from "./pack.generated.json" with { type: "json" };

export default pack as Pack;
