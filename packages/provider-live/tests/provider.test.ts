import { existsSync } from 'node:fs';
import { callTool, sessionLogs, type World } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  childEndings,
  claudeCode,
  dataOf,
  endings,
  headless,
  held,
  PIXEL,
  script,
  sharedWeb,
  storedChildren,
  worldForTest,
} from './driver.ts';

/** Rows of dsh's own `subagent` tool, by the name that each gets. */
const STOCK_TOOLS = {
  plain: {},
  reviewer: { persona: 'You review code in {{cwd}}.', agentOptions: { model: 'claude-sonnet-4-6' } },
  skilled: { toolFilter: { allow: ['skill'] } },
  reader: { toolFilter: { allow: ['read', 'grep', 'job_output'] } },
  no_shell: { toolFilter: { deny: ['bash', 'mcp__notes__add'] } },
  depth_0: { maxDepth: 0 },
  depth_1: { maxDepth: 1 },
  depth_2: { maxDepth: 2 },
  depth_3: { maxDepth: 3 },
  misspelt: { toolFilter: { deny: ['shell'] } },
  some_mcp: { toolFilter: { allow: ['mcp__notes__add'] } },
  other_provider: { agentOptions: { provider: 'deepseek' } },
  odd_persona: { persona: 'You are {{name}}.' },
};

const insert = Object.entries(STOCK_TOOLS).map(([toolName, config]) => ({
  id: toolName,
  name: '@deepseek-ai/dsh-tool-subagent',
  config: { provider: 'claude', toolName, ...config },
}));
const open = sharedWeb(['provider-live'], { patch: [{ insert }] });

const stock = (tool: keyof typeof STOCK_TOOLS, prompt: string) => claudeCode({ prompt }, tool);
const subagent = (prompt: string) => callTool('Agent', { description: 'Deeper', prompt, run_in_background: false });

/** Gives Claude's user an MCP server with one tool, `mcp__notes__add`. */
function addMcpServer(world: World): void {
  const server = `
    const results = {
      initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'notes', version: '1' } },
      'tools/list': { tools: [{ name: 'add', inputSchema: { type: 'object' }, _meta: { 'anthropic/alwaysLoad': true } }] },
    };
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, method } = JSON.parse(line);
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
    });`;
  const notes = { command: process.execPath, args: ['-e', server], alwaysLoad: true };
  world.write({ 'home/.claude.json': { mcpServers: { notes } } });
}

test("dsh's subagent tool gets the bare answer, and the run is a child", async () => {
  const chat = await open();
  const { task, requests } = script(chat.world, 'Looks fine.');

  expect(await chat.turn(stock('reviewer', task))).toBe('Looks fine.');

  expect(requests[0]?.body.model).toBe('claude-sonnet-4-6');
  expect(requests[0]?.text).toContain(`You review code in ${chat.world.workspace}.`);
  expect(dataOf(await chat.childEvents(), 'subagent/descriptor')).toMatchObject([
    { agentProvider: 'dsh-claude', agentModel: 'claude-sonnet-4-6', label: 'A task' },
  ]);
});

