// The settings `deniedMcpServers` and `allowedMcpServers`.
import { isDeepStrictEqual } from 'node:util';
import { type Entry, type SettingEntry, settingsNamed } from '@dsh-claude/internal/project';
import { type Fields, toFields } from '@dsh-claude/internal/system';
import { wildcard } from '../permissions/wildcard.ts';
import type { Server } from './connection.ts';

type Listed = Pick<Server, 'name' | 'connection'>;

const itemsOf = ({ value }: SettingEntry): Fields[] => [value].flat().map(toFields);

function isAbout({ serverName, serverCommand, serverUrl }: Fields, { name, connection }: Listed): boolean {
  if (serverName === name) return true;
  if (connection.transport === 'stdio')
    return isDeepStrictEqual(serverCommand, [connection.command, ...connection.args]);
  return typeof serverUrl === 'string' && wildcard(serverUrl.toLowerCase())(connection.url.toLowerCase());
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
