plugins: [./pack.ts]
