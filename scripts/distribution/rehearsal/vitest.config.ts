import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  test: { testTimeout: 900_000, hookTimeout: 900_000, reporters: 'verbose', fileParallelism: false },
});
