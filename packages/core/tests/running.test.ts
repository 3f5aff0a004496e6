import { callTool } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import type { Delegator } from '../src/dsh/delegator.ts';
import { Journal } from '../src/dsh/journal.ts';
import { RunningDelegation } from '../src/dsh/running.ts';
import type { Task } from '../src/dsh/task.ts';
import { allowAll, setUp } from './setup.ts';

const begin = (signal = new AbortController().signal) =>
  new RunningDelegation({ session: { kind: 'new' }, signal } as Task, {} as Delegator, new Journal());

const ENDED = { ok: false, error: { category: 'ended' } };

test('a message waits for the first run', async () => {
  const { claude, api } = await setUp();
  const requests = api.on('go', callTool('Bash', { command: 'true' }));
  const running = begin();

  const delivery = running.send('ALPHA');
  const run = claude.run({ prompt: 'go', ...allowAll });
  running.attach(run);
  await run.result;

  expect(await delivery).toEqual({ ok: true });
  expect(requests.at(-1)?.text.match(/ALPHA/g)).toHaveLength(1);
});

test('a message that one run has missed goes to the next, unless it was for that run alone', async () => {
  const { claude, api } = await setUp();
  const running = begin();
  const first = claude.run({ prompt: 'first' });
  running.attach(first);
  await first.result;

  const [patient, impatient] = [running.send('ALPHA'), running.sendToRun('BRAVO')];
  expect(await impatient).toMatchObject(ENDED);
  const second = claude.run({ prompt: 'second' });
  running.attach(second);
  await second.result;

  expect(await patient).toEqual({ ok: true });
  expect(api.requests.at(-1)?.text.match(/ALPHA|BRAVO/g)).toEqual(['ALPHA']);
});

test('a message is refused once the delegation is over', async () => {
  const running = begin();
  const early = running.send('ALPHA');

  running.end();

  expect(await early).toMatchObject(ENDED);
  expect(await running.send('BRAVO')).toMatchObject(ENDED);
});

test("stop aborts the task's signal, and not the caller's", () => {
  const caller = new AbortController();
  const running = begin(caller.signal);

  running.stop();

  expect(running.task.signal.aborted).toBe(true);
  expect(caller.signal.aborted).toBe(false);
});