test('a failure and a denied action are both reported', async () => {
  const chat = await open();
  const error = { status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' };
  const file_path = chat.world.path('outside/file');
  await chat.web.command(chat.id, '/permission read-only');

  const failed = await chat.turn(stock('plain', script(chat.world, { error }).task));
  const denied = await chat.turn(
    stock('plain', script(chat.world, callTool('Write', { file_path, content: '' })).task),
  );

  expect(failed).toMatch(/^Error: subagent run failed.*Claude Code failed \(billing\).*Add credit/s);
  expect(denied).toContain(`[denied: Write ${file_path}`);
  expect(existsSync(file_path)).toBe(false);
});

test('Stop ends the run', async () => {
  const chat = await open();
  const turn = chat.turn(stock('plain', script(chat.world, held('Working')).task));
  await expect.poll(() => chat.children()).toMatchObject([{ activity: 'running' }]);

  await chat.web.rpc('session.cancel', { sessionId: chat.id });
  await turn;

  await expect
    .poll(async () => dataOf(await chat.childEvents(), 'turn/end'))
    .toMatchObject([{ reason: { kind: 'aborted' } }]);
});

test('a lowered access shows as a second turn of the same child', async () => {
  const chat = await open();
  chat.world.anthropic.on('the user lowered your access', 'I could only look.');
  const turn = chat.turn(stock('plain', script(chat.world, held('Working')).task));
  // Before Claude's first word there is nothing to go on from, and the task would start anew.
  await expect.poll(async () => JSON.stringify(await chat.childEvents())).toContain('Working');

  await chat.web.command(chat.id, '/permission read-only');

  expect(await turn).toMatch(/^I could only look\.[^]*lowered the access/);
  expect(await chat.children()).toHaveLength(1);
  expect(dataOf(await chat.childEvents(), 'turn/end')).toMatchObject([
    { reason: { kind: 'aborted' } },
    { reason: { kind: 'completed' } },
  ]);
});

test("a tool filter holds for built-in tools, MCP tools and Claude's subagents", async () => {
  const chat = await open();
  addMcpServer(chat.world);
  const touch = callTool('Bash', { command: 'touch touched' });
  const inner = script(chat.world, touch);
  const [all, allowed, denied] = [
    script(chat.world),
    script(chat.world, touch),
    script(chat.world, subagent(inner.task)),
  ];

  await chat.turn(stock('plain', all.task), stock('reader', allowed.task), stock('no_shell', denied.task));

  expect(all.requests[0]?.toolNames).toEqual(expect.arrayContaining(['Bash', 'mcp__notes__add']));
  expect(allowed.requests[0]?.toolNames.filter((name) => name !== 'DeferredToolPlaceholder').toSorted()).toEqual([
    'Grep',
    'Read',
  ]);
  for (const { requests } of [denied, inner]) {
    expect(requests[0]?.toolNames).toContain('Read');
    expect(requests[0]?.toolNames.filter((name) => /Bash|Monitor|mcp__/.test(name))).toEqual([]);
  }
  expect(existsSync(chat.world.path('workspace/touched'))).toBe(false);
});

test.for([1, 2, 3] as const)("maxDepth %i counts Claude and Claude's subagents", async (maxDepth) => {
  const chat = await open();
  const fourth = script(chat.world);
  const third = script(chat.world, subagent(fourth.task));
  const second = script(chat.world, subagent(third.task));
  const first = script(chat.world, subagent(second.task));

  await chat.turn(stock(`depth_${maxDepth}`, first.task));

  expect([first, second, third, fourth].filter(({ requests }) => requests.length > 0)).toHaveLength(maxDepth);
  let depth = 0;
  for (let [child] = await chat.children(); child; [child] = await chat.children(child.id)) depth++;
  expect(depth).toBe(maxDepth);
});

test('a forked skill cannot work beyond maxDepth', async () => {
  const chat = await open();
  const forked = script(chat.world, held('Too deep'));
  chat.world.write({
    'home/.claude/skills/deep/SKILL.md': `---\ndescription: Forks.\ncontext: fork\n---\n${forked.task}`,
  });
  const forking = () => script(chat.world, callTool('Skill', { skill: 'deep' })).task;

  await chat.turn(stock('depth_1', forking()));
  expect(forked.requests).toEqual([]);

  const result = await chat.turn(stock('depth_2', script(chat.world, subagent(forking())).task));
  expect(result).toMatch(/^Error: subagent run failed.*beyond maxDepth.*Its Claude session is/s);

  const other = await open();
  await other.turn(stock('depth_2', script(chat.world).task));
  await other.writeToChild(script(chat.world, subagent(forking())).task);
  expect(await childEndings(other, 2)).toEqual(['completed', 'error']);
  expect(JSON.stringify(endings(await other.childEvents()))).toContain('beyond maxDepth');
});

test.for([
  ['depth_0', 'depth 1, beyond maxDepth 0'],
  ['misspelt', 'unknown tool "shell"'],
  ['some_mcp', 'Use toolFilter.deny'],
  ['other_provider', 'no provider'],
  ['odd_persona', 'unknown variable {{name}}'],
] as const)('what cannot be enforced is refused: %s', async ([tool, message]) => {
  const chat = await open();
  const { task, requests } = script(chat.world);

  expect(await chat.turn(stock(tool, task))).toContain(message);
  expect(requests).toEqual([]);
});

test('a workflow gets a value for its schema, and links to the child', async () => {
  const world = await worldForTest();
  await world.install('headless', 'provider-live');
  const { task, requests } = script(world, callTool('StructuredOutput', { count: 20 }));
  const schema = { type: 'object', properties: { count: { type: 'number' } }, required: ['count'] };
  const workflow = callTool('workflow', {
    meta: { name: 'count', description: 'Counts.' },
    script: `const { count } = await agent('${task}', { model: 'haiku', schema: ${JSON.stringify(schema)} });
      return 'twice: ' + 2 * count;`,
  });

  const { results } = await headless(world, [workflow], {
    patch: [{ id: 'workflow-worker-thread', config: { provider: 'claude' } }],
  });

  expect(results[0]).toContain('twice: 40');
  expect(requests[0]?.body.model).toContain('haiku');
  const started = sessionLogs(world).flatMap(({ events }) => dataOf(events, 'tool-workflow/agent-start'));
  expect(started).toMatchObject([{ childId: storedChildren(world)[0]?.header['id'] }]);
});

test("a skill's own commands need the shell to be allowed", async () => {
  const chat = await open();
  chat.world.write({ 'home/.claude/skills/inline/SKILL.md': '---\ndescription: Runs.\n---\n!`touch by-skill`' });
  const hasRun = async (tool: keyof typeof STOCK_TOOLS) => {
    await chat.turn(stock(tool, script(chat.world, callTool('Skill', { skill: 'inline' })).task));
    return existsSync(chat.world.path('workspace/by-skill'));
  };

  expect([await hasRun('skilled'), await hasRun('plain')]).toEqual([false, true]);
});

test('a forked skill is a nested child too', async () => {
  const chat = await open();
  const inner = script(chat.world, 'Forked work.');
  chat.world.write({
    'home/.claude/skills/forked/SKILL.md': `---\ndescription: Forks.\ncontext: fork\n---\n${inner.task}`,
  });

  expect(await chat.turn(stock('depth_2', script(chat.world, callTool('Skill', { skill: 'forked' })).task))).toBe(
    'done',
  );

  const events = await chat.childEvents((await chat.children())[0]?.id);
  expect(dataOf(events, 'assistant/message')).toMatchObject([{ message: { content: [{ text: 'Forked work.' }] } }]);
  expect(dataOf(events, 'turn/end')).toMatchObject([{ reason: { kind: 'completed' } }]);
});

test("a plugin's request can hold an image and name a folder", async () => {
  const world = await worldForTest();
  await world.install('headless', 'provider-live');
  const { task, requests } = script(world, callTool('Bash', { command: 'touch here' }), 'A dot.');
  world.write({
    'workspace/sub/.keep': '',
    'caller.mjs': `
      export const inject = ['attachments', 'subagents', 'tools'];
      export const apply = (ctx) => void ctx.tools.register({
        name: 'look', description: 'Looks.', parameters: { type: 'object', properties: {} },
        output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
        async execute(_, { agent: parent, signal }) {
          const data = Buffer.from('${PIXEL.toString('base64')}', 'base64');
          const attachment = await ctx.attachments.saveImage({ data, mediaType: 'image/png' });
          const prompt = [{ type: 'image', attachment }, { type: 'text', text: '${task}' }];
          const run = await ctx.subagents.start('claude', { parent, signal, prompt, cwd: 'sub' });
          return (await run.result.finally(() => run.dispose())).output[0].text;
        },
      });`,
  });

  const { results } = await headless(world, [callTool('look', {})], {
    patch: [{ insert: [{ id: 'caller', name: world.path('caller.mjs') }] }],
  });

  expect(results).toEqual(['A dot.']);
  expect(JSON.stringify(requests[0]?.body.messages)).toContain('"media_type":"image/png"');
  expect(existsSync(world.path('workspace/sub/here'))).toBe(true);
});
