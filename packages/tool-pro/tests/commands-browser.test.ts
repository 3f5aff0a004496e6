import { createWorld, openPage, skipBrowserTests, startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { write } from './driver.ts';

test.skipIf(skipBrowserTests).for([
  ['/claude Fix the rounding bug', /Fixed the rounding\..*1 file changed.*cart\.js/s],
  ['/claude-review', /this is a review.*It looks right\./s],
  ['/claude-status', /0 running · 0 sessions/],
] as const)('%s shows its result as the first thing typed in a new session', async ([line, result]) => {
  await using world = await createWorld();
  await world.install('web', 'tool-pro', 'provider-live');
  world.anthropic.on('Fix the rounding bug', write('cart.js'), 'Fixed the rounding.');
  world.anthropic.on('Give a second opinion', 'It looks right.');
  world.deepseek.on('Thanks', 'You are welcome.');
  await using web = await startWeb(world);
  await using browser = await openPage(web, world.workspace);
  const { page } = browser;
  const type = async (text: string) => {
    await page.locator('textarea').fill(text);
    await page.keyboard.press('Enter');
  };

  await type(`${line} `);
  await page.getByText(result).click();
  expect(world.deepseek.requests).toEqual([]);

  await type('Thanks');
  await page.getByText('You are welcome.').waitFor();
  expect(world.deepseek.requests).toHaveLength(1);
});
