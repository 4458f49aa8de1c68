// Short plans for the rules' examples, which are judged by their own rule alone.

export function milestone(state: string, ...properties: string[]): string {
  return item(`* ${state} [#A] Index the catalogue`, properties);
}

export function step(state: string, ...properties: string[]): string {
  return item(`** ${state} [#B] Build the index`, properties);
}

function item(heading: string, properties: readonly string[]): string {
  const drawer = properties.length > 0 ? [":PROPERTIES:", ...properties, ":END:"] : [];
  return `${[heading, ...drawer].join("\n")}\n`;
}
