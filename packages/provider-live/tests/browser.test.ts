import { callTool, openPage, type Page, skipBrowserTests, startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  claudeCode,
  held,
  heldCommand,
  PIXEL,
  queuedInCli,
  row,
  SPIED_CLI,
  sessionIdIn,
  storedChildren,
  worldForTest,
} from './driver.ts';

const PROMPT = 'Have Claude fix the rounding bug in the cart total.';
const TASK = 'cartTotal() in cart.js returns 0.30000000000000004 for 0.10 + 0.20. Fix it and check the fix.';
const SUM = 'prices.reduce((sum, price) => sum + price, 0)';
const CHECK = `node -p "require('./cart.js').cartTotal([0.1, 0.2])"`;

async function openChild(page: Page, name: RegExp): Promise<void> {
  await page.getByRole('button', { name: /subagent/ }).click();
  await page.getByRole('treeitem', { name }).click();
}

/** The parent's card beside the child, whose diff is unfolded. It ends on the child's page, as it began. */
async function drawPicture(page: Page, path: string): Promise<void> {
  const capture = async () => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(500);
    const image = await page.screenshot({ clip: { x: 290, y: 0, width: 800, height: 680 } });
    return `<img src="data:image/png;base64,${image.toString('base64')}">`;
  };
  await page.getByText('Edit', { exact: true }).click();
  const child = await capture();
  await page.getByRole('treeitem', { name: /Have Claude fix/ }).click();
  await page.getByText('1 file changed').waitFor();
  const parent = await capture();
  await page.getByRole('button', { name: 'Open child session' }).click();
  const sheet = await page
    .context()
    .browser()
    ?.newPage({ viewport: { width: 1601, height: 680 } });
  await sheet?.setContent(`<body style="margin: 0; display: flex; gap: 1px; background: #ccc">${parent}${child}`);
  await sheet?.screenshot({ path });
}

test.skipIf(skipBrowserTests)('the page shows a child grow while it runs, and whole after a reload', async () => {
  const world = await worldForTest();
  await world.install('web', 'provider-live');
  world.write({ 'workspace/cart.js': `exports.cartTotal = (prices) => ${SUM};\n`, 'workspace/cart.png': PIXEL });
  const file_path = 'cart.js';
  const answer = held('The total now adds whole cents, ', 'so 0.10 + 0.20 gives 0.3.');
  const end = Promise.withResolvers<void>();
  async function* text() {
    yield* answer.text;
    await end.promise;
    yield ' Nothing else changed.';
  }
  world.deepseek.on(PROMPT, claudeCode({ description: 'Fix cart rounding', task: TASK }), 'Claude fixed it.');
  world.anthropic.on(
    TASK,
    { thinking: 'This looks like floating-point addition.', ...callTool('Read', { file_path }) },
    {
      text: 'It sums prices as floats. I will sum cents instead.',
      ...callTool('Edit', {
        file_path,
        old_string: SUM,
        new_string: `${SUM.replace('+ price', '+ Math.round(price * 100)')} / 100`,
      }),
    },
    callTool('Bash', { command: CHECK, description: 'Check the total' }),
    { text: text() },
  );
  world.anthropic.on('Look at cart.png', callTool('Read', { file_path: world.path('workspace/cart.png') }), 'A dot.');
  await using web = await startWeb(world);
  await using browser = await openPage(web, world.workspace, { viewport: { width: 1100, height: 900 } });
  const { page } = browser;

  await page.locator('textarea').fill(PROMPT);
  await page.keyboard.press('Enter');
  await openChild(page, /Fix cart rounding.*running/);
  await page.getByText('The total now adds whole cents,', { exact: true }).waitFor();
  answer.release();
  await page.getByText('The total now adds whole cents, so 0.10 + 0.20 gives 0.3.', { exact: true }).waitFor();
  end.resolve();
  const { sessionId = '' } = await web.frame(({ event }) => JSON.stringify(event ?? '').includes('Claude fixed it.'));
  await page.reload();

  await page.getByText('so 0.10 + 0.20 gives 0.3. Nothing else changed.').waitFor();
  const shown = await page.locator('body').innerText();
  expect(shown).toMatch(
    /cartTotal\(\).*floating-point.*Read\s+cart\.js.*sum cents.*Edit\s+cart\.js.*Bash\s+Check the total/s,
  );
  // SCREENSHOT=docs/images/child.png renews the README's picture.
  const picture = process.env['SCREENSHOT'];
  if (picture) await drawPicture(page, picture);

  world.deepseek.on('And the picture?', ({ toolResults }) =>
    claudeCode({ task: 'Look at cart.png', session_id: sessionIdIn(toolResults[0]) }),
  );
  await web.prompt(sessionId, 'And the picture?');
  await page.getByText('A dot.').waitFor();
  await page.locator('img[src^="blob:"], img[src^="data:image/png"]').waitFor();

  await page.getByText('Trajectory').click();
  await page.getByText('0.3', { exact: true }).waitFor();
});

