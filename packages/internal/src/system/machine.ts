import { accessSync, constants, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { type PlatformPath, posix, win32 } from 'node:path';
import { orElse } from './errors.ts';
import { statOf } from './paths.ts';
import { userEnv } from './user-env.ts';

export type Env = Readonly<Record<string, string | undefined>>;

/** All that a search for a program looks at, so that a test on one system can stand for another. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: Env;
  isProgram(path: string): boolean;
  isFolder(path: string): boolean;
  /** Empty for a folder that cannot be read. */
  namesIn(folder: string): string[];
  /** Empty for a file that cannot be read. */
  readText(file: string): string;
}

function isProgram(path: string): boolean {
  // A Microsoft Store app is a link that cannot be followed.
  if (process.platform === 'win32') return statOf(path, lstatSync)?.isDirectory() === false;
  if (!statOf(path)?.isFile()) return false;
  return orElse(() => (accessSync(path, constants.X_OK), true), false);
}

export const thisMachine = (env: Env = userEnv()): Machine => ({
  platform: process.platform,
  env,
  isProgram,
  isFolder: (path) => statOf(path)?.isDirectory() === true,
  namesIn: (folder) => orElse(() => readdirSync(folder), []),
  readText: (file) => orElse(() => readFileSync(file, 'utf8'), ''),
});

export const pathsOn = ({ platform }: Machine): PlatformPath => (platform === 'win32' ? win32 : posix);

/** Windows ignores the case of a name, which a copy of `process.env` does not. A later spelling overrides an earlier. */
export function variableOn({ platform, env }: Machine, name: string): string | undefined {
  if (platform !== 'win32') return env[name];
  return Object.entries(env).findLast(([key]) => key.toUpperCase() === name.toUpperCase())?.[1];
}
