import type { Context } from '@deepseek-ai/cordis';
import z from '@deepseek-ai/schemastery';
import { checkRow } from '@dsh-claude/internal/host';
import { DEFAULTS, MAX_TIMER_MS, type PoolLimits } from '../options.ts';
import { OTHER_NAMES, type SharedConfig, sharedFields } from './config.ts';
import { Delegator } from './delegator.ts';

/** `ctx.claudeCode`: delegation on the shared pool, with this row's config. */
export type ClaudeCodeService = Pick<Delegator, 'access' | 'delegate' | 'models'>;

declare module '@deepseek-ai/cordis' {
  interface Context {
    claudeCode: ClaudeCodeService;
  }
}

export const name = 'claude-core';

export type Config = Partial<SharedConfig> & PoolLimits & { readonly earlyStart: boolean };

export const Config: z<Config> = z.object({
  ...sharedFields,
  maxProcesses: z.natural().min(1).default(DEFAULTS.maxProcesses),
  idleMs: z.natural().max(MAX_TIMER_MS).default(DEFAULTS.idleMs),
  earlyStart: z.boolean().default(true),
});

export function apply(ctx: Context, config: Config): void {
  checkRow(ctx, name, Config, config, OTHER_NAMES);
  const delegator = new Delegator(ctx, { rowId: name, config: {} });
  ctx.effect(() => {
    delegator.coreRow = config;
    return () => void (delegator.coreRow = {});
  });
  ctx.provide('claudeCode', {
    access: (agent, call) => delegator.access(agent, call),
    delegate: (task) => delegator.delegate(task),
    models: (signal) => delegator.models(signal),
  } satisfies ClaudeCodeService);
}
