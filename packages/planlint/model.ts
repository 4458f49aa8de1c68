// The packages that a run loads once it has a plan to read. The build makes one file of them.
export * from "#blocks";
export * from "#git";
export * from "#history";
export * from "#plan";
export * from "#shared-rules";
