import type { Context } from '@deepseek-ai/cordis';
import type { Session } from '@deepseek-ai/dsh-session';
import { sandboxPolicyOf } from './access.ts';
import { narrowCommands } from './own-tools.ts';
import { demand, optionalService, service } from './seams.ts';

export interface ShellOutput {
  readonly text: string;
  readonly truncated?: boolean;
}

interface ShellResult {
  readonly exitCode: number | null;
  readonly timedOut: boolean;
  readonly stdout: ShellOutput;
  readonly stderr: ShellOutput;
}

interface Shell {
  resolve(request: object): object;
  run(spec: object): Promise<ShellResult>;
  /** Replaces `run` from 0.1.7. */
  execute?(spec: object): Promise<{ result(): Promise<ShellResult> }>;
}

/** Which of Claude's tools speaks the language of dsh's shell. That is PowerShell on Windows, unless a profile says otherwise. */
export const shellToolOf = (ctx: Context): 'Bash' | 'PowerShell' =>
  'pwshPath' in (optionalService<object>(ctx, 'shell') ?? {}) ? 'PowerShell' : 'Bash';

/** Runs a command in dsh's shell, within the session's sandbox. */
export function runInShell(
  ctx: Context,
  session: Session,
  request: { command: string; workdir: string; env: object; signal: AbortSignal },
): Promise<ShellResult> {
  const sandboxPolicy = sandboxPolicyOf(ctx, session);
  narrowCommands(ctx, session);
  return demand(
    ctx,
    'shell',
    async () => {
      const shell = service<Shell>(ctx, 'shell');
      const spec = shell.resolve({ ...request, sandboxPolicy });
      return shell.execute ? (await shell.execute(spec)).result() : shell.run(spec);
    },
    { signal: request.signal },
  );
}
