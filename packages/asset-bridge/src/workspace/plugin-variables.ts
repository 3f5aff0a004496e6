import { optionVariables, type Origin, readPluginOptions } from '@dsh-claude/internal/project';
import { pathsForBash } from '../hooks/shells.ts';
import type { Workspace } from './workspace.ts';

/** What `${NAME}` means in a plugin's skill or agent, which a model reads. */
export function pluginVariables({ plugin }: Origin, workspace: Workspace): Record<string, string | undefined> {
  if (!plugin) return {};
  const options = readPluginOptions(plugin, workspace.project(false).entries);
  return {
    ...pathsForBash({ CLAUDE_PLUGIN_ROOT: plugin.root, CLAUDE_PLUGIN_DATA: plugin.dataDir }),
    ...optionVariables(options.filter(({ isSensitive }) => !isSensitive)),
  };
}
