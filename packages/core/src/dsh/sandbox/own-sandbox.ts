// Claude Code has a sandbox of its own, which it puts around ours. Only Landlock starts inside another sandbox.
import { runnerOf } from '@dsh-claude/internal/host';
import type { Text } from '@dsh-claude/internal/messages/text';
import { trustNotices } from '@dsh-claude/internal/messages/trust';
import { type Env, type Fields, isYes, toFields, toStrings } from '@dsh-claude/internal/system';

/** On Linux this turns Claude Code's sandbox on, whatever the settings say. */
const SCRUB = 'CLAUDE_CODE_SUBPROCESS_ENV_SCRUB';

/** The user's limits that dsh's sandbox does not have, as they are named in the settings. */
function limitsIn(sandboxes: readonly Fields[]): string[] {
  const isSet = (key: string) => sandboxes.some(({ filesystem }) => toStrings(toFields(filesystem)[key]).length > 0);
  return ['sandbox.network', ...['denyRead', 'denyWrite'].filter(isSet).map((key) => `sandbox.filesystem.${key}`)];
}

export interface OwnSandbox {
  /** The `sandbox` setting. */
  readonly setting: Fields;
  readonly env?: Readonly<Record<string, string>>;
  /** What the user loses by these. */
  readonly notice?: Text;
}

interface Surroundings {
  readonly env: Env;
  /** The settings files that the CLI gets, lowest precedence first. */
  readonly files: readonly Fields[];
  /** What we open to Claude, now or once the user agrees. Until then our own sandbox keeps it shut. */
  readonly opened: readonly string[];
}

/** What Claude Code must be told, so that its commands work inside `argv`. */
export function planOwnSandbox(argv: readonly string[], { env, files, opened }: Surroundings): OwnSandbox {
  const runner = runnerOf(argv);
  if (runner === 'landlock') return { setting: { filesystem: { allowWrite: opened } } };
  const sandboxes = files.map(({ sandbox }) => toFields(sandbox));
  const isEnabled = sandboxes.findLast((sandbox) => 'enabled' in sandbox)?.['enabled'] === true;
  const scrubs =
    runner === 'bwrap' && [env, ...files.map((file) => toFields(file['env']))].some((each) => isYes(each[SCRUB]));
  const lost = [...(isEnabled ? limitsIn(sandboxes) : []), ...(scrubs ? [SCRUB] : [])];
  return {
    setting: { enabled: false },
    ...(scrubs && { env: { [SCRUB]: '0' } }),
    ...(lost.length > 0 && { notice: trustNotices.ownSandboxOff(runner ?? argv[0] ?? '', lost.join(', ')) }),
  };
}
