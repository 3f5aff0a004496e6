import { environmentFindings } from '@dsh-claude/internal/messages/doctor';
import { joinTexts, SPACE } from '@dsh-claude/internal/messages/text';
import type { ChildEnvironment } from '../../process/environment.ts';
import { type Finding, ok } from './finding.ts';

/** Names the variables that a command has in the user's terminal, but not in Claude's shell, apart from dsh's own. */
export function checkEnvironment(ambient: NodeJS.ProcessEnv, { env, hiddenFromShell }: ChildEnvironment): Finding {
  const hidden = process.platform === 'win32' ? [] : hiddenFromShell.filter((name) => name in env);
  const dropped = Object.keys(ambient).filter((name) => !(name in env) && !name.startsWith('DSH_'));
  const sentences = [
    ...(hidden.length > 0 ? [environmentFindings.hidden(hidden.toSorted().join(', '))] : []),
    ...(dropped.length > 0 ? [environmentFindings.dropped(dropped.toSorted().join(', '))] : []),
  ];
  if (sentences.length === 0) return ok('environment', environmentFindings.complete);
  return ok('environment', joinTexts([...sentences, environmentFindings.forward], SPACE));
}
