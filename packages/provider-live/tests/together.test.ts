import { createHash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { callTool, MODELS, processesIn, startWeb, type World } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  childEndings,
  claudeCode,
  conversation,
  countOf,
  endings,
  dataOf,
  headless,
  held,
  openChat,
  PIXEL,
  row,
  script,
  sessionIdIn,
  storedChildren,
  worldForTest,
} from './driver.ts';

const toolPro = (args: object) => claudeCode(args, 'subagent_claude_code');
const COMPLETED = { kind: 'completed' };

function removePackages(world: World): void {
  const manifest = world.path('dsh/profiles/web/package.json');
  const { dsh } = JSON.parse(readFileSync(manifest, 'utf8'));
  dsh.profile.bundles = dsh.profile.bundles.filter((name: string) => !name.startsWith('@dsh-claude/'));
  writeFileSync(manifest, JSON.stringify({ dsh }));
}

test.for([
  ['tool-pro', 'provider-live'],
  ['provider-live', 'tool-pro'],
  ['provider-live', { name: 'tool-pro', version: '7.1.0' }],
] as const)('%j and %j share one process and one child', async (releases) => {
  const world = await worldForTest();
  await world.install('headless', ...releases);
  world.write({ 'workspace/dot.png': PIXEL });
  const pids: number[][] = [];
  const notePids = () => {
    pids.push(
      processesIn(world.workspace).flatMap(({ pid, command }) => (/--resume=|--session-id=/.test(command) ? pid : [])),
    );
    return 'done';
  };
  const [first, second, third] = [script(world, notePids), script(world, notePids), script(world, notePids)];

  const { stderr } = await headless(world, [
    toolPro({ prompt: first.task, images: ['dot.png'] }),
    toolPro({ prompt: second.task }),
    ({ toolResults }) => claudeCode({ task: third.task, session_id: sessionIdIn(toolResults[0]) }),
  ]);

  expect(stderr).toBe('');
  const [pid] = pids[0] ?? [];
  expect(pids.map((each) => each.includes(pid ?? 0))).toEqual([true, true, true]);
  const [child, ...others] = storedChildren(world);
  expect(others).toEqual([]);
  expect(endings(child?.events)).toEqual([COMPLETED, COMPLETED, COMPLETED]);
  expect(dataOf(child?.events ?? [], 'user/message')).toMatchObject([
    { content: [{ text: first.task }, { type: 'image' }] },
    { content: [{ text: second.task }] },
    { content: [{ text: third.task }] },
  ]);
});

test('a child goes on after dsh was ended in mid-run, and opens once the package is gone', async () => {
  const world = await worldForTest();
  await world.install('web', 'provider-live');
  const options = { stock: true };

  await using first = await startWeb(world, options);
  const chat = await openChat(world, first);
  const session_id = sessionIdIn(await chat.turn(claudeCode({ task: script(world, 'Before').task })));
  await chat.turn(claudeCode({ task: script(world, held('Cut off')).task, session_id, run_in_background: true }));
  await expect.poll(async () => JSON.stringify(await chat.childEvents())).toContain('Cut off');
  await first[Symbol.asyncDispose]();

  await using second = await startWeb(world, options);
  await (await openChat(world, second, chat.id)).turn(claudeCode({ task: script(world, 'After').task, session_id }));
  await second[Symbol.asyncDispose]();

  removePackages(world);
  await using third = await startWeb(world, options);
  const bare = await openChat(world, third, chat.id);
  const events = await bare.childEvents();
  expect(JSON.stringify(dataOf(events, 'assistant/message'))).toMatch(/Before.*After/);
  expect(endings(events).at(-1)).toEqual(COMPLETED);
  expect(await bare.turn(claudeCode({ task: 'Anyone?' }))).toContain('unknown tool');
});

test('the parent learns of a follow-up once, also when dsh restarts before its next turn', async () => {
  const world = await worldForTest();
  await world.install('web', 'provider-live');
  await using first = await startWeb(world);
  const chat = await openChat(world, first);
  await chat.turn(claudeCode({ task: script(world).task }));
  await chat.writeToChild(script(world, 'THE_ANSWER').task);
  await childEndings(chat, 2);
  await first[Symbol.asyncDispose]();

  await using second = await startWeb(world);
  const later = await openChat(world, second, chat.id);
  await later.turn('Noted.');
  await later.turn('Noted.');

  expect(world.deepseek.requests.slice(-2).map(({ text }) => countOf('THE_ANSWER', text))).toEqual([1, 1]);
});

test('a one-shot child of the first release still opens, and the next call opens a child that takes messages', async () => {
  const world = await worldForTest();
  await world.install('web', 'provider-live');
  await using web = await startWeb(world);
  const [elsewhere, chat] = [await openChat(world, web), await openChat(world, web)];
  const earlier = script(world);
  const session_id = sessionIdIn(await elsewhere.turn(claudeCode({ task: earlier.task })));
  await chat.turn('Hello.');
  const [header = '', ...lines] = readFileSync(
    join(import.meta.dirname, 'fixtures/one-shot-child.jsonl'),
    'utf8',
  ).split('\n');
  const id = `claude-mirror-${createHash('sha256').update(`${chat.id} ${session_id}`).digest('hex').slice(0, 32)}`;
  const ownHeader = JSON.stringify({ ...JSON.parse(header), id, parentSession: chat.id, cwd: world.workspace });
  const [sibling = ''] = globSync(world.path('dsh/sessions/*/claude-mirror-*'));
  world.write({ [join(dirname(sibling), id, 'session.jsonl')]: [ownHeader, ...lines].join('\n') });

  expect(conversation(await chat.childEvents())).toEqual(['Say hello', 'bash', 'I said hello.']);

  const next = script(world);
  await chat.turn(claudeCode({ task: next.task, session_id }));
  expect((await chat.children()).map(({ mode }) => mode)).toEqual(['one-shot', 'continuable']);
  expect(next.requests[0]?.text).toContain(earlier.task);
});

