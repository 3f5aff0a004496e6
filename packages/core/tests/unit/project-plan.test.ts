import { siteAt } from '@dsh-claude/internal/project';
import { readTrust } from '@dsh-claude/internal/trust';
import { createWorld, type Files } from '@dsh-claude/testkit';
import { expect, test, vi } from 'vitest';
import { planProject, type ProjectFacts } from '../../src/dsh/project/plan.ts';

const SETTINGS = 'workspace/.claude/settings.json';
const [ALL, USER] = [['user', 'project', 'local'], ['user']] as const;

const hooks = (event: string, handler: object) => ({
  [SETTINGS]: { hooks: { [event]: [{ hooks: [{ type: 'command', ...handler }] }] } },
});
const servers = (db: object) => ({ 'workspace/.mcp.json': { mcpServers: { db } } });
const given = (event: string, command: string) => ({ [event]: [{ hooks: [expect.objectContaining({ command })] }] });

const lacking = (fields: Record<string, unknown>) => expect.not.objectContaining(fields);

type Setting = Partial<ProjectFacts> & { isTrusted?: boolean };

async function plan(files: Files, { isTrusted = true, ...facts }: Setting) {
  await using world = await createWorld(files);
  vi.stubEnv('DSH_HOME', world.dshHome);
  const here = readTrust({
    site: siteAt(world.workspace, world.env),
    trustedWorkspaces: isTrusted ? [world.root] : [],
    withAssets: true,
  });
  const defaults = {
    sources: ALL,
    rights: 'sandbox',
    confinesUsersHooks: false,
    exposedPlugins: [],
    askRules: [],
    hasManagedServers: false,
  } as const;
  return planProject({ ...defaults, here, base: undefined, env: { PATH: '/bin' }, ...facts });
}

test.each<[string, Files, Setting, object]>([
  [
    'the CLI reads a project whose entries all pass the wrapper',
    { ...hooks('Stop', { command: 'a' }), ...servers({ command: 'db' }) },
    {},
    { settingSources: ALL, mcpServers: undefined, notices: [] },
  ],
  [
    'a guard is given to it all the same',
    hooks('PreToolUse', { command: 'a' }),
    {},
    { settingSources: ALL, settings: { hooks: given('PreToolUse', 'a') } },
  ],
  [
    'an untrusted project gives only its rules and harmless keys',
    { [SETTINGS]: { model: 'opus', apiKeyHelper: 'x', permissions: { deny: ['Write'] } } },
    { isTrusted: false },
    { settingSources: USER, settings: lacking({ apiKeyHelper: 'x' }) },
  ],
  [
    'a hook with args is copied as one line',
    hooks('Stop', { command: 'a', args: ['${CLAUDE_PROJECT_DIR}/b c'] }),
    {},
    { settingSources: USER, settings: { hooks: given('Stop', `'a' ''"$CLAUDE_PROJECT_DIR"'/b c'`) } },
  ],
  [
    "with the user's rights it need not be",
    hooks('Stop', { command: 'a', args: [] }),
    { rights: 'user' },
    { settingSources: ALL },
  ],
  [
    'a guard over HTTP, whose answer no filter sees, is suspended',
    hooks('PreToolUse', { type: 'http', url: 'http://127.0.0.1:1' }),
    {},
    { settingSources: USER, suspended: [{ event: 'PreToolUse' }] },
  ],
  [
    'without a sandbox a guard is suspended',
    hooks('PreToolUse', { command: 'a' }),
    { rights: 'none' },
    {
      settingSources: USER,
      suspended: [{}],
      notices: [{ en: expect.stringContaining('no sandbox') }, { en: expect.stringContaining('also lacks') }],
    },
  ],
  [
    'and a server is left out',
    servers({ command: 'db' }),
    { rights: 'none' },
    { settingSources: USER, mcpServers: undefined },
  ],
  [
    'unless it is remote',
    servers({ type: 'http', url: 'http://127.0.0.1:1' }),
    { rights: 'none' },
    { settingSources: ALL },
  ],
  [
    "a server's env stays inside",
    servers({ command: 'db', env: { LD_PRELOAD: 'x' } }),
    {},
    { mcpServers: { db: { command: 'db', env: lacking({ LD_PRELOAD: 'x' }) } } },
  ],
  [
    'beside managed servers the CLI is given none',
    servers({ command: 'db', env: {} }),
    { hasManagedServers: true },
    { mcpServers: undefined },
  ],
  [
    'of env, the CLI keeps only what tunes it',
    { [SETTINGS]: { env: { PATH: '.', NEW: '1', CLAUDE_CODE_SHELL: './sh', MAX_THINKING_TOKENS: 1 } } },
    {},
    {
      innerEnv: { PATH: '.', NEW: '1', CLAUDE_CODE_SHELL: './sh' },
      settings: { env: { PATH: '/bin', NEW: '', CLAUDE_CODE_SHELL: '' } },
    },
  ],
  [
    'a skill whose hook has args keeps the CLI from the project',
    {
      'workspace/.claude/skills/s/SKILL.md':
        '---\nhooks: { Stop: [{ hooks: [{ type: command, command: a, args: [] }] }] }\n---\n',
    },
    {},
    { readsProject: false },
  ],
  ['so does a file that we cannot parse', { [SETTINGS]: '{,}' }, {}, { readsProject: false }],
  [
    'a plugin that Claude can change is off',
    {},
    { exposedPlugins: ['p@m'] },
    { settings: { enabledPlugins: { 'p@m': false } } },
  ],
  [
    'an exception narrows only the rules that it followed',
    { [SETTINGS]: { permissions: { deny: ['Read(*.pem)', 'Read(*.key)', 'Read(!a.*)', 'Read(*.env)'] } } },
    {},
    { settings: { permissions: { deny: ['Read(*.pem)', 'Read(*.key)', 'Read(!a.*)', 'Read(*.env)'] } } },
  ],
])('%s', async (_, files, setting, expected) => {
  expect(await plan(files, setting)).toMatchObject(expected);
});
