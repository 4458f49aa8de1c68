import { ResolvedConfig } from "#config";

// What to tell someone who starts a plan in a protocol that is retired.

/** The packs that a config has chosen by name for its plans, less the retired ones. */
export function successorsIn({ packs, retired, kinds }: ResolvedConfig): string[] {
  const chosen = kinds.filter(({ pack, byDetection }) => !byDetection && !retired.has(pack));
  return [...packs.keys()].filter((name) => chosen.some(({ pack }) => pack === name));
}

export function insteadOfRetired(config: ResolvedConfig): string {
  const [name] = successorsIn(config);
  if (name === undefined) return "Ask the user which protocol new plans follow.";
  const [template] = Object.keys(config.catalog.pack(name).pack.templates ?? {});
  const command = template ? `planlint new ${name}/${template} TOPIC` : `planlint guide ${name}`;
  return `New plans follow ${name}. Run: ${command}`;
}
