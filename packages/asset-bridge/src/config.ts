import type { Context } from '@deepseek-ai/cordis';
import Schema from '@deepseek-ai/schemastery';
import { checkRow, systemLanguage } from '@dsh-claude/internal/host';
import { configFaults } from '@dsh-claude/internal/messages/config';

export const ROW_ID = 'claude-asset-bridge';

export type Config = {
  enabled: boolean;
  loadRules: boolean;
  loadSkills: boolean;
  loadCommands: boolean;
  loadAgents: boolean;
  loadPlugins: boolean;
  loadHooks: boolean;
  loadPermissions: boolean;
  loadMcp: boolean;
  searchParents: boolean;
  extensions: boolean;
  defaultAlwaysApply: boolean;
  claudeDir: string;
  adaptDir: string;
  rulesMaxBytes: number;
  ruleMaxSourceBytes: number;
  ruleImportMaxDepth: number;
  agentModels: Record<string, string>;
  trustedWorkspaces: string[];
  hookTimeoutMs: number;
  stderrSummaryMaxChars: number;
};

const on = (description: string) => Schema.boolean().default(true).description(description);
const count = (value: number, description: string) => Schema.natural().min(1).default(value).description(description);

export const Config: Schema<Partial<Config>, Config> = Schema.object({
  enabled: on('Whether anything is loaded.'),
  loadRules: on('Load rules, CLAUDE.md files and their imports.'),
  loadSkills: on('Load skills.'),
  loadCommands: on('Load commands.'),
  loadAgents: on('Load agents.'),
  loadPlugins: on('Load the installed Claude plugins that are enabled.'),
  loadHooks: on('Run hooks.'),
  loadPermissions: on('Enforce the deny and ask rules.'),
  loadMcp: on('Start MCP servers.'),
  searchParents: on('Look in the folders above the workspace too.'),
  extensions: on('Accept more than Claude Code does.'),
  defaultAlwaysApply: on('Show a rule without paths from the start.'),
  claudeDir: Schema.string().default('.claude').description("The name of a project's Claude folder."),
  adaptDir: Schema.string().default('.dsn').description("The name of a project's folder of dsh-only adaptations."),
  rulesMaxBytes: count(131_072, 'The most rule text that is shown at once.'),
  ruleMaxSourceBytes: count(65_536, 'The largest rule file that is shown.'),
  ruleImportMaxDepth: Schema.natural().default(8).description('How many @imports may follow one another.'),
  agentModels: Schema.dict(Schema.string()).default({}).description("Claude's model names, mapped to dsh models."),
  trustedWorkspaces: Schema.array(Schema.string()).default([]).description('Folders trusted with all below them.'),
  hookTimeoutMs: count(600_000, 'The time limit of a hook that sets none.'),
  stderrSummaryMaxChars: count(500, "How much of a failed hook's stderr is shown."),
});

/** Refuses what the schema lets through: unknown or misplaced keys, and values that cannot mean what they were meant to. */
export function assertValidConfig(ctx: Context, config: Config): void {
  checkRow(ctx, ROW_ID, Config, config);
  // The schema passes YAML's null, which a key without a value is.
  for (const [name, model] of Object.entries(config.agentModels)) {
    if (typeof model !== 'string') throw new Error(configFaults.noModel(ROW_ID, name)[systemLanguage()]);
  }
  for (const key of ['claudeDir', 'adaptDir'] as const) {
    if (!/^(?:[.\s]*|~)$|[/\\:\0]/.test(config[key])) continue;
    const example = Config()[key];
    throw new Error(`${ROW_ID}: ${key} must be one folder name, such as "${example}", but is "${config[key]}".`);
  }
}
