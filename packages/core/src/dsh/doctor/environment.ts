import type { ChildEnvironment } from '../../process/environment.ts';
import { type Finding, ok } from './finding.ts';

/** Names the variables that a command has in the user's terminal, but not in Claude's shell. */
export function checkEnvironment(ambient: NodeJS.ProcessEnv, { env, hiddenFromShell }: ChildEnvironment): Finding {
  const hidden = process.platform === 'win32' ? [] : hiddenFromShell.filter((name) => name in env);
  const dropped = Object.keys(ambient).filter((name) => !(name in env));
  const sentences = [
    hidden.length > 0 &&
      `For the CLI and your own hooks and servers, but not Claude's shell: ${hidden.toSorted().join(', ')}.`,
    dropped.length > 0 && `Not passed on at all: ${dropped.toSorted().join(', ')}.`,
  ].filter(Boolean);
  if (sentences.length === 0) return ok('environment', "Claude's shell gets every variable.");
  return ok('environment', `${sentences.join(' ')} \`forwardEnv\` gives the shell any but Claude's own credentials.`);
}
