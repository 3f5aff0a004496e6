// For tests of what a person sees. Text can be in the page, and still be cut off, covered or scrolled away.
/// <reference lib="dom" />
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

export type { Page };

/** A small laptop's. */
export const SCREEN = { viewport: { width: 1280, height: 800 } };

const PATIENCE_MS = 30_000;

/** The card of the delegation with this label. */
export const cardOf = (page: Page, label: string): Locator =>
  page.locator('.dsh-claude', { has: page.getByRole('region', { name: label }) });

/** Runs in the page. Whether both corners of the element's text are on top, at the place where they are laid out. */
function isInView(element: Element): boolean {
  const range = document.createRange();
  range.selectNodeContents(element);
  const boxes = Array.from(range.getClientRects()).filter(({ width, height }) => width > 0 && height > 0);
  const [first, last] = [boxes[0], boxes.at(-1)];
  const isOnTop = (x: number, y: number) => element.contains(document.elementsFromPoint(x, y)[0] ?? null);
  if (!first || !last) return false;
  return isOnTop(first.left + 3, first.top + 4) && isOnTop(last.right - 3, last.bottom - 4);
}

/** Waits until all of each locator's text is on the screen, without any scrolling. */
export async function see(...locators: Locator[]): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (const locator of locators) {
    while (!(await locator.evaluate(isInView, undefined, { timeout: PATIENCE_MS }))) {
      if (Date.now() > deadline) {
        await keepScreenshot(locator.page(), 'not-in-view');
        throw new Error(`${String(locator)} is in the page, but not all of it is in view.`);
      }
      await sleep(100);
    }
  }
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
    const boxes = Array.from(range.getClientRects()).filter(({ width }) => width > 1);
    const isHit = ({ left, right, top, height }: DOMRect) =>
      [left + 1, right - 1].every((x) => document.elementFromPoint(x, top + height / 2) === holder);
    if (boxes.length > 0 && boxes.every(isHit)) return true;
  }
  return false;
}

export const isShown = (page: Page, text: string): Promise<boolean> => page.evaluate(isOnScreen, text);

/** Those of `texts` that do not come on screen. Each may be a part of a line that is cut off further on. */
export async function missingOn(page: Page, ...texts: string[]): Promise<string[]> {
  const wait = (text: string) => page.waitForFunction(isOnScreen, text, { timeout: PATIENCE_MS, polling: 50 });
  const waits = await Promise.allSettled(texts.map(wait));
  return texts.filter((_, index) => waits[index]?.status === 'rejected');
}

export async function typeMessage(page: Page, text: string): Promise<void> {
  await page.locator('textarea').fill(text);
  await page.keyboard.press('Enter');
}

/** Set SCREENSHOTS to a folder to keep the pictures. */
export async function keepScreenshot(page: Page, name: string): Promise<void> {
  const folder = process.env['SCREENSHOTS'];
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
}
