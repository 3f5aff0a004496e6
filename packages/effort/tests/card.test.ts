import { readFileSync } from 'node:fs';
import {
  createWorld,
  openPage,
  SCREEN,
  see,
  skipBrowserTests,
  startWeb,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { FLASH, playWeb, PRO, row, saveSettings, task } from './children.ts';

const ENGLISH = { settings: 'Settings', plugins: 'Plugins', title: 'Subagent model and reasoning effort' };
const CHINESE = { settings: '设置', plugins: '插件', title: '子智能体的模型与推理强度' };

describe.skipIf(skipBrowserTests)('the settings card', () => {
  let world: World;
  let web: Web;

  beforeAll(async () => {
    world = await createWorld();
    await world.install('web', 'effort');
    web = await startWeb(world, { patch: [row({ reasoningEffort: 'medium' })] });
  });
  beforeEach(() => saveSettings(web, {}));
  afterAll(async () => {
    await web[Symbol.asyncDispose]();
    await world[Symbol.asyncDispose]();
  });

  async function openCard(words: typeof ENGLISH, options: Parameters<typeof openPage>[2] = {}) {
    const browser = await openPage(web, world.workspace, { viewport: { width: 1200, height: 900 }, ...options });
    const { page } = browser;
    await page.getByRole('button', { name: words.settings, exact: true }).click();
    await page.getByRole('button', { name: words.plugins, exact: true }).click();
    await page.getByRole('button', { name: words.title }).press('Enter');
    const form = page.getByRole('form', { name: words.title });
    await form.getByRole('combobox').first().waitFor();
    return { ...browser, form, status: () => form.getByRole('status').textContent() };
  }

  /** Set SCREENSHOTS to a folder to keep the pictures, the README's among them. */
  async function screenshot({ page }: Awaited<ReturnType<typeof openCard>>, name: string): Promise<void> {
    const folder = process.env['SCREENSHOTS'];
    if (folder) await page.getByRole('dialog').screenshot({ path: `${folder}/${name}.png` });
  }

  async function nextChildRoutes(): Promise<string[]> {
    const child = task(world);
    await playWeb(world, web, [child.via('subagent')]);
    return child.routes();
  }

  test('a choice made by keyboard reaches the next child, and so does inherit', async () => {
    await using card = await openCard(ENGLISH);
    const { page, form, status } = card;

    for (const key of ['Tab', 'End', 'Tab', 'End', 'ArrowUp', 'ArrowUp', 'Tab', 'Tab', 'Enter'])
      await page.keyboard.press(key);
    await expect.poll(status).toContain('Saved');

    expect(await form.getByLabel('Reasoning effort').getByRole('option').allTextContents()).toEqual([
      'From the plugin config: Medium',
      'Inherit from the parent',
      'Off',
      'Low',
      'High',
      'Max',
    ]);
    expect(readFileSync(world.path('dsh/settings.yaml'), 'utf8')).toContain(`model: deepseek-official/${PRO}`);
    expect(await nextChildRoutes()).toEqual([`${PRO} low`]);
    await form.getByRole('status').click();
    await screenshot(card, 'card');

    await form.getByLabel('Model').selectOption('Inherit from the parent');
    await form.getByLabel('Reasoning effort').selectOption('Inherit from the parent');
    await form.getByRole('button', { name: 'Save' }).click();
    await expect.poll(status).toContain('Saved');
    expect(await nextChildRoutes()).toEqual([`${FLASH} high`]);
  });

  test('in the dark theme, a refused save is shown and keeps the edit for another try', async () => {
    await using card = await openCard(ENGLISH, { colorScheme: 'dark' });
    const { form, status } = card;
    const settings = readFileSync(world.path('dsh/settings.yaml'));
    world.write({ 'dsh/settings.yaml': 'half: [an edit' });

    await form.getByLabel('Reasoning effort').selectOption('Max');
    await form.getByRole('button', { name: 'Save' }).click();
    await expect.poll(status).toContain('dsh did not save this');
    await screenshot(card, 'dark-refused');
    world.write({ 'dsh/settings.yaml': settings });
    await form.getByRole('button', { name: 'Save' }).click();
    await expect.poll(status).toContain('Saved');

    expect(await nextChildRoutes()).toEqual([`${FLASH} max`]);
    const textColor = await form.getByLabel('Model').evaluate((select) => getComputedStyle(select).color);
    expect(Number(/\d+/.exec(textColor))).toBeGreaterThan(200);
  });

  test('in Chinese, it follows changes from elsewhere, explains values that do not fit, and discards edits', async () => {
    await using card = await openCard(CHINESE, { locale: 'zh-CN' });
    const { form, status } = card;
    const model = form.getByLabel('模型', { exact: true });
    await saveSettings(web, { model: 'retired' });
    await form.getByText('已配置的提供方中没有此模型').waitFor();

    await model.selectOption(`deepseek-official/${PRO}`);
    await form.getByText('此模型没有该档位，将使用“高”。').waitFor();
    await screenshot(card, 'chinese');
    await form.getByRole('button', { name: '放弃修改' }).click();
    expect(await model.inputValue()).toBe('retired');

    await model.selectOption('未设置');
    await form.getByRole('button', { name: '保存' }).click();
    await expect.poll(status).toContain('已保存');
    expect(readFileSync(world.path('dsh/settings.yaml'), 'utf8')).not.toContain('retired');
  });

  test('a save that another tab has overtaken says so, and can be repeated', async () => {
    await using card = await openCard(ENGLISH, SCREEN);
    const { page, form, status } = card;
    const overtake = () => saveSettings(web, { reasoningEffort: 'low' });
    await page.route('**/api/settings.mutate', (route) => overtake().then(() => route.continue()), { times: 1 });

    await form.getByLabel('Reasoning effort').selectOption('Max');
    await form.getByRole('button', { name: 'Save' }).click();

    await expect.poll(status).toContain('just changed elsewhere');
    await see(form.getByRole('status'));
    await screenshot(card, 'overtaken');
    expect(await nextChildRoutes()).toEqual([`${FLASH} low`]);
    await form.getByRole('button', { name: 'Save' }).click();
    await expect.poll(status).toContain('Saved');
    expect(await nextChildRoutes()).toEqual([`${FLASH} max`]);
  });

  test('without a model list, the model can be typed', async () => {
    await using card = await openCard(ENGLISH);
    const { page, form, status } = card;
    await page.route('**/api/llm.models', (route) => route.abort());
    await page.getByRole('button', { name: ENGLISH.title }).click({ clickCount: 2 });

    await form.getByRole('textbox', { name: 'Model' }).fill(PRO);
    await page.keyboard.press('Enter');
    await expect.poll(status).toContain('Saved');

    expect(await nextChildRoutes()).toEqual([`${PRO} high`]);
  });
});
