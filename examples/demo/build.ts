// Builds the demo's packages unless they are up to date, since the build takes longer than the demo.
import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { repoRoot } from '@dsh-claude/testkit';
import { execa } from 'execa';

const SOURCES = ['packages/*/src/**', 'packages/*/*.{json,ts}', '.config/*', 'pnpm-lock.yaml'];

const changedAt = (file: string) => statSync(join(repoRoot, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const newest = Math.max(...globSync(SOURCES, { cwd: repoRoot }).map(changedAt));
const filters = ['tool-pro', 'provider-live', 'asset-bridge']
  .filter((name) => changedAt(`packages/${name}/dist/index.js`) < newest)
  .map((name) => `--filter=@dsh-claude/${name}`);
if (filters.length > 0) await execa('pnpm', [...filters, 'run', 'build'], { cwd: repoRoot, stdio: 'inherit' });
