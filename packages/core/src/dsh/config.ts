import z from '@deepseek-ai/schemastery';
import { DEFAULTS, type Effort, EFFORTS, MAX_TIMER_MS, SETTING_SOURCES, type SettingSource } from '../options.ts';

export const REQUESTABLE_MODES = ['plan', 'dontAsk', 'acceptEdits', 'auto', 'bypassPermissions'] as const;
export type RequestableMode = (typeof REQUESTABLE_MODES)[number];

/** The keys that core's row and the delegation packages' rows have in common. */
export interface SharedConfig {
  readonly command: string | readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly forwardEnv: readonly string[];
  readonly model?: string;
  readonly reasoningEffort?: Effort;
  readonly modelPresets: Readonly<Record<string, string>>;
  readonly permissionMode: RequestableMode | 'inherit';
  readonly settingSources: readonly SettingSource[];
  readonly trustedWorkspaces: readonly string[];
  readonly writableRoots: readonly string[];
  /** Unset, a call that takes `jobAfterMs` goes on as a job. */
  readonly runTimeoutMs?: number;
  readonly jobAfterMs: number;
  readonly backgroundTimeoutMs: number;
  readonly disposeGraceMs: number;
  readonly maxTurns: number;
  readonly maxBudgetUsd: number;
}

const BUILT_IN: SharedConfig = {
  command: DEFAULTS.command,
  env: {},
  forwardEnv: [],
  modelPresets: {},
  permissionMode: 'inherit',
  settingSources: SETTING_SOURCES,
  trustedWorkspaces: [],
  writableRoots: [],
  jobAfterMs: 600_000,
  backgroundTimeoutMs: 3_600_000,
  disposeGraceMs: DEFAULTS.disposeGraceMs,
  maxTurns: 0,
  maxBudgetUsd: 0,
};

// Schemastery would make an absent list or map empty, and that would hide the core row's value.
const unset = (schema: z): z => schema.default(undefined);
const duration = () => z.natural().max(MAX_TIMER_MS);
const envValue = z.transform(z.union([z.string(), z.number(), z.boolean()]), (value) => String(value));

/** Spread these into a row's schema. They have no defaults, so that an unset key falls to the next layer. */
export const sharedFields: Record<keyof SharedConfig, z> = {
  command: z.union([z.string().min(1), z.array(z.string()).min(1)]),
  env: unset(z.dict(envValue)),
  forwardEnv: unset(z.array(z.string())),
  model: z.string(),
  reasoningEffort: z.union(EFFORTS),
  modelPresets: unset(z.dict(z.string())),
  permissionMode: z.union(['inherit', ...REQUESTABLE_MODES]),
  settingSources: unset(z.array(z.union(SETTING_SOURCES))),
  trustedWorkspaces: unset(z.array(z.string())),
  writableRoots: unset(z.array(z.string().min(1))),
  runTimeoutMs: duration(),
  jobAfterMs: duration().min(1),
  backgroundTimeoutMs: duration(),
  disposeGraceMs: duration(),
  maxTurns: z.natural(),
  maxBudgetUsd: z.number().min(0),
};

/** What similar plugins call our keys. */
export const OTHER_NAMES = {
  executable: 'command',
  defaultModel: 'model',
  presets: 'modelPresets',
  effort: 'reasoningEffort',
  timeoutMs: 'runTimeoutMs',
};

/** Lays rows over the built-in defaults, the weakest first. */
export function layerConfig(...rows: Partial<SharedConfig>[]): SharedConfig {
  const isSet = ([key, value]: [string, unknown]) => key in sharedFields && value !== undefined && value !== null;
  return { ...BUILT_IN, ...Object.fromEntries(rows.flatMap((row) => Object.entries(row).filter(isSet))) };
}
