import { delimiter } from 'node:path';
import { thisMachine } from './machine.ts';
import { foldersOnPath } from './programs.ts';
import { userEnv } from './user-env.ts';

export type GitSetting = readonly [key: string, value: string];

/** Of git's own variables, only those stay that name the user and the user's config. */
const REPLACED = /^(PATH$|GIT_(?!CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$|AUTHOR_|COMMITTER_))/i;

/** The whole environment for a git that runs outside the sandbox. `settings` outrank every config file. */
export function gitEnv(settings: readonly GitSetting[] = []): Record<string, string> {
  return Object.fromEntries([
    ...Object.entries(userEnv()).filter(([name]) => !REPLACED.test(name)),
    // Without its relative entries, which would find a filter's program in the checkout.
    ['PATH', foldersOnPath(thisMachine()).join(delimiter)],
    // No transport, so that a partial clone cannot start a remote helper.
    ['GIT_ALLOW_PROTOCOL', ''],
    ['GIT_TERMINAL_PROMPT', '0'],
    ['GIT_OPTIONAL_LOCKS', '0'],
    ['GIT_CONFIG_COUNT', String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
}
