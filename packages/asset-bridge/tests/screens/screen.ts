import { join } from 'node:path';
import { createWorld, type Files, openPage, startWeb, type World } from '@dsh-claude/testkit';

const WAIT_MS = 30_000;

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

/** Whether `wanted` is drawn inside the window somewhere, with nothing that cuts it off or lies over it. Runs in the page. */
function isOnScreen(wanted: string): boolean {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [start, holder] = [node.textContent?.indexOf(wanted) ?? -1, node.parentElement];
    if (start < 0) continue;
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, start + wanted.length);
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 1);
    const isHit = ({ left, right, top, height }: DOMRect) =>
      [left + 1, right - 1].every((x) => document.elementFromPoint(x, top + height / 2) === holder);
    if (boxes.length > 0 && boxes.every(isHit)) return true;
  }
  return false;
}

/** dsh and a page on it, as a person has them. Set SCREENSHOTS to a folder to get a picture at each `shot`. */
export async function openScreen(world: World, { language, colorScheme }: Look, { trusted = true } = {}) {
  const config = { trustedWorkspaces: trusted ? [world.workspace] : [] };
  const web = await startWeb(world, { patch: [{ id: 'claude-asset-bridge', config }] });
  const ui = await openPage(web, world.workspace, {
    viewport: { width: 1280, height: 800 },
    locale: language === 'zh' ? 'zh-CN' : 'en-US',
    colorScheme,
  });
  const { page } = ui;
  const box = page.locator('textarea:enabled:not([readonly])').last();
  const shows = (text: string) => page.evaluate(isOnScreen, text);

  async function type(text: string): Promise<void> {
    await box.click();
    await box.fill(text);
  }

  return {
    web,
    page,
    box,
    shows,
    type,
    async send(text: string): Promise<void> {
      await type(text);
      await box.press('Enter');
    },
    /** Those of `texts` that do not come on screen. */
    async missing(...texts: string[]): Promise<string[]> {
      const wait = (text: string) => page.waitForFunction(isOnScreen, text, { timeout: WAIT_MS, polling: 50 });
      const waits = await Promise.allSettled(texts.map(wait));
      return texts.filter((_, index) => waits[index]?.status === 'rejected');
    },
    unfold: (topic: string) => page.getByText(topic, { exact: true }).last().click(),
    async shot(name: string): Promise<void> {
      const folder = process.env['SCREENSHOTS'];
      if (folder) await page.screenshot({ path: join(folder, `${name}-${language}.png`) });
    },
    async [Symbol.asyncDispose]() {
      await ui[Symbol.asyncDispose]();
      await web[Symbol.asyncDispose]();
    },
  };
}

export type Screen = Awaited<ReturnType<typeof openScreen>>;
