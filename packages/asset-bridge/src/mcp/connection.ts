import { entryFaults, serverMessages } from '@dsh-claude/internal/messages/policy';
import type { Text } from '@dsh-claude/internal/messages/text';
import {
  expandVariables,
  findUnsetOption,
  isServerSwitchedOff,
  ofKind,
  optionVariables,
  type Origin,
  readPluginOptions,
  serverNameOf,
  toVariables,
} from '@dsh-claude/internal/project';
import type { Env, Fields } from '@dsh-claude/internal/system';
import type { Verdict } from '@dsh-claude/internal/trust';
import { differenceMessages, optionFaults } from '@dsh-claude/internal/messages/differences';
import type { Unused } from '../hooks/compile.ts';
import { findExclusion, findListFaults } from './lists.ts';
import { findSecrets, type Secrets } from './secrets.ts';

export type Connection =
  | {
      readonly transport: 'stdio';
      readonly command: string;
      readonly args: string[];
      readonly env: Record<string, string>;
    }
  | { readonly transport: 'streamable-http'; readonly url: string; readonly headers: Record<string, string> };

export interface Server {
  /** Claude's name; a plugin's server is `plugin:<plugin>:<server>`. */
  readonly name: string;
  readonly origin: Origin;
  /** Its entry as written. */
  readonly entry: Fields;
  readonly connection: Connection;
  readonly secrets: Secrets;
}

export const spelled = (name: string): string => name.replaceAll(/[^\w-]/g, '_');

export const toolPrefixOf = ({ name }: Server): string => `mcp__${spelled(name)}__`;

/** The variables that tell a hook or server where it comes from. */
export const locationVariables = (cwd: string, { plugin }: Origin, root = plugin?.root): Record<string, string> => ({
  CLAUDE_PROJECT_DIR: cwd,
  ...(root && { CLAUDE_PLUGIN_ROOT: root }),
  ...(plugin && { CLAUDE_PLUGIN_DATA: plugin.dataDir }),
});

/** How to reach the server, or why it cannot be used. */
function connectionOf(entry: Fields, variables: Env): Connection | Text {
  const expand = (text: string) => expandVariables(text, variables);
  const { type = 'stdio', command, args = [], url } = entry;
  if (type === 'stdio') {
    if (typeof command !== 'string') return url ? entryFaults.urlNeedsType : entryFaults.lacks('command');
    if (!Array.isArray(args)) return entryFaults.notAList('args');
    if (args.some((word) => typeof word === 'object')) return entryFaults.notText('args');
    const env = toVariables(entry['env'], expand);
    return { transport: type, command: expand(command), args: args.map(String).map(expand), env };
  }
  if (type !== 'http' && type !== 'streamable-http') return entryFaults.unknownTransport(JSON.stringify(type));
  if (typeof url !== 'string' || !URL.canParse(expand(url))) return entryFaults.badUrl;
  if ('headersHelper' in entry) return entryFaults.headersHelper;
  return { transport: 'streamable-http', url: expand(url), headers: toVariables(entry['headers'], expand) };
}

/** One server for each name. `variablesFor` gives what `${NAME}` means in a file. */
export function serversInForce(
  { inForce, project }: Verdict,
  variablesFor: (origin: Origin) => Env,
  unused: Unused,
): Server[] {
  unused.faults.push(...findListFaults(inForce));
  const byName = new Map<string, Server>();
  for (const entry of ofKind('server', inForce)) {
    const { origin, server } = entry;
    const name = serverNameOf(entry);
    if (isServerSwitchedOff(entry, project)) {
      unused.notes.push({ path: origin.path, name, reason: serverMessages.switchedOff(name) });
      continue;
    }
    const { plugin } = origin;
    const options = plugin ? readPluginOptions(plugin, inForce) : [];
    const unset = findUnsetOption(JSON.stringify(server), options);
    const variables = {
      ...variablesFor(origin),
      ...locationVariables(project.places.cwd, origin),
      ...optionVariables(options),
    };
    const connection = plugin && unset ? optionFaults.unset(unset, plugin.id) : connectionOf(server, variables);
    if ('en' in connection) {
      unused.faults.push({ path: origin.path, name, reason: serverMessages.unused(name, connection) });
      continue;
    }
    const exclusion = findExclusion({ name, connection }, inForce);
    if (exclusion) {
      unused.notes.push({
        path: origin.path,
        name,
        reason: differenceMessages.excluded(exclusion.key, exclusion.origin.path),
      });
      continue;
    }
    const hidden = byName.get(name)?.origin.path;
    if (hidden) unused.notes.push({ path: hidden, name, reason: serverMessages.shadowed(origin.path) });
    byName.set(name, { name, origin, entry: server, connection, secrets: findSecrets(server, variables, options) });
  }
  return [...byName.values()];
}