test.skipIf(skipBrowserTests)('a user corrects Claude on its page, stops it, restarts dsh and follows up', async () => {
  const world = await worldForTest();
  await world.install('web', 'provider-live');
  const options = { patch: [row({ command: SPIED_CLI })] };
  const [correction, followUp] = ['Use whole cents, not toFixed.', 'Go on, and tell me what you did.'];
  const [first, second] = [heldCommand(world), heldCommand(world)];
  world.deepseek.on(PROMPT, claudeCode({ description: 'Fix cart rounding', task: TASK }), 'Claude was stopped.');
  world.anthropic.on(TASK, first.step, { text: 'I will use cents.', ...second.step });
  world.anthropic.on(followUp, 'The total now adds whole cents.');
  const send = async (page: Page, text: string) => {
    await page.locator('textarea').fill(text);
    await page.keyboard.press('Enter');
  };

  {
    await using web = await startWeb(world, options);
    await using browser = await openPage(web, world.workspace);
    const { page } = browser;
    await send(page, PROMPT);
    await openChild(page, /Fix cart rounding.*running/);
    await page.getByText(/Claude Code answers, on claude-/).waitFor();
    await first.began();
    await send(page, correction);
    await queuedInCli(world, correction);
    first.release();
    await second.began();
    await page.getByText('I will use cents.').waitFor();
    await page.getByRole('button', { name: /^Stop/ }).click();
    await page.getByText('Stopped.', { exact: true }).waitFor();
    await web.frame(({ event }) => JSON.stringify(event?.data['reason']) === '{"kind":"completed"}');
  }

  await using web = await startWeb(world, options);
  await using browser = await openPage(web, world.workspace);
  const { page } = browser;
  await page.getByRole('treeitem', { name: /Have Claude fix/ }).click();
  // dsh loads a parent some time after its page opens, and a child that is opened before that has no input.
  const parentSessionId = storedChildren(world)[0]?.header['parentSession'];
  await expect.poll(() => web.rpc('subagent.list', { parentSessionId })).toMatchObject({ parentAvailable: true });
  await page.reload();
  await openChild(page, /Fix cart rounding/);
  await page.getByText('I will use cents.').waitFor();
  await send(page, followUp);
  await page.getByText('The total now adds whole cents.').waitFor();

  const messagesIn = (text: string) => text.match(/cartTotal\(\) in|Use whole cents|Go on, and tell/g);
  expect(world.anthropic.requests.map(({ text }) => messagesIn(text))).toEqual([
    ['cartTotal() in'],
    ['cartTotal() in', 'Use whole cents'],
    ['cartTotal() in', 'Use whole cents', 'Go on, and tell'],
  ]);
  const shown = await page.locator('body').innerText();
  expect(messagesIn(shown)).toEqual(['cartTotal() in', 'Use whole cents', 'Go on, and tell']);
  expect(shown).not.toContain('rejected');
});
