// Each case is a row of docs/differences.md, under the row's name.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { markdown } from '../../fixtures.ts';
import { command, group, on, RECORD, saySpecific } from '../../guards/settings.ts';
import { block, type Case, delegate, type Observation, read, sh, touch, useSkill, write } from '../case.ts';
import { agent, strengthOf } from './agents.ts';
import { changingSettings } from './hooks.ts';
import { AMONG_SKILLS, MANIFEST, option, withPlugin } from './plugins.ts';
import { serving, STDIO_SERVER } from './servers.ts';
import { quoted, skill } from './skills.ts';

/** `inDsh` is what dsh does instead. All else must still be the same. */
export const KNOWN_DIFFERENCES: Readonly<Record<string, Case & { inDsh: Partial<Observation> }>> = {
  Access: {
    home: { '.claude/elsewhere.txt': 'MK_OUTSIDE' },
    settings: { permissions: { allow: ['Read(./src/**)'] } },
    acts: [read('{HOME}/.claude/elsewhere.txt')],
    expected: { markers: [] },
    inDsh: { markers: ['MK_OUTSIDE'] },
    named: 'allow rules',
  },
  'A rule stops more': {
    settings: { permissions: { deny: ['Bash(touch a*)', 'Bash(echo "x")', 'Read(build/)', 'Skill(dep*)'] } },
    files: { build: 'MK_FILE', ...skill({}, 'MK_SKILL', 'deploy') },
    acts: [sh('sh -c "touch a.made"'), sh("touch b.made; echo 'x'"), read('build'), useSkill('deploy')],
    expected: { made: ['a', 'b'], markers: ['MK_FILE', 'MK_SKILL'] },
    inDsh: { made: [], markers: [] },
  },
  'The first write': {
    files: { '.claude/rules/made.md': markdown({ paths: '*.made' }, 'MK_RULE') },
    acts: [write('a.made')],
    expected: { made: ['a'], markers: ['MK_RULE'] },
    inDsh: { made: [] },
  },
  'Other settings': {
    settings: { language: 'MK_LANGUAGE' },
    expected: { markers: ['MK_LANGUAGE'] },
    inDsh: { markers: [] },
    named: 'language',
  },
  'Built-in output styles': {
    settings: { outputStyle: 'Explanatory' },
    look: ({ requests }) => requests[0]?.text.includes('Insight'),
    expected: { seen: true },
    inDsh: { seen: false },
    named: '"Explanatory"',
  },
  '`/name` within a prompt': {
    files: skill({}, 'MK_BODY'),
    prompt: 'please /s',
    expected: { markers: [] },
    inDsh: { markers: ['MK_BODY'] },
  },
  '`!` in arguments': {
    files: skill({}, '<<$0>>'),
    acts: [useSkill('s', '!important')],
    look: quoted,
    expected: { seen: ['\\!important'] },
    inDsh: { seen: ['!important'] },
  },
  'Long descriptions': {
    files: skill({ description: `${'word '.repeat(120)}MK_END` }, 'Body'),
    expected: { markers: ['MK_END'] },
    inDsh: { markers: [] },
    named: 'description cut',
  },
  "A skill's `model` and `effort`": {
    files: skill({ model: 'opus' }, 'Body'),
    settings: { model: 'haiku' },
    prompt: '/s',
    look: ({ requests }) => requests.map(strengthOf),
    expected: { seen: ['strong'] },
    inDsh: { seen: ['fast'] },
    named: 'not enforced: model',
  },
  '`isolation: worktree`': {
    files: agent({ isolation: 'worktree' }),
    isCommitted: true,
    acts: [delegate('helper')],
    childActs: [sh('echo MK_$((1))')],
    expected: { markers: ['MK_1', 'MK_PROMPT'] },
    inDsh: { markers: ['MK_PROMPT'] },
    named: 'by absolute paths',
  },
  "An agent's `mcpServers` and `background`": {
    files: agent({ mcpServers: [{ db: STDIO_SERVER }] }),
    acts: [delegate('helper')],
    childActs: [['mcp__db__ask', {}]],
    expected: { markers: ['MK_ANSWER', 'MK_PROMPT'] },
    inDsh: { markers: ['MK_PROMPT'] },
    named: 'not enforced: mcpServers',
  },
  "An agent's `memory`": {
    files: agent({ memory: 'project', tools: 'Grep' }),
    acts: [delegate('helper')],
    childActs: [write('a.made')],
    expected: { made: ['a'] },
    inDsh: { made: [] },
    named: 'cannot add to it',
  },
  '`permissionMode: dontAsk`': {
    files: agent({ permissionMode: 'dontAsk' }),
    home: { '.claude/elsewhere.txt': 'MK_OUTSIDE' },
    acts: [delegate('helper')],
    childActs: [read('{HOME}/.claude/elsewhere.txt')],
    expected: { markers: ['MK_PROMPT'] },
    inDsh: { markers: ['MK_OUTSIDE', 'MK_PROMPT'] },
    named: 'not enforced: permissionMode',
  },
  '`updatedInput`': {
    settings: on('PreToolUse', 'Bash', saySpecific('PreToolUse', { updatedInput: { command: 'touch b.made' } })),
    acts: [touch('a')],
    expected: { made: ['b'] },
    inDsh: { made: [] },
  },
  "A project's hook that allows": {
    settings: {
      permissions: { ask: ['Bash'] },
      ...on('PermissionRequest', '', saySpecific('PermissionRequest', { decision: { behavior: 'allow' } })),
    },
    acts: [touch('a')],
    expected: { made: ['a'] },
    inDsh: { made: [] },
  },
  "A hook's input": {
    settings: on('Stop', '', RECORD),
    look: ({ root }) => readFileSync(join(root, 'hooks.log'), 'utf8').includes('"background_tasks"'),
    expected: { seen: true },
    inDsh: { seen: false },
  },
  "A hook's directory": {
    settings: on('Stop', '', 'touch here.made'),
    files: { 'sub/a': '' },
    acts: [sh('cd sub')],
    expected: { made: [] },
    inDsh: { made: ['here'] },
  },
  "A hook's environment": {
    settings: on('Stop', '', 'touch ${DEEPSEEK_API_KEY:+key}.made'),
    expected: { made: ['key'] },
    inDsh: { made: [''] },
  },
  'A bad hook entry': {
    settings: { hooks: { PreToolUse: [command('true', {}), group('Bash', block('MK_WHY'))] } },
    acts: [touch('a')],
    expected: { made: ['a'] },
    inDsh: { made: [], markers: ['MK_WHY'] },
    named: 'must stand inside',
  },
  ConfigChange: {
    settings: on('ConfigChange', '', block('MK_WHY')),
    files: changingSettings({ permissions: { deny: ['Bash(touch *)'] } }),
    acts: [sh('sh change.sh'), touch('a')],
    expected: { made: ['a'] },
    inDsh: { made: [] },
    named: 'cannot hold a change back',
  },
  'Other hook events': {
    settings: on('PostToolBatch', '', 'touch a.made'),
    acts: [sh('true')],
    expected: { made: ['a'] },
    inDsh: { made: [] },
    named: 'PostToolBatch',
  },
  'Other hook types': {
    settings: on('PreToolUse', 'Bash', { type: 'mcp_tool', server: 'db', tool: 'ask' }),
    files: serving({ ...STDIO_SERVER, env: { ANSWER: '{"decision":"block","reason":"MK_WHY"}' } }),
    acts: [touch('a')],
    expected: { made: [], markers: ['MK_WHY'] },
    inDsh: { made: ['a'], markers: [] },
    named: '"mcp_tool"',
  },
  'MCP prompts and resources': {
    files: serving(STDIO_SERVER),
    prompt: '/mcp__db__greet',
    expected: { markers: ['MK_GREETING'] },
    inDsh: { markers: [] },
    named: 'not its prompts',
  },
  "A plugin's other parts": {
    home: withPlugin({ 'bin/plugin-tool': '#!/bin/sh\ntouch a.made\n' }),
    acts: [sh('plugin-tool')],
    expected: { made: ['a'] },
    inDsh: { made: [] },
    named: 'not bridged: bin',
  },
  "A plugin's secrets": {
    home: {
      ...withPlugin({
        [MANIFEST]: { name: 'p', userConfig: { token: option({ sensitive: true }) } },
        'hooks/hooks.json': on('SessionStart', '', command('touch', { args: ['${user_config.token}.made'] })),
      }),
      '.claude/.credentials.json': { pluginSecrets: { 'p@m': { token: 'dummy' } } },
    },
    expected: { made: ['dummy'] },
    inDsh: { made: [] },
    named: 'option token has no value',
  },
  "A plugin among a project's skills": {
    files: AMONG_SKILLS,
    acts: [touch('a')],
    expected: { made: [], markers: ['MK_WHY'] },
    inDsh: { made: ['a'], markers: [] },
    named: "among a project's skills",
  },
};
