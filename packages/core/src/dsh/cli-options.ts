import type { Context } from '@deepseek-ai/cordis';
import { modelCredentialNames } from '@dsh-claude/internal/host';
import type { HostEnv, LaunchOptions } from '../options.ts';
import type { SharedConfig } from './config.ts';

export function readHostEnv(ctx: Context): HostEnv {
  return { modelKeys: Object.keys(process.env).filter(modelCredentialNames(ctx)) };
}

/** Which CLI a row starts, and with what environment, whatever it is started for. */
export function cliOptionsOf(ctx: Context, { command, env, forwardEnv, disposeGraceMs }: SharedConfig): LaunchOptions {
  return { command, env, forwardEnv, hostEnv: readHostEnv(ctx), disposeGraceMs };
}
