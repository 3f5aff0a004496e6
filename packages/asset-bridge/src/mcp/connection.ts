import { verbatim } from '@dsh-claude/internal/messages/text';
import {
  expandVariables,
  isServerSwitchedOff,
  ofKind,
  type Origin,
  serverNameOf,
  toVariables,
} from '@dsh-claude/internal/project';
import type { Env, Fields } from '@dsh-claude/internal/system';
import type { Verdict } from '@dsh-claude/internal/trust';
import type { Unused } from '../hooks/compile.ts';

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
}

/** The variables that tell a hook or server where it comes from. */
export const locationVariables = (cwd: string, { plugin }: Origin, root = plugin?.root): Record<string, string> => ({
  CLAUDE_PROJECT_DIR: cwd,
  ...(root && { CLAUDE_PLUGIN_ROOT: root }),
  ...(plugin && { CLAUDE_PLUGIN_DATA: plugin.dataDir }),
});

/** How to reach the server, or why it cannot be used. */
function connectionOf(entry: Fields, variables: Env): Connection | string {
  const expand = (text: string) => expandVariables(text, variables);
  const { type = 'stdio', command, args = [], url } = entry;
  if (type === 'stdio') {
    if (typeof command !== 'string') return url ? 'a "url" needs "type": "http"' : 'it has no "command"';
    if (!Array.isArray(args)) return 'its "args" must be a list';
    if (args.some((word) => typeof word === 'object')) return 'its "args" must be text';
    const env = toVariables(entry['env'], expand);
    return { transport: type, command: expand(command), args: args.map(String).map(expand), env };
  }
  if (type !== 'http' && type !== 'streamable-http')
    return `dsh connects over stdio and http, not ${JSON.stringify(type)}`;
  if (typeof url !== 'string' || !URL.canParse(expand(url))) return 'it has no valid "url"';
  if ('headersHelper' in entry) return '"headersHelper" is not bridged; put the values in "headers"';
  return { transport: 'streamable-http', url: expand(url), headers: toVariables(entry['headers'], expand) };
}

/** One server for each name. `variablesFor` gives what `${NAME}` means in a file. */
export function serversInForce(
  { inForce, project }: Verdict,
  variablesFor: (origin: Origin) => Env,
  unused: Unused,
): Server[] {
  const byName = new Map<string, Server>();
  for (const entry of ofKind('server', inForce)) {
    const { origin, server } = entry;
    const name = serverNameOf(entry);
    if (isServerSwitchedOff(entry, project)) {
      unused.notes.push({ path: origin.path, name, reason: verbatim(`the MCP server ${name} is switched off`) });
      continue;
    }
    const connection = connectionOf(server, {
      ...variablesFor(origin),
      ...locationVariables(project.places.cwd, origin),
    });
    if (typeof connection === 'string') {
      unused.faults.push({
        path: origin.path,
        name,
        reason: verbatim(`the MCP server ${name} does not run: ${connection}`),
      });
      continue;
    }
    const hidden = byName.get(name)?.origin.path;
    if (hidden)
      unused.notes.push({ path: hidden, name, reason: verbatim(`the MCP server of this name in ${origin.path} wins`) });
    byName.set(name, { name, origin, entry: server, connection });
  }
  return [...byName.values()];
}
