import { randomUUID } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, isRunning, orElse, storePath, thisProcess, writePrivateFile } from '@dsh-claude/internal/system';

/** A run that comes later adds this to the file of each one that it meets, since it may be gone when they end. */
const MET = '\nmet';

function meet(file: string, folder: string): boolean {
  const [line = ''] = readFileSync(file, 'utf8').split('\n');
  const other = JSON.parse(line) as { holder: string; folder: string };
  if (!isRunning(other.holder)) {
    rmSync(file);
    return false;
  }
  if (!isInside(folder, other.folder) && !isInside(other.folder, folder)) return false;
  appendFileSync(file, MET);
  return true;
}

export interface Writer {
  /** Whether another has written in the folder at the same time. */
  hasMetAnother(): boolean;
  withdraw(): void;
}

/** Announces a run that may write in `folder` to the others, of any dsh process. */
export function announceWriter(folder: string): Writer {
  const [writers, name] = [storePath('writers'), `${randomUUID()}.json`];
  const file = join(writers, name);
  writePrivateFile(file, JSON.stringify({ holder: thisProcess(), folder }));
  const others = readdirSync(writers).filter((each) => each !== name && each.endsWith('.json'));
  const met = others.filter((each) => orElse(() => meet(join(writers, each), folder), false));
  return {
    hasMetAnother: () => met.length > 0 || orElse(() => readFileSync(file, 'utf8').endsWith(MET), false),
    withdraw: () => orElse(() => rmSync(file), undefined),
  };
}
