import {
  createWorld,
  type Files,
  isShown,
  keepScreenshot,
  missingOn,
  openPage,
  SCREEN,
  startWeb,
  type World,
} from '@dsh-claude/testkit';

export const LOOKS = [
  { language: 'en', colorScheme: 'light' },
  { language: 'zh', colorScheme: 'dark' },
] as const;

export type Look = (typeof LOOKS)[number];

export async function worldFor({ language }: Look, files: Files): Promise<World> {
  const world = await createWorld({
    'workspace/.git/HEAD': 'ref: refs/heads/main\n',
    'dsh/settings.yaml': `locale:\n  preference: ${language}\n`,
    ...files,
  });
  await world.install('web', 'asset-bridge');
  return world;
}

/** dsh and a page on it, as a person has them. */
export async function openScreen(world: World, { language, colorScheme }: Look, { trusted = true } = {}) {
  const config = { trustedWorkspaces: trusted ? [world.workspace] : [] };
  const web = await startWeb(world, { patch: [{ id: 'claude-asset-bridge', config }] });
  const ui = await openPage(web, world.workspace, {
    ...SCREEN,
    locale: language === 'zh' ? 'zh-CN' : 'en-US',
    colorScheme,
  });
  const { page } = ui;
  const box = page.locator('textarea:enabled:not([readonly])').last();

  async function type(text: string): Promise<void> {
    await box.click();
    await box.fill(text);
  }

  return {
    web,
    page,
    box,
    shows: (text: string) => isShown(page, text),
    type,
    async send(text: string): Promise<void> {
      await type(text);
      await box.press('Enter');
    },
    missing: (...texts: string[]) => missingOn(page, ...texts),
    unfold: (topic: string) => page.getByText(topic, { exact: true }).last().click(),
    shot: (name: string) => keepScreenshot(page, `${name}-${language}`),
    async [Symbol.asyncDispose]() {
      await ui[Symbol.asyncDispose]();
      await web[Symbol.asyncDispose]();
    },
  };
}

export type Screen = Awaited<ReturnType<typeof openScreen>>;
