import type { Context } from '@deepseek-ai/cordis';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import { attempt, service } from './seams.ts';

interface Files {
  resolve(path: string): Promise<object>;
  stat(target: object): Promise<{ version: unknown } | undefined>;
}

/** dsh refuses to change a file that differs from what the agent last saw. This makes its present state that. */
export async function markAsSeen(ctx: Context, exec: ToolExecution, path: string): Promise<void> {
  await attempt(ctx, 'seen files', async () => {
    const files = service<Files>(ctx, 'fs');
    const target = await files.resolve(path);
    const info = await files.stat(target);
    const emit = ctx.emit.bind(ctx) as (event: string, ...args: unknown[]) => void;
    if (info) emit('fs/observed', target, { kind: 'present', version: info.version }, exec);
  });
}
