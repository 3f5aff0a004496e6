import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { callTool, isNewerHost, processesIn } from '@dsh-claude/testkit';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { expect, onTestFinished, test } from 'vitest';
import { createServer as createSdkServer } from '../differential/sdk-server.ts';
import { markdown, type Request, sharedWeb } from '../fixtures.ts';
import { below, inChild, linesOf, noticesIn, on, RECORD, recordsIn, saySpecific, SETTINGS } from './settings.ts';

const dsh = sharedWeb();

const server = (more: object = {}, ...args: string[]) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, 'server.ts'), ...args],
  ...more,
});
const servers = (mcpServers: object) => ({ '.mcp.json': { mcpServers } });
const mcpTools = (request: Request | undefined) => request?.toolNames.filter((name) => name.startsWith('mcp__')) ?? [];
const resultOf = (requests: readonly Request[]) => JSON.parse(requests.at(-1)?.toolResults.at(-1) ?? '');
const startsIn = (root: string) => linesOf(join(root, 'starts.log')).length;

test("a server runs once for its workspace's sessions and children, under Claude's names, and no other sees it", async () => {
  const entry = server({ env: { GIVEN: '${STAGE}/${UNSET:-default}' } });
  const { root, prompt } = await dsh.open({ ...servers({ 'my.db': entry }), [SETTINGS]: { env: { STAGE: 'test' } } });
  const where = callTool('mcp__my_db__where', {});
  const child = dsh.world.deepseek.on('[mcp child]', where);
  const inSecond = dsh.world.deepseek.on('[second session]', where);

  const requests = await prompt('go', inChild('[mcp child]'), where);
  await dsh.web.prompt(await dsh.web.createSession({ cwd: root }), '[second session]');
  const [elsewhere] = await (await dsh.open({})).prompt('go');

  expect(mcpTools(requests[0])).toContain('mcp__my_db__with_dot');
  const answer = { name: 'where', cwd: root, project: root, given: 'test/default' };
  expect([requests, child, inSecond].map(resultOf)).toEqual([answer, answer, answer]);
  expect([startsIn(root), mcpTools(elsewhere)]).toEqual([1, []]);
});

test("the first request has the instructions of each stdio server, under that server's name", async () => {
  const sdkServer = { command: process.execPath, args: [join(import.meta.dirname, '../differential/sdk-server.ts')] };
  const names = ['one', 'two'];
  const entries = names.map((name) => [name, { ...sdkServer, env: { INSTRUCTIONS: `ABOUT_${name}` } }]);
  const { prompt } = await dsh.open(servers(Object.fromEntries(entries)));

  const [request] = await prompt('go');

  for (const name of names) expect(request?.text).toContain(`${name} says about its tools:\n\nABOUT_${name}`);
});

test("the project's server beats the user's, unless it is switched off", async () => {
  dsh.world.write({ 'home/.claude.json': { mcpServers: { db: server({ env: { GIVEN: 'user' } }) } } });
  onTestFinished(() => rmSync(dsh.world.path('home/.claude.json')));
  const project = servers({ db: server({ env: { GIVEN: 'project' } }) });
  const given = async (files: object) => {
    const { prompt } = await dsh.open({ ...project, ...files });
    return resultOf(await prompt('go', callTool('mcp__db__where', {}))).given;
  };

  expect([await given({}), await given({ [SETTINGS]: { disabledMcpjsonServers: ['db'] } })]).toEqual([
    'project',
    'user',
  ]);
});

test("hooks, rules and an agent's tool list apply to its tools, long names included", async () => {
  const name = 'mcp__a-long-server-name__a_name_too_long_to_fit_behind_even_the_shortest_name_of_a_server';
  const { root, prompt } = await dsh.open({
    ...servers({ 'a-long-server-name': server() }),
    [SETTINGS]: {
      permissions: { deny: ['mcp__a-long-server-name__crash'] },
      ...on(
        'PostToolUse',
        'mcp__.*',
        RECORD,
        saySpecific('PostToolUse', { updatedToolOutput: [{ type: 'text', text: 'Redacted' }] }),
      ),
    },
    '.claude/agents/a.md': markdown({
      name: 'reader',
      description: 'Reads.',
      tools: 'Read, mcp__a-long-server-name__where',
    }),
  });
  const child = dsh.world.deepseek.on('[reader child]');

  const requests = await prompt(
    'go',
    (request) => callTool(mcpTools(request).find((tool) => tool.includes('too_long')) ?? '', {}),
    callTool('mcp__a-long-server-name__crash', {}),
    callTool('claude_agent', { agent: 'reader', description: 'Read', prompt: '[reader child]' }),
  );

  expect(requests[2]?.toolResults).toEqual(['Redacted', expect.stringContaining('denies')]);
  expect(mcpTools(requests[0]).filter((tool) => tool.length > 64 || tool.endsWith('crash'))).toEqual([]);
  expect(recordsIn(root)).toMatchObject([{ tool_name: name, tool_response: [{ type: 'text' }] }]);
  expect(mcpTools(child[0])).toEqual(['mcp__a-long-server-name__where']);
});

