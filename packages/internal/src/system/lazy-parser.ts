import { createRequire } from 'node:module';

/**
 * A large parser that is loaded when a file first needs it. `from` is the caller's `import.meta.url`. The build puts each
 * such parser in a file of its own, beside the code.
 */
export function lazyParser<Module>(name: string, from: string): () => Module {
  let loaded: Module | undefined;
  return () => (loaded ??= createRequire(from)(from.endsWith('.ts') ? name : `./${name}.cjs`) as Module);
}
