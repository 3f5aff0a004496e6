// The settings `deniedMcpServers` and `allowedMcpServers`.
import { isDeepStrictEqual } from 'node:util';
import { differenceMessages } from '@dsh-claude/internal/messages/differences';
import { type Entry, type SettingEntry, settingsNamed } from '@dsh-claude/internal/project';
import { type Fields, type Skipped, toFields } from '@dsh-claude/internal/system';
import { wildcard } from '../permissions/wildcard.ts';
import type { Server } from './connection.ts';

type Listed = Pick<Server, 'name' | 'connection'>;

const itemsOf = ({ value }: SettingEntry): Fields[] => [value].flat().map(toFields);

/** Part by part, so that no `*` of the host reaches into the path. A pattern without a path covers every path. */
function coversUrl(pattern: string, { protocol, hostname, port, pathname, search }: URL): boolean {
  const [, scheme = '*', host = '', path = ''] = /^(?:([^/]*):\/\/)?([^/]*)(.*)$/s.exec(pattern) ?? [];
  const name = hostname.replace(/\.$/, '');
  const hosts = port ? [`${name}:${port}`] : [name, `${name}:${protocol === 'https:' ? 443 : 80}`];
  return (
    wildcard(`${scheme.toLowerCase()}:`)(protocol) &&
    hosts.some(wildcard(host.toLowerCase().replace(/\.(?=:|$)/, ''))) &&
    [pathname, pathname + search].some(wildcard(path || '*'))
  );
}

function isAbout({ serverName, serverCommand, serverUrl }: Fields, { name, connection }: Listed): boolean {
  if (serverName === name) return true;
  if (connection.transport === 'stdio')
    return isDeepStrictEqual(serverCommand, [connection.command, ...connection.args]);
  return typeof serverUrl === 'string' && coversUrl(serverUrl, new URL(connection.url));
}

/** The setting that keeps this server out, if one does. */
export function findExclusion(server: Listed, inForce: readonly Entry[]): SettingEntry | undefined {
  const denial = settingsNamed('deniedMcpServers', inForce).find((list) =>
    itemsOf(list).some((item) => isAbout(item, server)),
  );
  const lists = settingsNamed('allowedMcpServers', inForce);
  const allowed = lists.flatMap(itemsOf);
  // Where the list names commands or addresses, a name is not enough.
  const exact = allowed.filter(
    (item) => (server.connection.transport === 'stdio' ? 'serverCommand' : 'serverUrl') in item,
  );
  const isAllowed = (exact.length > 0 ? exact : allowed).some((item) => isAbout(item, server));
  return denial ?? (isAllowed ? undefined : lists[0]);
}

const namesNoServer = ({ serverName, serverCommand, serverUrl }: Fields): boolean =>
  typeof serverName !== 'string' && typeof serverUrl !== 'string' && !Array.isArray(serverCommand);

export const findListFaults = (inForce: readonly Entry[]): Skipped[] =>
  ['deniedMcpServers', 'allowedMcpServers']
    .flatMap((key) => settingsNamed(key, inForce))
    .filter((list) => itemsOf(list).some(namesNoServer))
    .map(({ key, origin }) => ({ path: origin.path, reason: differenceMessages.idleListItem(key) }));
