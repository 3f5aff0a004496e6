import { Context } from '@deepseek-ai/cordis';
import { beforeEach, expect, test, vi } from 'vitest';
import { loadImage } from '../../src/host/images.ts';
import { listModels } from '../../src/host/models.ts';
import { attempt, demand, lostFeatures, rootOf } from '../../src/host/seams.ts';
import { registerTool } from '../../src/host/tool-registry.ts';

const printed = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
beforeEach(() => void printed.mockClear());

const throwing = (error: Error) => () => {
  throw error;
};

async function pluginOn(root: Context) {
  let ctx = root;
  const fiber = await root.plugin((own: Context) => void (ctx = own));
  return { ctx, fiber };
}

test('an image that the host cannot read fails its task, is told once, and shows in the doctor', async () => {
  const ctx = new Context();
  ctx.provide('attachments', { saveImage() {}, readImage: throwing(new Error('it is broken')) } as never);

  await expect(loadImage(ctx, {})).rejects.toThrow('The feature "images" does not work with this dsh (it is broken)');
  await expect(loadImage(ctx, {})).rejects.toThrow('"images"');

  expect(printed).toHaveBeenCalledOnce();
  expect(lostFeatures(ctx)).toContainEqual({
    feature: 'images',
    text: { en: expect.stringContaining('(it is broken)'), zh: expect.stringMatching(/图片.*it is broken/) },
  });
});

test("a loss is told in dsh's language, and thrown in English for the model", () => {
  const ctx = new Context();
  ctx.provide('settings', { get: () => ({ preference: 'zh' }) } as never);

  expect(() => demand(ctx, 'jobs', throwing(new Error('gone')))).toThrow('The feature "jobs" does not work');
  expect(printed).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('“后台任务”功能在此 dsh 上不可用（gone）'));
});

test('a refusal by the host is no loss', () => {
  const refusal = Object.assign(new Error('Too deep.'), { code: 'DEPTH' });

  expect(() => demand(new Context(), 'subagents', throwing(refusal))).toThrow(refusal);
  expect(printed).not.toHaveBeenCalled();
});

test('nor is a cancelled call, a name that is taken, or a provider that is offline', async () => {
  const ctx = new Context();
  const taken = new Error('tool "ask" is already registered');
  ctx.provide('tools', { register: throwing(taken) } as never);
  ctx.provide('llm', { listModels: () => Promise.reject(new TypeError('fetch failed')) } as never);

  expect(() => demand(ctx, 'shell', throwing(new Error('aborted')), { signal: AbortSignal.abort() })).toThrow(
    /^aborted$/,
  );
  expect(() => registerTool(ctx, { name: 'ask' } as never)).toThrow(taken);
  expect(await listModels(ctx, 'acme')).toEqual([]);
  expect(printed).not.toHaveBeenCalled();
});

test('nor is a service that goes while dsh ends', async () => {
  const { ctx, fiber } = await pluginOn(new Context());
  await fiber.dispose();

  attempt(ctx, 'sandbox', throwing(new Error('it has no sandbox service')));

  expect(printed).not.toHaveBeenCalled();
});

test('the root is found from a nested plugin', async () => {
  const root = new Context();
  const { ctx } = await pluginOn((await pluginOn(root.isolate('tools'))).ctx);

  expect(rootOf(ctx) === root).toBe(true);
});
