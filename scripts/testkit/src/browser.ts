import type { BrowserContextOptions, Page } from 'playwright-core';
import which from 'which';
import type { Web } from './web.ts';

const chromiumPath = process.env['CHROMIUM'] ?? which.sync('chromium', { nothrow: true });

/** For `test.skipIf`. On CI a missing browser fails the test instead. */
export const skipBrowserTests = !chromiumPath && !process.env['CI'];

/** Opens dsh's web UI in Chromium, with the first-visit notice dismissed. */
export async function openUrl(
  url: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page } & AsyncDisposable> {
  if (!chromiumPath) throw new Error('No browser: install chromium, or set CHROMIUM to its path.');
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1200, height: 800 }, ...options });
  page.setDefaultTimeout(60_000);
  const notice = page.getByRole('button', { name: /^(Continue|继续)$/ });
  await page.addLocatorHandler(notice, () => notice.click());
  await page.goto(url);
  return { page, [Symbol.asyncDispose]: () => browser.close() };
}

/** The same, with `workspace` added. */
export async function openPage(
  web: Web,
  workspace: string,
  options?: BrowserContextOptions,
): ReturnType<typeof openUrl> {
  await web.rpc('workspace.create', { path: workspace });
  return openUrl(web.url, options);
}
