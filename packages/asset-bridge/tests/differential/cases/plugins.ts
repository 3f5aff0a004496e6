import { join } from 'node:path';
import type { Files } from '@dsh-claude/testkit';
import { markdown } from '../../fixtures.ts';
import { below, command, installedPlugin, on, SETTINGS } from '../../guards/settings.ts';
import { block, type Cases, delegate, touch, useSkill } from '../case.ts';
import { STDIO_SERVER } from './servers.ts';

export const MANIFEST = '.claude-plugin/plugin.json';

/** The home of a user who has the plugin `p@m`. */
export const withPlugin = (files: Files, settings: object = {}): Files => ({
  ...installedPlugin('{HOME}', { hooks: {} }),
  '.claude/plugins/known_marketplaces.json': {
    m: {
      source: { source: 'directory', path: '{HOME}/.claude/plugins/p' },
      installLocation: '{HOME}/.claude/plugins/p',
      lastUpdated: '2026-01-01T00:00:00.000Z',
    },
  },
  '.claude/plugins/p/.claude-plugin/marketplace.json': {
    name: 'm',
    owner: { name: 'Test' },
    plugins: [{ name: 'p', source: './' }],
  },
  ...below('.claude/plugins/p', { [MANIFEST]: { name: 'p' }, ...files }),
  [SETTINGS]: { enabledPlugins: { 'p@m': true }, ...settings },
});

export const option = (more: object = {}) => ({
  type: 'string',
  title: 'An option',
  description: 'An option',
  ...more,
});
const OPTIONS = { name: 'p', userConfig: { team: option(), tone: option({ default: 'PLAIN' }) } };
const chosen = (team: string) => ({ pluginConfigs: { 'p@m': { options: { team } } } });

export const AMONG_SKILLS = below('.claude/skills/x', {
  [MANIFEST]: { name: 'x' },
  'hooks/hooks.json': on('PreToolUse', 'Bash', block('MK_WHY')),
  'commands/c.md': markdown({ description: 'A command' }, 'MK_COMMAND'),
  'skills/s/SKILL.md': markdown({ description: 'A skill' }, 'MK_SKILL'),
});

export const PLUGINS: Cases = {
  'userConfig in a server, a hook, a skill and an agent': {
    home: withPlugin(
      {
        [MANIFEST]: OPTIONS,
        '.mcp.json': { db: { ...STDIO_SERVER, env: { ANSWER: 'MK_SERVER_${user_config.team}' } } },
        'hooks/hooks.json': on(
          'SessionStart',
          '',
          'echo MK_ENV_${CLAUDE_PLUGIN_OPTION_TEAM}_$CLAUDE_PLUGIN_OPTION_TONE',
          command('echo', { args: ['MK_ARGS_${user_config.team}'] }),
        ),
        'skills/s/SKILL.md': markdown({ description: 'A skill' }, 'MK_SKILL_${user_config.team}_${user_config.tone}'),
        'agents/a.md': markdown({ name: 'a', description: 'Helps' }, 'MK_AGENT_${user_config.team}'),
      },
      chosen('RED'),
    ),
    // A project has no say in them.
    settings: chosen('BLUE'),
    acts: [useSkill('p:s'), ['mcp__plugin_p_db__ask', {}], delegate('p:a')],
    expected: { markers: ['MK_AGENT_RED', 'MK_ARGS_RED', 'MK_ENV_RED_', 'MK_SERVER_RED', 'MK_SKILL_RED_PLAIN'] },
  },
  'a sensitive option reaches a server, and no model': {
    home: withPlugin(
      {
        [MANIFEST]: { name: 'p', userConfig: { team: option({ sensitive: true }) } },
        '.mcp.json': { db: { ...STDIO_SERVER, env: { ANSWER: 'MK_SERVER_${user_config.team}' } } },
        'skills/s/SKILL.md': markdown({ description: 'A skill' }, 'MK_SKILL_${user_config.team}'),
        'agents/a.md': markdown({ name: 'a', description: 'Helps' }, 'MK_AGENT_${user_config.team}'),
      },
      chosen('RED'),
    ),
    acts: [useSkill('p:s'), ['mcp__plugin_p_db__ask', {}], delegate('p:a')],
    expected: { markers: ['MK_AGENT_', 'MK_SERVER_RED', 'MK_SKILL_'] },
  },
  'userConfig in a command line': {
    home: withPlugin(
      { [MANIFEST]: OPTIONS, 'hooks/hooks.json': on('SessionStart', '', 'touch a.made; echo ${user_config.team}') },
      chosen('RED'),
    ),
    expected: { made: [] },
    named: 'CLAUDE_PLUGIN_OPTION_',
  },
  "the plugin's folder in an agent": {
    home: withPlugin({ 'agents/a.md': markdown({ name: 'a', description: 'Helps' }, '<<${CLAUDE_PLUGIN_ROOT}>>') }),
    acts: [delegate('p:a')],
    look: ({ requests }) => requests.at(-1)?.text.includes(`${join('plugins', 'p')}>>`),
    expected: { seen: true },
  },
  "a plugin among the user's skills": {
    home: AMONG_SKILLS,
    acts: [touch('a'), useSkill('x:c'), useSkill('x:s')],
    expected: { made: [], markers: ['MK_COMMAND', 'MK_SKILL', 'MK_WHY'] },
  },
  'the same, switched off': {
    home: { ...AMONG_SKILLS, [SETTINGS]: { enabledPlugins: { 'x@skills-dir': false } } },
    acts: [touch('a'), useSkill('x:c')],
    expected: { made: ['a'], markers: [] },
  },
};
