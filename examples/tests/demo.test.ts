import { join } from 'node:path';
import { createWorld, openUrl, repoRoot, skipBrowserTests } from '@dsh-claude/testkit';
import { execaNode } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { scriptModels } from '../demo/script.ts';

const demo = join(repoRoot, 'examples/demo/demo.ts');
const STORY = [
  /FAIL: median/,
  /Claude: Edit \S*median\.js/,
  /\[files changed: median\.js \(\+2 -1\)\]/,
  /pass: median\(10/,
  /median\(\[7\]\) is 7\./,
  /git says: [^]*README\.md/,
  /The rule Read\(secrets\.txt\)/,
  /claude --resume/,
];
const story = new RegExp(STORY.map(({ source }) => source).join('[^]*'));

test('the demo says that it is scripted, and shows a task, a follow-up, a worktree, a rule and the status', async () => {
  const { stdout } = await execaNode(demo, { nodeOptions: [] });

  expect(stdout).toContain('scripted');
  expect(stdout).toMatch(story);
});

test.skipIf(skipBrowserTests)('--web keeps dsh open, with the cards, until it is interrupted', async () => {
  const running = execaNode(demo, ['--web'], { nodeOptions: [] });
  onTestFinished(() => void running.kill('SIGINT'));
  let printed = '';
  running.stdout.on('data', (chunk: Buffer) => (printed += chunk));
  await expect.poll(() => printed, { timeout: 100_000 }).toContain('Ctrl+C');

  await using browser = await openUrl(/ at (http\S+)/.exec(printed)?.[1] ?? '');
  await browser.page.getByText('The tour').click();
  await browser.page.getByText('Open child session').first().waitFor();

  running.kill('SIGINT');
  expect((await running).exitCode).toBe(0);
});

test("--live takes the keys, the endpoints and the CLI from the caller's environment", async () => {
  await using caller = await createWorld();
  scriptModels(caller);

  const { stdout } = await execaNode(demo, ['--live'], { nodeOptions: [], env: caller.env });

  expect(stdout).toMatch(story);
  expect(caller.anthropic.requests).toHaveLength(9);
});
