import type { Context } from '@deepseek-ai/cordis';
import z from '@deepseek-ai/schemastery';
import type { Effort } from '@dsh-claude/core';
import type { SharedConfig } from '@dsh-claude/core/dsh';
import { OTHER_NAMES, sharedFields } from '@dsh-claude/core/dsh/workspace';
import { assertKnownKeys, checkRow } from '@dsh-claude/internal/host';

export const ROW_ID = 'claude-provider-live';

export interface Alias {
  readonly model: string;
  readonly effort?: Effort;
  /** What the calling model reads about the tool. */
  readonly description?: string;
}

export interface Config extends Partial<SharedConfig> {
  readonly providerName: string;
  readonly toolName: string;
  readonly modelsToolName: string;
  readonly modelsCacheMs: number;
  readonly modelPicker: boolean;
  readonly allowPermissionModeOverride: boolean;
  readonly aliases: Readonly<Record<string, Alias>>;
}

const NAME = /^[\w-]{0,64}$/;
const nameField = (standard: string) => z.string().pattern(NAME).default(standard);

const Alias = z.object({
  model: z.string().min(1).required(),
  effort: sharedFields.reasoningEffort,
  description: z.string(),
});

export const Config: z<Config> = z.object({
  ...sharedFields,
  providerName: nameField('claude'),
  toolName: nameField('claude_code'),
  modelsToolName: nameField('claude_models'),
  modelsCacheMs: z.natural().default(600_000),
  modelPicker: z.boolean().default(false),
  allowPermissionModeOverride: z.boolean().default(true),
  aliases: z.dict(Alias).default({}),
}) as z;

/** Checks what the schema cannot. */
export function assertConfig(ctx: Context, config: Config): void {
  checkRow(ctx, ROW_ID, Config, config, OTHER_NAMES);
  for (const [name, alias] of Object.entries(config.aliases)) {
    assertKnownKeys(`${ROW_ID}, alias "${name}"`, Alias, alias, { reasoningEffort: 'effort' });
    if (!name || !NAME.test(name)) {
      throw new Error(`${ROW_ID}: the alias "${name}" is no tool name. Use 1 to 64 letters, digits, "_" or "-".`);
    }
  }
  const names = [config.toolName, config.modelsToolName, ...Object.keys(config.aliases)].filter(Boolean);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) {
    throw new Error(`${ROW_ID}: two tools are named "${repeated}". Change toolName, modelsToolName or the alias.`);
  }
}
