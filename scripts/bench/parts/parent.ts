import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Web, World } from '@dsh-claude/testkit';

export interface Call {
  readonly tool: string;
  readonly input: object;
  /** How long the parent model takes to write the call's arguments. */
  readonly writingMs?: number;
  /** How many such calls the step has. */
  readonly times?: number;
  /** What the result must look like for the sample to count. */
  readonly expected?: RegExp;
}

/** Has the parent make a call, and returns the time from the end of that call to the parent's next request. */
export async function callMs(world: World, web: Web, sessionId: string, call: Call): Promise<number> {
  const { tool, input, writingMs = 0, times = 1, expected = /^done/ } = call;
  const marker = randomUUID();
  let writtenAt = 0;
  const writing = async () => {
    if (writingMs > 0) await sleep(writingMs);
    writtenAt = performance.now();
  };
  const calls = Array.from({ length: times }, () => ({ name: tool, input }));
  const requests = world.deepseek.on(marker, { calls, writing });
  await web.prompt(sessionId, marker);
  // A request without tools asks for the session's title.
  const next = requests.filter(({ toolNames }) => toolNames.length > 0)[1];
  const wrong = next?.toolResults.slice(-times).find((result) => !expected.test(result));
  if (!next || wrong !== undefined) throw new Error(`${tool} failed: ${wrong?.slice(0, 500)}`);
  return next.receivedAt - writtenAt;
}
