import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { afterAll } from 'vitest';
import { on, RECORD } from '../../guards/settings.ts';
import type { Call, Cases } from '../case.ts';
import { createServer } from '../sdk-server.ts';

export const STDIO_SERVER = { command: process.execPath, args: [join(import.meta.dirname, '../sdk-server.ts')] };

const sessions = new Map<unknown, StreamableHTTPServerTransport>();

/** At `/json` it answers with JSON, and elsewhere with an event stream. Its tool gives back the header `x-mark`. */
async function openSession({ url, headers }: IncomingMessage): Promise<StreamableHTTPServerTransport> {
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    enableJsonResponse: url === '/json',
    onsessioninitialized: (id) => void sessions.set(id, transport),
  });
  await createServer(`MK_${String(headers['x-mark'])}`, 'MK_INSTRUCTIONS').connect(transport as Transport);
  return transport;
}

const http = createHttpServer((request, response) => {
  const known = sessions.get(request.headers['mcp-session-id']);
  void Promise.resolve(known ?? openSession(request)).then((transport) => transport.handleRequest(request, response));
});
await once(http.listen(0, '127.0.0.1'), 'listening');
afterAll(() => http.close().closeAllConnections());

export const serving = (db: object) => ({ '.mcp.json': { mcpServers: { db } } });
const ask = (input: object = {}): Call => ['mcp__db__ask', input];

const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;

/** Whether each pattern covers the address `<origin>/a/Mcp?x=1`. */
const URL_PATTERNS = {
  ORIGIN: true,
  'ORIGIN/': false,
  'ORIGIN/a/Mcp': true,
  'ORIGIN/a/mcp*': false,
  'http://127.0.0.1/*': false,
  'http://127.*': true,
  'http://*/Mcp*': false,
  '*://127.0.0.1:*/*': true,
};

export const SERVERS: Cases = {
  ...Object.fromEntries(
    Object.entries(URL_PATTERNS).map(([pattern, isCovered]) => [
      `deniedMcpServers by the address ${pattern}`,
      {
        settings: { deniedMcpServers: [{ serverUrl: pattern.replace('ORIGIN', origin) }] },
        files: serving({ type: 'http', url: `${origin}/a/Mcp?x=1`, headers: { 'x-mark': 'ANSWER' } }),
        acts: [ask()],
        expected: { markers: isCovered ? [] : ['MK_ANSWER', 'MK_INSTRUCTIONS'] },
      },
    ]),
  ),
  'a bare name in deniedMcpServers': {
    settings: { deniedMcpServers: ['db'] },
    files: serving(STDIO_SERVER),
    acts: [ask()],
    expected: { markers: ['MK_ANSWER'] },
    named: 'serverName',
  },
  "a stdio server's instructions, once": {
    files: serving({ ...STDIO_SERVER, env: { INSTRUCTIONS: 'MK_INSTRUCTIONS' } }),
    acts: [ask(), ask()],
    // Claude Code's first request does not wait for a server that is slow to start.
    look: ({ requests }) => requests.slice(1).map(({ text }) => text.split('MK_INSTRUCTIONS').length - 1),
    expected: { markers: ['MK_ANSWER', 'MK_INSTRUCTIONS'], seen: [1, 1] },
  },
  ...Object.fromEntries(
    ['json', 'stream'].map((path) => [
      `an HTTP server that answers as ${path}, with its headers and instructions`,
      {
        files: serving({
          type: 'http',
          url: `${origin}/${path}`,
          headers: { 'x-mark': '${UNSET:-HEADER}' },
        }),
        acts: [ask()],
        expected: { markers: ['MK_HEADER', 'MK_INSTRUCTIONS'] },
      },
    ]),
  ),
  'hooks on an MCP tool': {
    settings: on('PostToolUse', 'mcp__db__.*', RECORD),
    files: serving(STDIO_SERVER),
    acts: [ask()],
    expected: { inputs: [{ tool_name: 'mcp__db__ask' }] },
  },
  'a rule on an argument of an MCP tool': {
    settings: { permissions: { deny: ['mcp__db__ask(table:users)'] } },
    files: serving(STDIO_SERVER),
    acts: [ask({ table: 'users' })],
    expected: { markers: [] },
  },
  ...Object.fromEntries(
    Object.entries({
      'deniedMcpServers by name': { deniedMcpServers: [{ serverName: 'db' }] },
      'deniedMcpServers by command': {
        deniedMcpServers: [{ serverCommand: [STDIO_SERVER.command, ...STDIO_SERVER.args] }],
      },
      'allowedMcpServers without it': { allowedMcpServers: [{ serverName: 'other' }] },
    }).map(([name, settings]) => [
      name,
      {
        settings,
        files: serving(STDIO_SERVER),
        acts: [ask()],
        expected: { markers: [] },
      },
    ]),
  ),
};
