import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { loadModels } from '../src/client/host.ts';

// The modules that the page supplies on every dsh from 0.1.0-rc.8 to 0.2.3, and whose exports have not changed.
const SUPPLIED = ['react', 'react/jsx-runtime'];

const bundle = readFileSync(new URL('../dist/client.cjs', import.meta.url), 'utf8');

interface Plugin {
  inject: string[];
  apply(ctx: object): void;
}

/** Loads the bundle as the page does, with none of Node's globals. */
function load(): { id: string; plugin: Plugin } {
  const register = vi.fn<(entry: { id: string; factory(require: (name: string) => object): Plugin }) => void>();
  runInNewContext(bundle, { window: { __ModuleLoader__: { load: register } } });
  const entry = register.mock.lastCall?.[0];
  if (!entry) throw new Error('The bundle did not register itself.');
  const plugin = entry.factory((name) => {
    if (!SUPPLIED.includes(name)) throw new Error(`The page has no module "${name}".`);
    return {};
  });
  return { id: entry.id, plugin };
}

test('the bundle requires only what every host supplies, at load or later', () => {
  const uses = bundle.replace('factory(require)', '').match(/\b(require\b(\([^)]*\))?|import\s*\()/g);

  expect(new Set(uses)).toEqual(new Set(SUPPLIED.map((name) => `require("${name}")`)));
  expect(load().id).toBe('@dsh-claude/effort');
});

const form = {};
const sections = {
  settingsScope: { bind: ({ namespace }: { namespace: string }) => namespace === 'subagent-effort' && form },
};
const rows = { configForms: { get: (rowId: string) => rowId === 'subagent-effort' && form } };

test.each([
  { host: '0.1.5', services: sections, slot: 'settings.plugin.item', key: 'subagent-effort' },
  { host: '0.1.6', services: sections, slot: 'plugins.bundle.config', key: '@dsh-claude/effort' },
  { host: '0.2.x', services: rows, slot: 'plugins.bundle.config', key: '@dsh-claude/effort' },
])('on dsh $host the card fills $slot', ({ services, slot, key }) => {
  const filled: object[] = [];
  const slots = {
    inject: (name: string, fill: () => void) => name === slot && fill(),
    register: (entry: { inject(): object }) => filled.push({ ...entry, props: entry.inject() }),
  };
  const provided: Record<string, object> = {
    slots,
    locale: { register() {} },
    connection: {},
    remote: {},
    ...services,
  };
  const run = (names: string[], start: (ctx: object) => void, inherited: object = {}): void => {
    if (!names.every((name) => name in provided)) return;
    const injected = { ...inherited, ...Object.fromEntries(names.map((name) => [name, provided[name]])) };
    start({
      ...injected,
      effect: (body: () => void) => body(),
      inject: (more: string[], next: typeof start) => run(more, next, injected),
    });
  };
  const { plugin } = load();

  run(plugin.inject, (ctx) => plugin.apply(ctx));

  expect(filled).toMatchObject([{ name: slot, key, props: { form } }]);
});

test('from dsh 0.1.2 the models come from the session remote', async () => {
  const groups = [{ id: 'acme', name: 'Acme', models: [{ id: 'small', name: 'Small' }] }];
  const services: Record<string, object> = {
    connection: {},
    'remote.session': { modelCatalog: async () => ({ ok: true, value: { groups } }) },
  };

  expect(await loadModels({ get: (name) => services[name] })).toEqual([
    { provider: 'acme', providerName: 'Acme', id: 'small', name: 'Small' },
  ]);
});
