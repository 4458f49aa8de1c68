// cosmiconfig ships no types for this class, so package.json names its exact version.
declare module "cosmiconfig/dist/Explorer.js" {
  import type { Options, PublicExplorer } from "cosmiconfig";

  export const Explorer: new (
    options: Partial<Options> & { moduleName: string },
  ) => Pick<PublicExplorer, "load">;
}