test('a session that ran on Claude and took follow-ups opens, and goes on, once the package is gone', async () => {
  const world = await worldForTest();
  await world.install('web', 'provider-live');
  await using first = await startWeb(world, { patch: [row({ modelPicker: true })] });
  const chat = await openChat(world, first);
  await chat.turn(claudeCode({ task: script(world, 'Called').task }));
  await chat.writeToChild(script(world, 'Typed').task);
  await childEndings(chat, 2);
  await first.rpc('session.selectModel', { sessionId: chat.id, provider: 'dsh-claude', model: 'sonnet' });
  await first.prompt(chat.id, script(world, callTool('Bash', { command: 'true' }), 'Picked').task);
  await first[Symbol.asyncDispose]();

  removePackages(world);
  await using second = await startWeb(world);
  const bare = await openChat(world, second, chat.id);
  await second.rpc('session.selectModel', { sessionId: chat.id, provider: 'deepseek-official', model: MODELS.strong });
  await bare.turn('Still here.');

  expect(world.deepseek.requests.at(-1)?.text).toMatch(/Called.*Typed.*Picked/s);
  expect(conversation(await bare.childEvents())).toEqual(expect.arrayContaining(['Called', 'Typed']));
});

test('a damaged child log is left as it is, and the call still succeeds', async () => {
  const world = await worldForTest();
  await world.install('web', 'provider-live');
  await using web = await startWeb(world);
  const chat = await openChat(world, web);
  const session_id = sessionIdIn(await chat.turn(claudeCode({ task: script(world).task })));
  const [log = ''] = globSync(world.path('dsh/sessions/*/claude-mirror-*/session*.jsonl'));
  const damaged = readFileSync(log, 'utf8').replace('"type":"step/start"', '"type":"unheard/of"');
  writeFileSync(log, damaged);

  const result = await chat.turn(claudeCode({ task: script(world, 'Still here.').task, session_id }));
  await web[Symbol.asyncDispose]();

  expect(result).toMatch(/^Still here\./);
  expect(readFileSync(log, 'utf8')).toBe(damaged);
  expect((await web.process).stderr).toContain('dsh-claude: the child session of "A task" is incomplete');
});

test("a plugin that runs a delegation twice gets both runs in the child's turn", async () => {
  const world = await worldForTest();
  await world.install('headless', 'provider-live');
  world.write({
    'twice.mjs': `export const apply = (ctx) => void ctx.once('agent/created', () => void
      ctx.on('claude-code/delegate', ({ task }, next) => task.session.kind === 'resume' ? next().then(next) : next()));`,
  });

  const { results } = await headless(
    world,
    [
      claudeCode({ task: 'One' }),
      ({ toolResults }) => claudeCode({ task: 'Two', session_id: sessionIdIn(toolResults[0]) }),
    ],
    { patch: [{ insert: [{ id: 'twice', name: world.path('twice.mjs') }] }] },
  );

  expect(results[1]).toMatch(/^done/);
  const events = storedChildren(world)[0]?.events ?? [];
  expect(dataOf(events, 'assistant/message')).toMatchObject([
    { turn: 1, message: { content: [{ text: 'done' }] } },
    { turn: 2, message: { content: [{ text: 'done' }, { text: 'done' }] } },
  ]);
});

test('effort and asset-bridge leave a child alone, also when another plugin resumes it', async () => {
  const world = await worldForTest();
  await world.install('headless', 'provider-live', 'effort', 'asset-bridge', 'tool-pro');
  world.write({
    'home/.claude/agents/helper.md': '---\nname: helper\ndescription: Helps.\n---\nHelp.',
    // Reports the tools that the packages gave the root, the child and the child when resumed without our options.
    'probe.mjs': `
      export const inject = ['agents', 'tools'];
      export function apply(ctx) {
        const ours = (agent) => ['subagent_select', 'subagent_claude_code'].filter((name) => ctx.tools.get(name, agent) !== ctx.tools.get(name));
        const seen = [];
        ctx.on('agent/status', ({ agent, status }) => void (status === 'running' && seen.push({ id: agent.id, tools: ours(agent) })));
        ctx.tools.register({
          name: 'probe', description: 'Probes.', parameters: { type: 'object', properties: {} },
          output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
          async execute() {
            while (!seen[1] || ctx.agents.get(seen[1].id)) await new Promise((resolve) => setTimeout(resolve, 10));
            const { agent } = await ctx.agents.resume({ resumeSessionId: seen[1].id });
            return JSON.stringify([...seen.map(({ tools }) => tools), ours(agent)]);
          },
        });
      }`,
  });
  const { task, requests } = script(world);
  const patch = [
    { insert: [{ id: 'probe', name: world.path('probe.mjs') }] },
    { id: 'subagent-effort', config: { model: 'deepseek-v4-pro', reasoningEffort: 'max' } },
  ];

  const { results, stderr } = await headless(world, [claudeCode({ task }), callTool('probe', {})], { patch });

  expect(stderr).toBe('');
  expect(JSON.parse(results[1] ?? '')).toEqual([expect.arrayContaining(['subagent_claude_code']), [], []]);
  expect(requests[0]?.body.model).toMatch(/^claude-/);
  expect(dataOf(storedChildren(world)[0]?.events ?? [], 'user/message')).toMatchObject([{ source: { kind: 'user' } }]);
});
