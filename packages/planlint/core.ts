// The packages that every run loads. The build makes one file of them, which starts faster.
export * from "#builtins";
export * from "#config";
export * from "#files";
export * from "#git-base";
export * from "#kernel";
export * from "#schema";
