import { fileURLToPath } from 'node:url';
import { browser, plugin, withParsers } from '../../.config/tsup.config.ts';

const parsers = ['marked', 'unbash'].map((name) => [name, fileURLToPath(import.meta.resolve(name))]);

export default [...withParsers(plugin, Object.fromEntries(parsers)), browser];
