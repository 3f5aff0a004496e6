import {
  allowedRoutes,
  callTool,
  CODE_PRESET,
  createWorld,
  HOSTS,
  runHeadless,
  startWeb,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { childIdIn, FLASH, playHeadless, playWeb, PRO, row, saveSettings, task } from './children.ts';

const REFUSED = { error: { status: 400, type: 'invalid_request_error', message: 'the prompt is not allowed' } };

const ECHOING_PROVIDER = `
export const inject = ['subagents'];
export function apply(ctx) {
  const start = async ({ agentOptions }) => {
    const output = [{ type: 'text', text: JSON.stringify(agentOptions) }];
    return { id: 'echo-1', result: Promise.resolve({ output, stopReason: 'completed' }), async dispose() {} };
  };
  ctx.subagents.registerProvider({ name: 'echo', capabilities: {}, inheritsParentContext: false, start });
}`;

describe('with the default config', () => {
  let world: World;
  let web: Web;

  beforeAll(async () => {
    world = await createWorld();
    await world.install('web', 'effort');
    const acme = {
      api: 'openai-completions',
      baseURL: world.deepseek.url,
      apiKeyEnv: 'DEEPSEEK_API_KEY',
      compat: { supportsReasoningEffort: true },
      models: [
        { id: 'plain' },
        { id: 'lab/thinker', reasoningEfforts: { off: null, medium: 'medium', xhigh: 'xhigh' } },
      ],
    };
    web = await startWeb(world, { patch: [{ id: 'llm-pi-ai', config: { providers: { acme } } }] });
  });
  beforeEach(() => saveSettings(web, {}));
  afterAll(async () => {
    await web[Symbol.asyncDispose]();
    await world[Symbol.asyncDispose]();
  });

  async function select(args: object, child = task(world)) {
    const parent = await playWeb(world, web, [child.via('subagent_select', args)]);
    return { routes: child.routes(), result: parent.at(-1)?.toolResults.at(-1), tools: parent[0]?.body.tools };
  }

  test("returns the child's answer alone when the choice was met", async () => {
    expect(await select({ model: PRO, reasoningEffort: 'low' })).toMatchObject({
      routes: [`${PRO} low`],
      result: 'the answer',
    });
  });

  test('takes blank arguments as unset', async () => {
    expect(await select({ model: '', reasoningEffort: ' ' })).toMatchObject({
      routes: [`${FLASH} high`],
      result: 'the answer',
    });
  });

  test.each([
    [{ reasoningEffort: 'medium' }, `${FLASH} high`, 'has no "medium" reasoning effort, so the subagent uses "high"'],
    [{ model: 'lab/thinker', reasoningEffort: 'low' }, 'lab/thinker medium', 'uses "medium"'],
    [{ model: 'acme/lab/thinker', reasoningEffort: 'high' }, 'lab/thinker xhigh', 'uses "xhigh"'],
    [{ model: 'acme/plain', reasoningEffort: 'max' }, 'plain off', 'plain has no reasoning levels'],
  ])('maps %j to a level that the model has, and says so', async (args, route, note) => {
    expect(await select(args)).toMatchObject({ routes: [route], result: expect.stringContaining(note) });
  });

  test.each([
    [
      { model: 'sonnet' },
      `Unknown model "sonnet". Use one of: acme/lab/thinker, acme/plain, deepseek-official/${FLASH}, deepseek-official/${PRO}.`,
    ],
    [
      { reasoningEffort: 'xhigh' },
      `Unknown reasoningEffort "xhigh" for ${FLASH}. Use one of: off, low, medium, high, max.`,
    ],
    [{ reasoning_effort: 'low' }, 'Unknown argument "reasoning_effort"'],
  ])('refuses %j before a child starts', async (args, message) => {
    expect(await select(args)).toMatchObject({ routes: [], result: expect.stringContaining(message) });
  });

  test("a workflow may use another provider, and its unknown model is refused like the tool's", async () => {
    const [elsewhere, unknown] = [task(world), task(world)];
    const script = [
      elsewhere.viaWorkflow({ provider: 'acme', model: 'lab/thinker' }),
      unknown.viaWorkflow({ model: 'sonnet' }),
    ];
    const parent = await playWeb(world, web, script);

    expect([elsewhere.routes(), unknown.routes()]).toEqual([['lab/thinker xhigh'], []]);
    expect(parent.at(-1)?.toolResults.at(-1)).toContain('Unknown model "sonnet". Use one of: acme/');
  });

  test('wrong defaults neither fail a child nor turn its reasoning off', async () => {
    await saveSettings(web, { model: 'retired', reasoningEffort: 3 });
    const { routes, result } = await select({});

    expect(routes).toEqual([`${FLASH} high`]);
    expect(result).toMatch(/^the answer.*Unknown model "retired".*Unknown reasoningEffort "3"/s);
  });

  test('the unset field follows a parent that has switched its model', async () => {
    await saveSettings(web, { reasoningEffort: 'low' });
    const sessionId = await web.createSession();
    const switchTo = (model: string) =>
      web.rpc('session.selectModel', { sessionId, provider: 'deepseek-official', model });
    const child = task(world);
    await switchTo(PRO);
    await playWeb(world, web, [child.via('subagent')], sessionId);
    // A switch also becomes the default of new sessions.
    await switchTo(FLASH);

    expect(child.routes()).toEqual([`${PRO} low`]);
  });

  test('the tool definitions do not change with the settings', async () => {
    const before = await select({});
    await saveSettings(web, { model: PRO, reasoningEffort: 'max' });
    const after = await select({});

    expect(after.routes).toEqual([`${PRO} max`]);
    expect(after.tools).toEqual(before.tools);
  });

  test('a failure reaches the parent with its reason and the unfinished answer', async () => {
    expect((await select({}, task(world, REFUSED))).result).toMatch(/The subagent failed: .*the prompt is not allowed/);
    expect((await select({}, task(world, { text: 'half of it', stopReason: 'length' }))).result).toMatch(
      /ran out of output tokens.*half of it/s,
    );
  });

  test("runs in the background by default, and gives the reason for a follow-up's failure too", async () => {
    const child = task(world, REFUSED);
    const followUp = task(world, { error: { ...REFUSED.error, message: 'nor is this one' } });
    const sessionId = await web.createSession();
    const parent = await playWeb(
      world,
      web,
      [child.via('subagent_select', { run_in_background: undefined })],
      sessionId,
    );
    await expect
      .poll(() => parent.at(-1)?.text)
      .toMatch(/failed: .*the prompt is not allowed.*failed before it finished/s);

    const again = task(
      world,
      callTool('send_message', { subagent_id: childIdIn(parent.at(-1)), message: followUp.prompt }),
    );
    await web.prompt(sessionId, again.prompt);
    await expect.poll(() => again.requests.at(-1)?.text).toMatch(/failed: .*nor is this one/);
  });

  test('cancelling the parent cancels the child that it waits for', async () => {
    const child = task(world, () => new Promise(() => undefined));
    const sessionId = await web.createSession();
    const ended = web.prompt(sessionId, task(world, child.via('subagent_select')).prompt);
    await child.started();
    await web.rpc('session.cancel', { sessionId });
    await ended;

    const childId = child.requests[0]?.headers['x-deepseek-harness-session-id'];
    const eventsOf = (id: unknown) => web.frames.flatMap((frame) => (frame.sessionId === id && frame.event) || []);
    expect(eventsOf(childId).map(({ type }) => type)).toContain('step/end');
    expect(JSON.stringify(eventsOf(sessionId).find(({ type }) => type === 'tool/result'))).toContain('was cancelled');
  });

  test('a code-mode script gets the value of the stock tool, with the notes', async () => {
    const child = task(world);
    const args = { description: 'A task', prompt: child.prompt, reasoningEffort: 'medium', run_in_background: false };
    const code = `const { kind, output, notes } = await tools.subagent_select(${JSON.stringify(args)});
      return [kind, output[0].text, notes.length].join('|');`;
    const sessionId = await web.createSession({ agentPreset: CODE_PRESET });

    const parent = await playWeb(world, web, [callTool('run_code', { code, description: 'Delegate' })], sessionId);

    expect(parent.at(-1)?.toolResults.at(-1)).toContain('foreground|the answer|1');
  });

  test('children nest three deep and no further', async () => {
    const fourth = task(world);
    const third = task(world, fourth.via('subagent_select'));
    await select({}, task(world, task(world, third.via('subagent_select')).via('subagent_select')));

    expect(fourth.routes()).toEqual([]);
    expect(third.requests.at(-1)?.toolResults.at(-1)).toContain('depth 4 exceeds maxDepth 3');
  });
});

test('provider, toolName, enableRunInBackground and maxDepth shape the tool', async () => {
  await using world = await createWorld();
  await world.install('web', 'effort');
  const config = { provider: 'fork', toolName: 'branch', enableRunInBackground: false, maxDepth: 1 };
  await using web = await startWeb(world, { patch: [row(config)] });
  const child = task(world, task(world).via('branch'), 'the answer');
  const sessionId = await web.createSession();
  await playWeb(world, web, ['said in an earlier turn'], sessionId);

  const script = [
    task(world).via('branch', { run_in_background: true }),
    child.via('branch', { run_in_background: undefined, reasoningEffort: 'low' }),
  ];
  const parent = await playWeb(world, web, script, sessionId);

  expect(JSON.stringify(parent[0]?.body.tools?.find((tool) => tool.function.name === 'branch'))).not.toContain(
    'background',
  );
  expect(parent.at(-1)?.toolResults).toEqual([expect.stringContaining('Background runs are turned off'), 'the answer']);
  expect(child.routes()).toEqual([`${FLASH} low`, `${FLASH} low`]);
  expect(child.requests.at(-1)?.text).toMatch(/said in an earlier turn.*exceeds maxDepth 1/s);
});

test("after a restart, a follow-up's failure still comes with its reason", async () => {
  await using world = await createWorld();
  await world.install('web', 'effort');
  let [sessionId, childId] = ['', ''];
  {
    await using web = await startWeb(world);
    sessionId = await web.createSession();
    const parent = await playWeb(
      world,
      web,
      [task(world).via('subagent_select', { run_in_background: true })],
      sessionId,
    );
    await expect.poll(() => parent.at(-1)?.text).toMatch(/Background subagent \S+ finished/);
    childId = childIdIn(parent.at(-1));
  }
  await using web = await startWeb(world);
  const again = task(world, callTool('send_message', { subagent_id: childId, message: task(world, REFUSED).prompt }));

  await web.prompt(sessionId, again.prompt);

  await expect.poll(() => again.requests.at(-1)?.text).toContain('failed before it finished');
  expect(again.requests.at(-1)?.text).toMatch(/failed: .*the prompt is not allowed/);
});

test('an edit of the profile applies without a restart, and the settings still outrank it', async () => {
  await using world = await createWorld();
  await world.install('web', 'effort');
  await using web = await startWeb(world);
  await saveSettings(web, { reasoningEffort: 'low' });
  const nextChildRoutes = async () => {
    const child = task(world);
    await playWeb(world, web, [child.via('subagent')]);
    return child.routes();
  };

  world.save('dsh/profiles/web/cordis.patch.yml', [row({ model: PRO, reasoningEffort: 'max' })]);

  await expect.poll(nextChildRoutes).toEqual([`${PRO} low`]);
});

describe('on headless', () => {
  test("a replaced stock tool obeys a child's tool filter, and outlives the stock row", async () => {
    await using world = await createWorld();
    await world.install('headless', 'effort');
    const [reader, child] = [task(world), task(world)];
    const config = { provider: 'spawn', toolName: 'reader', toolFilter: { deny: ['subagent'] } };

    await playHeadless(
      world,
      [reader.via('reader'), child.via('subagent', { model: PRO })],
      [
        row({ toolName: 'subagent' }),
        { id: 'tool-subagent', disabled: true },
        { insert: [{ id: 'reader', name: '@deepseek-ai/dsh-tool-subagent', config }] },
      ],
    );

    expect(reader.requests[0]?.toolNames).not.toContain('subagent');
    expect(child.routes()).toEqual([`${PRO} high`]);
  });

  test('an empty toolName leaves only the defaults, whose faults are printed once', async () => {
    const settings = '\uFEFFsubagent-effort:\r\n  model: retired\r\n  reasoningEffort:\r\n  effort: max\r\n';
    await using world = await createWorld({ 'dsh/settings.yaml': settings });
    await world.install('headless', 'effort');
    const child = task(world);

    const script = [child.via('subagent'), child.via('subagent')];
    const { requests, stderr } = await playHeadless(world, script, [row({ toolName: '', reasoningEffort: 'low' })]);

    expect(requests[0]?.toolNames).not.toContain('subagent_select');
    expect(child.routes()).toEqual([`${FLASH} low`, `${FLASH} low`]);
    expect(stderr.match(/Unknown model "retired"|unknown setting "effort"/g)).toHaveLength(2);
  });

  test("a wrong default is printed in the user's language, and told to the model in English", async () => {
    await using world = await createWorld({ 'dsh/settings.yaml': { 'subagent-effort': { model: 'retired' } } });
    await world.install('headless', 'effort');
    const { prompt, requests } = task(world, task(world).via('subagent_select'));

    const { stderr } = await runHeadless(world, prompt, { env: { LANG: 'zh_CN.UTF-8' } });

    expect(stderr).toContain('未使用默认模型，已改用父会话的模型。未知的模型 "retired"');
    expect(requests.at(-1)?.toolResults[0]).toContain('Unknown model "retired"');
  });

  // A real 0.2 has the service that this test stands in for.
  test.runIf(HOSTS.length > 1)(
    'a call chooses among the models that the user allows, where the host has such a list',
    async () => {
      await using world = await createWorld();
      await world.install('headless', 'effort');
      const child = task(world);
      const choose = (routes: Parameters<typeof allowedRoutes>[0]) =>
        playHeadless(world, [child.via('subagent_select', { model: PRO })], [allowedRoutes(routes)]);

      const { requests } = await choose(undefined);
      await choose([{ provider: 'deepseek-official', model: PRO }]);

      expect(requests[1]?.toolResults[0]).toMatch(/^Error: .*allow/);
      expect(child.routes()).toEqual([`${PRO} high`]);
    },
  );

  test('an external child gets no default, and its own model names pass unchecked', async () => {
    await using world = await createWorld({ 'outside/provider.mjs': ECHOING_PROVIDER });
    await world.install('headless', 'effort');
    const config = {
      provider: 'echo',
      toolName: 'echo',
      maxDepth: 'provider-managed',
      agentOptions: { model: 'sonnet' },
    };
    const rows = [
      { id: 'echo', name: world.path('outside/provider.mjs') },
      { id: 'echo-tool', name: '@deepseek-ai/dsh-tool-subagent', config },
    ];

    const patch = [row({ model: PRO, reasoningEffort: 'low' }), { insert: rows }];
    const { requests } = await playHeadless(world, [task(world).via('echo')], patch);

    expect(requests.at(-1)?.toolResults).toEqual(['{"model":"sonnet"}']);
  });

  test('a provider that is not in-process, and a malformed settings section, name their remedy', async () => {
    await using world = await createWorld({ 'dsh/settings.yaml': 'subagent-effort: low\n' });
    await world.install('headless', 'effort');

    const { requests, stderr } = await playHeadless(
      world,
      [task(world).via('subagent_select')],
      [row({ provider: 'deepseek-official' })],
    );

    expect(requests.at(-1)?.toolResults[0]).toContain('set "provider" on the subagent-effort row to spawn or fork');
    expect(stderr).toContain('the "subagent-effort" section of settings.yaml is ignored');
  });

  test('an unknown config key is an error that names the right one', async () => {
    await using world = await createWorld();
    await world.install('headless', 'effort');

    const { stderr } = await runHeadless(world, 'hello', { patch: [row({ effort: 'low' })] });

    expect(stderr).toContain('unknown config key "effort". Did you mean "reasoningEffort"?');
  });
});
