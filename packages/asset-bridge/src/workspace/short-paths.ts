import { sep } from 'node:path';
import type { Places } from '@dsh-claude/internal/project';

const WITHIN_A_PATH = /[\w./\\:~-]/;

const abbreviate = (text: string, folder: string, mark: string): string =>
  text.replaceAll(folder + sep, (whole, at: number) => (WITHIN_A_PATH.test(text.charAt(at - 1)) ? whole : mark));

/** `text` with its paths given from the workspace or from home. */
export const withShortPaths = (text: string, { cwd, home }: Pick<Places, 'cwd' | 'home'>): string =>
  abbreviate(abbreviate(text, cwd, ''), home, `~${sep}`);
