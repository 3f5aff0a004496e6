export { type Claude, type ClaudeOptions, createClaude, type Model } from './client.ts';
export { ClaudeError, type ErrorCategory, type Failure } from './errors.ts';
export type { RunEvent, Usage } from './events.ts';
export { type LocalCall, type LocalTool, localTool } from './local-tool.ts';
export type {
  Confinement,
  Decision,
  Effort,
  FirstPrompt,
  HostEnv,
  LaunchOptions,
  Media,
  Message,
  PermissionMode,
  PoolLimits,
  RunOptions,
  Sandbox,
  SessionChoice,
  SettingSource,
  StartOptions,
  ToolUse,
} from './options.ts';
export type { Denial, FailedServer, Outcome } from './outcome.ts';
export type { RateLimit } from './rate-limit.ts';
export type { Delivery } from './run/inbox.ts';
export type { Cleanup, Run } from './run/run.ts';
export type { Schema } from './schema.ts';
export type { Session, SessionQuery } from './sessions/list.ts';
