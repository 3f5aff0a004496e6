import { once } from 'node:events';
import { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { describe, expect, test, vi } from 'vitest';
import { MIRROR_ID_PREFIX } from '../../src/host/agents.ts';
import {
  acceptsImages,
  confine,
  forEachAgent,
  isPlanning,
  isSourceOf,
  type JobSpec,
  lostFeatures,
  messageSource,
  observeSteps,
  presetOf,
  requestApproval,
  sandboxPolicyOf,
  startJob,
  storeImage,
  workingDirectoryOf,
} from '../../src/host/index.ts';
import { verbatim } from '../../src/messages/text.ts';
import { FakeHost, VERSIONS } from './fake-host.ts';

const approve = (ctx: Context, agent: Agent) =>
  requestApproval(ctx, {
    agent,
    toolName: 'Bash',
    asker: verbatim('Claude Code'),
    question: verbatim('Run?'),
    target: 'ls',
    excerpts: [],
    signal: new AbortController().signal,
  });

describe.each(VERSIONS)('on dsh %s', (version) => {
  async function setUp() {
    const host = new FakeHost(version);
    return { host, ctx: host.ctx, ...(await host.createAgent()) };
  }

  async function job(work: JobSpec['work'], options = {}) {
    const { host, ctx, agent } = await setUp();
    return host.readJob(startJob(ctx, { kind: 'claude', label: 'A task', owner: agent, work }), options);
  }

  test('an agent has the preset that it joined, and none on a host without presets', async () => {
    const { host, ctx, agent } = await setUp();
    const { agent: bare } = await host.createAgent();
    expect(presetOf(ctx, agent)).toBeUndefined();

    host.mountPresets(new Map([[agent, 'ptc']]));

    expect([presetOf(ctx, agent), presetOf(ctx, bare)]).toEqual(['ptc', undefined]);
  });

  test('a job shows its progress, then its answer once', async () => {
    const shown = await job(async (write) => {
      write('progress');
      return { answer: 'answer', detail: 'receipt' };
    });

    expect(shown).toEqual({ status: 'completed', detail: 'receipt', text: 'progress\nanswer' });
  });

  test('a job that throws has failed, unless it was killed', async () => {
    const untilKilled: JobSpec['work'] = (_, signal) =>
      once(signal, 'abort').then(() => Promise.reject(new Error('cut')));

    expect(await job(() => Promise.reject(new Error('cause\nmore')))).toEqual({
      status: 'failed',
      detail: 'cause',
      text: 'cause\nmore',
    });
    expect(await job(untilKilled, { kill: true })).toMatchObject({ status: 'killed', text: 'cut' });
  });

  test('a message source is one that the log accepts, and is recognised again', async () => {
    const { host, agent } = await setUp();
    const source = messageSource(agent.session, 'ours', { form: 'notice' });

    expect(() => host.assertSource(source)).not.toThrow();
    expect([isSourceOf(source, 'ours'), isSourceOf(source, 'theirs')]).toEqual([true, false]);
  });

  test('the working directory follows a session that can move', async () => {
    const { host, ctx, agent } = await setUp();
    host.movedTo.set(agent.id, '/elsewhere');

    expect(workingDirectoryOf(ctx, agent.session)).toBe(host.isV2 ? '/elsewhere' : '/project');
  });

  test('every agent but a mirror is set up, until it or the plugin ends', async () => {
    const { host, ctx, agent: earlier } = await setUp();
    const attached = new Set<Agent>();
    const apply = (own: Context) =>
      forEachAgent(own, (agent) => {
        attached.add(agent);
        return () => attached.delete(agent);
      });
    const plugin = await ctx.plugin({ inject: ['agents'], apply });
    const later = await host.createAgent();
    await host.createAgent({ id: `${MIRROR_ID_PREFIX}1` });

    expect([...attached].map(({ id }) => id)).toEqual([earlier.id, later.agent.id]);
    await later.dispose();
    expect([...attached].map(({ id }) => id)).toEqual([earlier.id]);
    await plugin.dispose();
    expect(attached.size).toBe(0);
  });

  test("a fault in setting an agent up is reported, and does not fail the agent's creation", async () => {
    const host = new FakeHost(version);
    using stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    forEachAgent(host.ctx, () => {
      throw new Error('broken');
    });

    await host.createAgent();

    expect(stderr).toHaveBeenCalledWith(expect.stringContaining('broken'));
  });

  test("commands are wrapped in the host's sandbox, if that is usable", async () => {
    const { host, ctx, agent } = await setUp();
    const policy = sandboxPolicyOf(ctx, agent.session);

    expect(await confine(ctx, ['ls'], policy)).toEqual(['runner', 'workspace-write', '--', 'ls']);
    host.sandboxIsUsable = false;
    expect(await confine(ctx, ['ls'], policy)).toBeUndefined();
  });

  test('the folders that the host grants are part of the policy', async () => {
    const { host, ctx, agent } = await setUp();

    expect(sandboxPolicyOf(ctx, agent.session).additionalWritableRoots).toEqual(host.isV2 ? ['/granted'] : undefined);
  });

  test('plan mode binds subagents, but not a fork', async () => {
    const { host, ctx, agent } = await setUp();
    const child = await host.createAgent({ header: { origin: 'subagent', parentSession: agent.id } });
    const fork = await host.createAgent({ header: { parentSession: agent.id } });
    const planning = () => [agent, child.agent, fork.agent].map((each) => isPlanning(ctx, each));

    expect(planning()).toEqual([false, false, false]);
    host.planning.add(agent.id);
    expect(planning()).toEqual([true, true, false]);
  });

  test.each([
    ['allowed-once', 'allowed'],
    ['rejected', 'rejected'],
    ['unavailable', 'nobody'],
  ])('in a turn, the answer %s in the panel means %s', async (answer, approval) => {
    const { host, ctx, agent } = await setUp();
    host.openTurns.add(agent.id);
    host.panelAnswer = answer;

    expect(await approve(ctx, agent)).toBe(approval);
    expect(host.askedIn).toEqual(['panel']);
  });

  test('an approval that outlives its turn moves to the question form', async () => {
    const { host, ctx, agent } = await setUp();
    host.openTurns.add(agent.id);
    const approval = approve(ctx, agent);
    await ctx.serial('agent/turn-stopping', { agent } as never);

    expect(await approval).toBe('allowed');
    expect(host.askedIn).toEqual(['panel', 'form']);
  });

  test('between turns the form decides, which a subagent cannot use', async () => {
    const { host, ctx, agent } = await setUp();
    const child = await host.createAgent({ header: { origin: 'subagent' } });
    host.formAnswer = 'Reject';

    expect([await approve(ctx, agent), await approve(ctx, child.agent)]).toEqual(['rejected', 'nobody']);
  });

  test("under the profile's policy `never`, nobody is asked between turns either", async () => {
    const { host, ctx, agent } = await setUp();
    host.approvalConfig.policy = 'never';

    expect(await approve(ctx, agent)).toBe('nobody');
    expect(host.askedIn).toEqual([]);
  });

  test("a tool's name is seen in the stream's frames, and the step's end in the log", async () => {
    const { ctx, agent } = await setUp();
    const observer = { onToolNamed: vi.fn(), onStepEnd: vi.fn() };
    observeSteps(ctx, observer);
    const emit = ctx.emit.bind(ctx) as (name: string, ...args: unknown[]) => void;
    const delta = { type: 'tool-call-delta', index: 0, id: 'call-1', argumentsDelta: '' };
    const frames = [
      { type: 'start', turn: 1, step: 1 },
      { type: 'chunk', index: 0, chunk: { type: 'text-delta', index: 0, text: 'I will delegate.' } },
      { type: 'chunk', index: 1, chunk: { ...delta, name: 'claude_code' } },
      { type: 'chunk', index: 2, chunk: delta },
      { type: 'end', index: 3, outcome: { kind: 'abandoned' } },
    ];

    for (const frame of frames) emit('agent/assistant-stream', { agent, frame });
    emit('session/event', agent.session, { type: 'step/end', data: { turn: 1, step: 1 } });

    expect(observer.onToolNamed.mock.calls.map(([{ id }, ...rest]) => [id, ...rest])).toEqual([
      [agent.id, 'claude_code', 'call-1'],
    ]);
    expect(observer.onStepEnd.mock.calls).toEqual([[agent.id]]);
  });

  test('images go only to a model that declares them, by the whole reference', async () => {
    const { host, ctx } = await setUp();
    const accepts = async (model: string) => acceptsImages(ctx, (await host.createAgent({ model })).agent);

    expect([await accepts('vision'), await accepts('text-only'), await accepts('unlisted')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(await storeImage(ctx, { mediaType: 'image/png', data: btoa('12345') }, 'shot')).toEqual({
      name: 'shot',
      mediaType: 'image/webp',
      bytes: 5,
      originalDimensions: { width: 9, height: 9 },
    });
  });

  test('a feature is lost if the host lacks a member that it needs, and not otherwise', async () => {
    const { ctx } = await setUp();
    const lost = lostFeatures(ctx);

    expect(lost).toContainEqual({
      feature: 'images',
      text: expect.objectContaining({ en: expect.stringContaining('(it has no attachments.readImage)') }),
    });
    expect(lost.map(({ feature }) => feature)).not.toContain('jobs');
  });
});

test('a host with none of the services gives the narrowest access, and nobody to ask', async () => {
  const { agent } = await new FakeHost('0.2.2').createAgent();
  const ctx = new Context();
  const policy = sandboxPolicyOf(ctx, agent.session);

  expect(policy).toEqual({ mode: 'read-only', workspaceRoot: '/project' });
  expect(await confine(ctx, ['ls'], policy)).toBeUndefined();
  expect(await approve(ctx, agent)).toBe('nobody');
});
