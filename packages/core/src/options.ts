import type { RunEvent } from './events.ts';
import type { LocalTool } from './local-tool.ts';
import type { Schema } from './schema.ts';

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export type Effort = (typeof EFFORTS)[number];

export type PermissionMode = 'default' | 'plan' | 'dontAsk' | 'acceptEdits' | 'auto' | 'bypassPermissions';

export const SETTING_SOURCES = ['user', 'project', 'local'] as const;
export type SettingSource = (typeof SETTING_SOURCES)[number];

export type SessionChoice =
  | { readonly kind: 'new' | 'ephemeral' }
  | { readonly kind: 'resume' | 'fork'; readonly id: string };

export interface Media {
  readonly mediaType: string;
  /** Base64. */
  readonly data: string;
}

export interface ToolUse {
  readonly id: string;
  readonly name: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** Why the CLI asks, where it says so. */
  readonly reason?: string | undefined;
  /** The path that the CLI objects to. For an edit tool, that is where a link leads its write. */
  readonly blockedPath?: string | undefined;
  /** The CLI asks because a path lies outside its folders, and no rule allows it. */
  readonly isOutsideFolders?: boolean | undefined;
  /** One of the user's own `ask` rules or hooks is, or may be, why the CLI asks. */
  readonly askedByUser?: boolean | undefined;
  /** Why the `sandbox` cannot hold this shell command. It then runs only if it is allowed as `unconfined`. */
  readonly unconfinable?: string | undefined;
  /** Aborts when the question is withdrawn. */
  readonly signal: AbortSignal;
}

export type Decision =
  | {
      readonly allow: true;
      /** Replaces the tool's input. */
      readonly input?: Readonly<Record<string, unknown>>;
      /** Runs this one shell command outside the `sandbox`. */
      readonly unconfined?: boolean;
    }
  | { readonly allow: false; readonly reason: string };

export interface Confinement {
  /** Put in front of each confined command. */
  readonly argv: readonly string[];
  /** Variables for the confined commands alone. */
  readonly env?: Readonly<Record<string, string>>;
}

/** Confines every hook and stdio server but the user's own. A confined hook can restrict a call, and never grant one. */
export interface ProjectSandbox extends Confinement {
  /** The command lines of the user's hooks. */
  readonly ownHooks: readonly string[];
  /** The argv of each of the user's servers. */
  readonly ownServers: readonly (readonly string[])[];
  /** A plugin or a skill in one of these is not the user's, unless it also lies in one of `ownFolders`. */
  readonly projectFolders: readonly string[];
  readonly ownFolders: readonly string[];
}

/** A confined hook or server, and the line of its errors that shows a refused write. */
export interface Refusal {
  readonly command: string;
  readonly error: string;
}

/** For Claude's shell commands. */
export interface Sandbox extends Confinement {
  /** Where a confined command can write. The script that applies `argv` is kept elsewhere. */
  readonly writableRoots: readonly string[];
  /** Without it, hooks and MCP servers are not confined. */
  readonly project?: ProjectSandbox | undefined;
  /** Variables that are set only once a command is inside its sandbox. */
  readonly innerEnv?: Readonly<Record<string, string>>;
  /** For a sandbox that grows during a run. It is asked after `beforeTool`, for each command. */
  readonly current?: () => Confinement | undefined;
  /** Called when the run is over. */
  readonly onRefusal?: (refusal: Refusal) => void;
}

/** Ambient names that the calling program knows more about. `forwardEnv` outranks it. */
export interface HostEnv {
  /** Its own model keys. The CLI gets only one that it logs in with itself. */
  readonly modelKeys?: readonly string[];
}

