import type { Context } from '@deepseek-ai/cordis';
import z from '@deepseek-ai/schemastery';
import { configFaults } from '../messages/config.ts';
import { languageOf } from './language.ts';
import { attempt, whenMounted } from './seams.ts';
import { warn } from './tell-user.ts';

type Values = Readonly<Record<string, unknown>>;

interface Settings {
  register?(namespace: string, schema: unknown, options: { base: Values }): { get(): Values };
}

/**
 * Makes a row's `.volatile()` config fields editable in dsh's settings, and returns a reader of their values now.
 * Hosts from 0.1.7 update such fields in place; earlier ones keep a section of `settings.yaml`, named after the row.
 * The values are unchecked, since one that failed a schema at boot would silently hide the whole section.
 */
export function liveSettings(ctx: Context, rowId: string, fields: Record<string, { get(): unknown }>): () => Values {
  const present = (entries: [string, unknown][]) => Object.fromEntries(entries.filter(([, value]) => value != null));
  const configured = () => present(Object.entries(fields).map(([key, field]) => [key, field.get()]));
  let section: { get(): Values } | undefined;

  whenMounted<Settings>(ctx, 'settings', 'settings', (settings, scope) => {
    const schema = z.object(Object.fromEntries(Object.keys(fields).map((key) => [key, z.any()])));
    try {
      section = settings.register?.(rowId, schema, { base: configured() });
    } catch (error) {
      // The host names the section when it is the user's file that is at fault.
      if (!String(error).includes(`"${rowId}"`)) throw error;
      warn(configFaults.brokenSection(rowId, String(error))[languageOf(ctx)]);
    }
    scope.effect(() => () => void (section = undefined));
  });
  return () => ({ ...configured(), ...present(Object.entries(attempt(ctx, 'settings', () => section?.get()) ?? {})) });
}