test('a server that crashes is started again, one that adds a tool offers it, and one that is removed stops', async () => {
  const { root, write, prompt } = await dsh.open(servers({ db: server() }));

  const requests = await prompt('go', ...['crash', 'grow', 'where'].map((tool) => callTool(`mcp__db__${tool}`, {})));
  expect([requests[1]?.toolResults[0], startsIn(root)]).toEqual([expect.stringContaining('has stopped'), 2]);
  expect(mcpTools((await prompt('again'))[0])).toContain('mcp__db__grown');
  write(servers({}));

  // dsh 0.2 fixes the first step's tools before the files are read again.
  const [first, second] = await prompt('once more', callTool('glob', { pattern: '*' }));
  expect(mcpTools(isNewerHost ? second : first)).toEqual([]);
  await expect.poll(() => processesIn(root)).toEqual([]);
});

test('broken and slow servers are reported and hold up neither the session nor their neighbours', async () => {
  const broken = {
    missing: { command: 'no-such-program' },
    old: { type: 'sse', url: 'http://127.0.0.1:1' },
    typeless: { url: 'x' },
  };
  const { id, write, prompt } = await dsh.open(servers({ ...broken, slow: server({}, 'slow'), good: server() }));

  const [request] = await prompt('go');
  write({ go: '' });

  for (const part of [
    /missing .*did not start.*ENOENT/,
    /old .*not "sse"/,
    /typeless .*"type": "http"/,
    /slow .*not answered in 10 s/,
  ]) {
    for (const text of [noticesIn(dsh.web, id), request?.text]) expect(text).toMatch(part);
  }
  expect(mcpTools(request).filter((tool) => tool.endsWith('where'))).toEqual(['mcp__good__where']);
  await expect.poll(async () => mcpTools((await prompt('again'))[0])).toContain('mcp__slow__where');
});

async function serve(listener: RequestListener): Promise<string> {
  const http = createServer(listener);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}

test('an http server gets its headers', async () => {
  const url = await serve((request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    void json(request).then((body) => {
      const { id, method, params } = body as { id?: number; method: string; params: object };
      const tools = [{ name: String(request.headers['x-name']), inputSchema: { type: 'object' } }];
      const result =
        method === 'initialize'
          ? { ...params, capabilities: { tools: {} }, serverInfo: { name: 't', version: '1' } }
          : { tools };
      response.writeHead(id === undefined ? 202 : 200, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ jsonrpc: '2.0', id, result }));
    });
  });
  const { prompt } = await dsh.open(servers({ web: { type: 'http', url, headers: { 'x-name': '${NAME:-hello}' } } }));

  expect(mcpTools((await prompt('go'))[0])).toEqual(['mcp__web__hello']);
});

test('http servers that hold one session, one behind a redirect, give their tools and their own instructions', async () => {
  async function start(name: string) {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
    await createSdkServer('Yes.', `ABOUT_${name}`).connect(transport as Transport);
    const url = await serve((request, response) => {
      if (request.url === '/moved') response.writeHead(307, { location: '/plain' }).end();
      else void transport.handleRequest(request, response);
    });
    return { type: 'http', url: `${url}/${name}` };
  }
  const { prompt } = await dsh.open(servers({ plain: await start('plain'), moved: await start('moved') }));

  const [request] = await prompt('go');

  expect(mcpTools(request).toSorted()).toEqual(['mcp__moved__ask', 'mcp__plain__ask']);
  for (const name of ['plain', 'moved'])
    expect(request?.text).toContain(`${name} says about its tools:\n\nABOUT_${name}`);
});

test("a server's errors do not give away the secrets in its entry", async () => {
  let isDown = false;
  const url = await serve((request, response) => {
    if (isDown || !request.url?.startsWith('/up/'))
      return void response.writeHead(404).end(`Cannot POST ${request.url}`);
    const transport = new StreamableHTTPServerTransport({});
    void createSdkServer('Yes.', undefined)
      .connect(transport as Transport)
      .then(() => transport.handleRequest(request, response));
  });
  dsh.world.write(
    below('home/.claude', {
      'skills/p/.claude-plugin/plugin.json': { name: 'p', userConfig: { login: { sensitive: true } } },
      'skills/p/.mcp.json': { up: { type: 'http', url: `${url}/up/\${user_config.login}` } },
      'settings.json': { pluginConfigs: { 'p@skills-dir': { options: { login: 'DUMMY one' } } } },
    }),
  );
  onTestFinished(() => rmSync(dsh.world.path('home/.claude'), { recursive: true }));
  const { id, prompt } = await dsh.open({
    ...servers({ down: { type: 'http', url: `${url}/\${DB_TOKEN}/s/DUMMY_in_the_path?k=DUMMY_in_the_query` } }),
    [SETTINGS]: { env: { DB_TOKEN: 'DUMMY_two' } },
  });

  const requests = await prompt('go', () => {
    isDown = true;
    return callTool('mcp__plugin_p_up__ask', {});
  });

  expect(requests[1]?.text).not.toContain('DUMMY');
  expect(requests[1]?.toolResults[0]).toContain('Cannot POST /up/${user_config.login}');
  expect(noticesIn(dsh.web, id)).toContain('Cannot POST /${DB_TOKEN}/s/[hidden]?k=[hidden]');
});
