import { approvalMessages } from '../../messages/approvals.ts';
import { type PageContext, registerLocale } from '../host.ts';
import { reportLanguage } from '../page-language.ts';
import styles from './card.css';
import { CommandRow } from './command-row.tsx';
import { Server } from './server.ts';
import { ToolRow } from './tool-row.tsx';

const COMMANDS = ['claude', 'claude-review'];

const ALLOW_OPTIONS = Object.values(approvalMessages.allowOnce).map((label) => `[aria-label='${label}']`);

/** In dsh's question form, what Claude wants to write would push the answers to our approval out of sight. */
const FORM_STYLES = `[data-question-scroll]:has(${ALLOW_OPTIONS.join()}) pre { max-height: 130px; overflow-y: auto; }`;

function addStyles(): () => void {
  const element = Object.assign(document.createElement('style'), { textContent: styles + FORM_STYLES });
  document.head.append(element);
  return () => element.remove();
}

/**
 * Draws the delegations of all packages. dsh refuses two rows of one name and `priority`, so each package has its own.
 * Where a slot is missing, or dsh's process does not answer, dsh's generic rows remain.
 */
export function mountCards(ctx: PageContext, priority: number): void {
  const server = new Server(ctx);
  const shared = { priority, locale: registerLocale(ctx), inject: () => ({ server }) };
  const fill = (name: string, keys: readonly string[], component: unknown) => {
    for (const key of keys) ctx.slots.inject(name, () => ctx.slots.register({ name, key, ...shared }, component));
  };
  ctx.effect(addStyles);
  reportLanguage(ctx);
  server
    .ask('tools', {})
    .then((tools) => {
      fill('tool.call.toolview', tools, ToolRow);
      fill('conversation.chat.commandview', COMMANDS, CommandRow);
    })
    .catch((error: unknown) => console.warn(`${PACKAGE_NAME}: delegations have no card.`, error));
}
