// Each branch keeps its own guards, so that a return to one asks nothing, while the same change made on one branch does.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Checkout, Guard } from '../project/index.ts';
import { cacheByKey } from '../system/index.ts';
import { digestsOf } from './decide.ts';
import type { GuardRecord } from './records.ts';

const MAX_BRANCHES = 20;

const heads = cacheByKey<string>();

export const readHead = ({ gitDir }: Checkout): string =>
  gitDir ? heads(gitDir, (disk) => disk.text(join(gitDir, 'HEAD'))?.trim() ?? '') : '';

const isLocal = ({ origin }: Guard): boolean => origin.scope === 'local';

/** A new branch starts with the guards of the last one. Those of `settings.local.json` belong to no branch. */
export function guardsOn({ branches }: GuardRecord, head: string): readonly Guard[] {
  const last = branches.at(-1)?.guards ?? [];
  const own = branches.find((branch) => branch.head === head)?.guards ?? last;
  return own === last ? last : [...own.filter((guard) => !isLocal(guard)), ...last.filter(isLocal)];
}

/** `branches` itself if nothing has changed. */
export function withGuardsOn(branches: GuardRecord['branches'], head: string, guards: readonly Guard[]) {
  const last = branches.at(-1);
  if (last?.head === head && isDeepStrictEqual(digestsOf(last.guards), digestsOf(guards))) return branches;
  return [...branches.filter((branch) => branch.head !== head), { head, guards }].slice(-MAX_BRANCHES);
}
