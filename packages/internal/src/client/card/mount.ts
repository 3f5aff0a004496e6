import { type PageContext, registerLocale } from '../host.ts';
import styles from './card.css';
import { CommandRow } from './command-row.tsx';
import { Server } from './server.ts';
import { ToolRow } from './tool-row.tsx';

const COMMANDS = ['claude', 'claude-review'];

function addStyles(): () => void {
  const element = Object.assign(document.createElement('style'), { textContent: styles });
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
  server
    .ask('tools', {})
    .then((tools) => {
      fill('tool.call.toolview', tools, ToolRow);
      fill('conversation.chat.commandview', COMMANDS, CommandRow);
    })
    .catch((error: unknown) => console.warn(`${PACKAGE_NAME}: delegations have no card.`, error));
}
