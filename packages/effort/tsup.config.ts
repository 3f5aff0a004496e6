import { browser, plugin } from '../../.config/tsup.config.ts';

// The two builds run side by side, so the one that cleans must spare the other's file.
export default [{ ...plugin, clean: ['!client.cjs'] }, browser];
