// dsh's sandbox as toolchains need it: with the real temp folder, private package caches and any further folders, and
// without what configures later runs.
import { resolve } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import {
  boundsOf,
  cacheFolderOf,
  cacheVariables,
  type Env,
  isInside,
  makeCacheFolder,
  orElse,
  realPath,
  realTarget,
} from '../system/index.ts';
import { confine, type SandboxPolicy, workspaceRootsOf } from './access.ts';
import { keepingOut } from './keep-out.ts';
import { widened } from './runners.ts';

export interface Confinement {
  readonly argv: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** On Linux, dsh's sandbox grants no other, whatever TMPDIR says. */
function tempFolders(env: Env): string[] {
  if (process.platform === 'linux') return ['/tmp'];
  const own = process.platform === 'win32' ? (env['TEMP'] ?? env['TMP']) : env['TMPDIR'];
  return own ? ['/tmp', own] : ['/tmp'];
}

/** Where dsh's sandbox lets a command write, as real paths. */
export function writableRoots(policy: SandboxPolicy, env: Env): string[] {
  if (policy.mode !== 'workspace-write') return [];
  return [...workspaceRootsOf(policy), ...tempFolders(env)].map((root) => realTarget(resolve(root)));
}

/** Those that lie in no other. One that does could be swapped for a link, which the sandbox would follow. */
const outermost = (roots: readonly string[]): string[] =>
  [...new Set(roots)].filter((root) => !roots.some((other) => other !== root && isInside(other, root)));

export interface Widening {
  /** What dsh's own argv grants. */
  readonly hostRoots: readonly string[];
  readonly furtherRoots: readonly string[];
  /** The folder of the private package caches. */
  readonly cache: string | undefined;
  readonly cwd: string;
  readonly env: Env;
}

/** `hostArgv` is dsh's sandbox for workspace-write, around no command. */
export function forToolchains(
  hostArgv: readonly string[],
  { hostRoots, furtherRoots, cache, cwd, env }: Widening,
): Confinement {
  const roots = [...hostRoots, ...furtherRoots, ...(cache ? [cache] : [])];
  const added = outermost(roots).filter((root) => !hostRoots.includes(root));
  const around = (word: string) => hostRoots.includes(word) && added.find((root) => isInside(root, word));
  const argv = widened(
    hostArgv.map((word) => around(word) || word),
    added,
  );
  // Elsewhere dsh also grants the TMPDIR of its own process, which a project's `.env` may have set.
  const bounds = boundsOf([...roots, ...tempFolders(process.env).map(realPath)], env);
  const hasOtherTemp = process.platform === 'linux' && env['TMPDIR'] && !isInside('/tmp', resolve(env['TMPDIR']));
  return {
    argv: keepingOut(argv, bounds),
    env: { ...(cache && cacheVariables(cache, cwd, env)), ...(hasOtherTemp && { TMPDIR: '/tmp' }) },
  };
}

/** The sandbox of a project's hooks and servers: workspace-write, in a read-only session too. Absent where dsh has none. */
export async function confineProject(
  ctx: Context,
  sessionPolicy: SandboxPolicy,
  { cwd, repository, env }: { cwd: string; repository: string; env: Env },
): Promise<Confinement | undefined> {
  const policy = { ...sessionPolicy, mode: 'workspace-write' } as const;
  const hostArgv = await confine(ctx, [], policy);
  if (!hostArgv) return undefined;
  const folder = cacheFolderOf(repository, env);
  const cache = orElse(() => (makeCacheFolder(folder, env), folder), undefined);
  return forToolchains(hostArgv, { hostRoots: writableRoots(policy, env), furtherRoots: [], cache, cwd, env });
}