/** What is fixed for the life of a CLI process. A run that differs in one of these gets another process. */
export interface LaunchOptions<Value = unknown> {
  /** A name, a path, an argv list, or `bundled` for the binary of `@anthropic-ai/claude-code`. */
  readonly command?: string | readonly string[] | undefined;
  readonly cwd?: string | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** Ambient variables to let through although they look like credentials. */
  readonly forwardEnv?: readonly string[] | undefined;
  readonly hostEnv?: HostEnv | undefined;
  readonly settingSources?: readonly SettingSource[] | undefined;
  /** Claude Code settings that outrank the user's and the project's. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
  readonly mcpServers?: Readonly<Record<string, unknown>> | undefined;
  /** By name. Claude knows each as `mcp__caller__<name>`. Runs that differ only in the handlers share a process. */
  readonly localTools?: Readonly<Record<string, LocalTool>> | undefined;
  readonly addDirs?: readonly string[] | undefined;
  /** The built-in tools to offer, instead of all. */
  readonly tools?: readonly string[] | undefined;
  readonly disallowedTools?: readonly string[] | undefined;
  readonly appendSystemPrompt?: string | undefined;
  /** Runs as this agent of Claude Code's. `beforeTool` is asked first, as for an `Agent` call. */
  readonly agent?: string | undefined;
  /** The run succeeds only with a conforming `structured` value. */
  readonly outputSchema?: Schema<Value> | undefined;
  readonly maxTurns?: number | undefined;
  readonly maxBudgetUsd?: number | undefined;
  /** Further flags for the CLI, by their long names. One that has an option here is refused. */
  readonly extraArgs?: readonly string[] | undefined;
  readonly sandbox?: Sandbox | undefined;
  readonly disposeGraceMs?: number | undefined;
  /** With `false`, the result waits until the process and its descendants are gone. */
  readonly keepProcess?: boolean | undefined;
  /** Called just before a process starts, which may be after a long wait in the queue. A throw fails the run. */
  readonly beforeLaunch?: (() => void) | undefined;
}

/** What a live process can change between runs. */
export interface Tuning {
  readonly model?: string | undefined;
  readonly effort?: Effort | undefined;
  readonly permissionMode?: PermissionMode | undefined;
}

export interface StartOptions<Value = unknown> extends LaunchOptions<Value>, Tuning {
  readonly session?: SessionChoice | undefined;
}

export interface Prompt {
  readonly prompt: string;
  /** Images and PDFs. */
  readonly attachments?: readonly Media[] | undefined;
}

/** For a run that is under way. */
export interface Message extends Prompt {
  /** Any name of yours. It comes back in the `heard` event. */
  readonly id?: string | undefined;
}

export interface FirstPrompt extends Prompt {
  /** A person typed `prompt`, so a leading `/skill` and its `@paths` work. `beforeTool` sees them as calls. */
  readonly isTyped?: boolean | undefined;
  /** Goes before `prompt`, and is always plain text. */
  readonly preamble?: string | undefined;
}

export interface RunOptions<Value = unknown> extends StartOptions<Value>, FirstPrompt {
  /** Does not count the time in a queue, or while a permission callback is pending. 0 disables it. */
  readonly timeoutMs?: number | undefined;
  /** Nobody is held up by this run, so it never keeps a run that is waited for from starting. */
  readonly background?: boolean | undefined;
  /** After `afterMs` on the clock of `timeoutMs`, `tryDetach` is called. With `true`, the run is a background one. */
  readonly detach?: { readonly afterMs: number; tryDetach(): boolean } | undefined;
  /** How long a command that outlasted its own timeout holds up an answer, before Claude is asked if it needs it. */
  readonly commandGraceMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Sees every tool call before any rule does. `undefined` leaves it to the rules; deny and ask rules outrank an allow. */
  readonly beforeTool?: ((use: ToolUse) => Decision | undefined | Promise<Decision | undefined>) | undefined;
  /** Answers what the CLI would ask a person. Without it, all of that is denied. */
  readonly onPermission?: ((use: ToolUse) => Decision | Promise<Decision>) | undefined;
  /** Asked when the run is over, and twice a second while its process is kept. With `false`, that is ended. */
  readonly isReusable?: (() => boolean) | undefined;
  /** Gets every event as it arrives. A throw is ignored. */
  readonly onEvent?: ((event: RunEvent) => void) | undefined;
}

export interface PoolLimits {
  readonly maxProcesses: number;
  /** How long a process waits for a follow-up. 0 keeps none. */
  readonly idleMs: number;
}

export const DEFAULTS = {
  command: 'claude',
  timeoutMs: 600_000,
  commandGraceMs: 30_000,
  disposeGraceMs: 3000,
  maxProcesses: 4,
  idleMs: 300_000,
} as const;

/** `setTimeout` fires at once beyond this. */
export const MAX_TIMER_MS = 2 ** 31 - 1;
