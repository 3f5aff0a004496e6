// Nothing reports a write that the sandbox stopped, so it is read from the command and its output. All here is a guess.
import { resolve } from 'node:path';
import { expandHome } from '@dsh-claude/internal/system';

/** A path among the words of an error, other than the name of the program that starts the line. */
const PATH = /(?<=[\s'"‘`])(?:\.\.)?\/[^\s'"’`:,]+/g;
const CHANGE_OF_FOLDER = /(?:^|[;&|(\n])\s*(?:cd|pushd)\s+(?:"([^"]*)"|'([^']*)'|([^\s;&|)]+))/g;
/** How far above a bare cause its message may stand, as with cargo's "Caused by:". */
const LINES_OF_CONTEXT = 4;

/** These only show things, so a refusal in their output is a quotation, or a refused read. */
const READS_ONLY =
  /^(?:cd|cat|head|tail|less|e?grep|rg|ls|du|stat|file|wc|cut|diff|jq|echo|printf|pwd|true|journalctl|dmesg|find(?!.*\s-(?:delete|exec|ok|fprint|fls))|sed -n|sort(?!.*\s-o)|uniq|git (?:log|show|diff|grep|blame)|(?:docker|kubectl) logs)(?:\s|$)/;
const HARMLESS_REDIRECT = /\d?>\s*(?:&\d|\/dev\/null)/g;
const PLAIN_QUOTATION = /'[^']*'|"[^"$`]*"/g;

function onlyReads(command: string): boolean {
  const bare = command.replaceAll(PLAIN_QUOTATION, 'text').replaceAll(HARMLESS_REDIRECT, '');
  if (/[>`]|\$\(/.test(bare)) return false;
  return bare.split(/[;&|\n]/).every((part) => !part.trim() || READS_ONLY.test(part.trim()));
}

/** The folders that `command` changes to, or else `cwd`. */
function foldersOf(command: string, cwd: string): string[] {
  const folders: string[] = [];
  for (const [, ...spellings] of command.matchAll(CHANGE_OF_FOLDER)) {
    folders.push(resolve(folders.at(-1) ?? cwd, expandHome(spellings.join('').replace(/^\$HOME\b/, '~'))));
  }
  return folders.length > 0 ? folders : [cwd];
}

export interface CommandResult {
  readonly command: string;
  readonly cwd: string;
  readonly output: string;
  readonly failed: boolean;
}

/** Where a command seems to have been refused a write. `signatures` are the sandbox's words for that, in lower case. */
export function guessRefusedPaths(
  { command, cwd, output, failed }: CommandResult,
  signatures: readonly string[],
): string[] {
  if (onlyReads(command)) return [];
  const folders = foldersOf(command, cwd);
  const lines = output.split('\n');
  return lines.flatMap((line, index) => {
    const lower = line.trim().toLowerCase();
    const signature = signatures.find((each) => lower.includes(each));
    if (!signature) return [];
    const start = lower.startsWith(signature) ? Math.max(0, index - LINES_OF_CONTEXT) : index;
    const paths = lines.slice(start, index + 1).flatMap((each) => each.match(PATH) ?? []);
    if (paths.length > 0) return paths.map((path) => resolve(folders.at(-1) ?? cwd, path));
    // Behind a pipe a command does not fail, and only the form of the line tells an error from other text.
    return failed || lower.endsWith(`: ${signature}`) ? folders : [];
  });
}
