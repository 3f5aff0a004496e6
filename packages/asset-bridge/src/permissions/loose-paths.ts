import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expandHome } from '@dsh-claude/internal/system';

const MAX_PATH_CHARS = 4096;
const BETWEEN_WORDS = /[\s"'`,;:=()<>|&]+/;
/** A separator, or a dot before a name or an extension. */
const PATH_SIGN = /[/\\]|\.\w/;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The files that arguments of unknown meaning may name: each text or word that looks like a path, or is one. */
export function pathsNamedIn(args: unknown, cwd: string): string[] {
  const toPath = (text: string) => resolve(cwd, expandHome(text.replace(/^file:\/\//, '')));
  const texts = textsIn(args).filter(Boolean);
  const whole = texts.filter(
    (text) => text.length <= MAX_PATH_CHARS && (PATH_SIGN.test(text) || existsSync(toPath(text))),
  );
  const words = texts.flatMap((text) => text.split(BETWEEN_WORDS)).filter((word) => PATH_SIGN.test(word));
  return [...new Set([...whole, ...words])].map(toPath);
}
