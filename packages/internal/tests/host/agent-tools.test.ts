import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { expect, test } from 'vitest';
import { forEachAgent, HiddenTools } from '../../src/host/index.ts';
import { FakeHost } from './fake-host.ts';

test.each([
  ['attached to it', (ctx: Context) => forEachAgent(ctx, () => () => {})],
  ['hid its tools', (ctx: Context, agent: Agent) => new HiddenTools(ctx, agent, () => true)],
])('an agent holds on to nothing of an ended plugin that %s', async (_, attach) => {
  const host = new FakeHost('0.1.5');
  const { agent } = await host.createAgent();
  const plugin = await host.ctx.plugin({
    inject: ['agents'],
    apply: (ctx: Context) => {
      attach(ctx, agent);
    },
  });
  expect(agent.ctx.fiber.getEffects()).toHaveLength(1);

  await plugin.dispose();

  expect(agent.ctx.fiber.getEffects()).toEqual([]);
});
