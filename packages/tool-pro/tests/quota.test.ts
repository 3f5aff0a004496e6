import { startWeb, subscriberEnv, subscriptionHeaders, subscriptionLogin } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { Chat, webWorld } from './driver.ts';

test("/claude-status shows the quota that a subscription's last run was told", async () => {
  const world = await webWorld('tool-pro');
  world.write(subscriptionLogin);
  const resetsAt = Math.floor(Date.now() / 1000) + 3600;
  const headers = subscriptionHeaders({ status: 'allowed_warning', window: 'five_hour', resetsAt, used: 0.96 });
  world.anthropic.on('A task', { text: 'Done.', headers });
  await using web = await startWeb(world, { env: { ...subscriberEnv(world), TZ: 'Asia/Shanghai' } });
  const chat = await Chat.open(world, web);

  await chat.errand('/claude A task');
  const { text } = await chat.command('/claude-status');

  expect(text).toMatch(
    /Quota: 96% of the five-hour limit is used · it resets \w+ \d+.*\d\d:\d\d GMT\+8 · as of \d+ s ago/,
  );
  expect(text).toContain('at API prices, on a subscription');
});
