import { modelCredentialNames } from '@dsh-claude/internal/host';
import { userEnv } from '@dsh-claude/internal/system';
import type { BridgedAgent } from './bridged-agent.ts';

/** What an outer Claude Code session would have left for its own hooks. */
const OUTER_SESSION = /^CLAUDE_(?:ENV_FILE|PLUGIN_ROOT|PLUGIN_DATA|INNER.*)$/;

/** Or cmd.exe would take the `npx` of `cmd /c npx`, and the `node` that a shim starts, from the project. */
const ON_WINDOWS = process.platform === 'win32' ? { NoDefaultCurrentDirectoryInExePath: '1' } : {};

const environments = new WeakMap<BridgedAgent, { promptId: string; ambient: Record<string, string> }>();

/** The user's environment without dsh's model credentials. */
export function ambientEnvOf(bridged: BridgedAgent): Record<string, string> {
  // Once a turn: reading `process.env` is slow, and the user may add a provider between turns.
  const { promptId } = bridged;
  const known = environments.get(bridged);
  if (known?.promptId === promptId) return known.ambient;
  const isCredential = modelCredentialNames(bridged.ctx);
  const entries = Object.entries(userEnv()).filter(([name]) => !isCredential(name) && !OUTER_SESSION.test(name));
  const ambient = { ...(Object.fromEntries(entries) as Record<string, string>), ...ON_WINDOWS };
  environments.set(bridged, { promptId, ambient });
  return ambient;
}
