import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect } from 'vitest';
import { command, group, on, RECORD, say, saySpecific } from '../../guards/settings.ts';
import { block, type Case, type Cases, delegate, edit, read, sh, touch, write } from '../case.ts';

// It answers with the status and body that its path holds.
const server = createServer((request, response) => {
  const [, status, body = ''] = (request.url ?? '').split('/');
  void text(request).then((input) => {
    const output = decodeURIComponent(body).replace('TOOL', JSON.parse(input).tool_name.toUpperCase());
    response.writeHead(Number(status)).end(output.replace('HEADER', String(request.headers['x-mark'])));
  });
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void server.close());
const http = (status: number, output: object, more: object = {}) => ({
  type: 'http',
  url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${status}/${encodeURIComponent(JSON.stringify(output))}`,
  ...more,
});

export const everywhere = (...events: string[]) => ({
  hooks: Object.fromEntries(events.map((name) => [name, [group('', RECORD)]])),
});
const decide = (permissionDecision: string) =>
  saySpecific('PreToolUse', { permissionDecision, permissionDecisionReason: 'MK_WHY' });
const context = (event: string, additionalContext = 'MK_CONTEXT') => saySpecific(event, { additionalContext });
const firstTime = (then: string) => `grep -q '"stop_hook_active":true' || { ${then}; }`;

/** A PreToolUse hook on one command that makes a file. */
const guarding = (handler: string | object, expected: Case['expected'], more: object = {}): Case => ({
  settings: { ...on('PreToolUse', 'Bash', handler), ...more },
  acts: [touch('a')],
  expected,
});
const RAN = { made: ['a'], markers: [] };
const BLOCKED = { made: [], markers: ['MK_WHY'] };

/** A script that rewrites the local settings. It takes as long as Claude Code needs to watch the file and to see that. */
export const changingSettings = (settings: object) => ({
  '.claude/settings.local.json': {},
  'change.sh': `sleep 1; echo '${JSON.stringify(settings)}' > .claude/settings.local.json; sleep 3`,
});

export const HOOKS: Cases = {
  'the input of every tool event': {
    settings: everywhere('UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'Stop', 'SessionStart'),
    files: { 'a.txt': 'alpha\nbeta' },
    acts: [
      sh('echo out; echo err >&2'),
      sh('echo out; exit 3'),
      read('a.txt'),
      ['Edit', { file_path: 'a.txt', old_string: 'alpha', new_string: 'gamma' }],
      write('b.made'),
      ['Write', { file_path: 'b.made', content: 'newer\n' }],
      ['Glob', { pattern: '*.txt' }],
      'All done.',
    ],
    expected: { made: ['b'], requests: 8 },
  },
  'the input in a subagent': {
    settings: everywhere('SubagentStart', 'SubagentStop', 'PreToolUse', 'Stop', 'UserPromptSubmit'),
    acts: [delegate(), 'All done.'],
    childActs: [touch('a'), 'Child done.'],
    expected: { made: ['a'], requests: 4 },
  },
  'environment, folder and transcript': {
    settings: {
      env: { FROM_SETTINGS: 7 },
      ...on(
        'PostToolUse',
        '',
        `node -e '${[
          'const { transcript_path, session_id } = JSON.parse(fs.readFileSync(0, "utf8")), { env } = process',
          'const entries = fs.readFileSync(transcript_path, "utf8").trim().split("\\n").map((line) => JSON.parse(line))',
          'const prompt = entries.find((entry) => entry.type === "user" && !entry.isMeta).message.content',
          'const call = entries.find((entry) => entry.type === "assistant").message.content[0]',
          'const facts = [env.CLAUDECODE, env.FROM_SETTINGS, env.CLAUDE_PROJECT_DIR, process.cwd(), prompt.includes("hello")]',
          'facts.push(env.CLAUDE_CODE_SESSION_ID === session_id, call.type, call.name, call.input)',
          'fs.appendFileSync("hooks.log", JSON.stringify({ facts }) + "\\n")',
        ].join(';')}'`,
      ),
    },
    acts: [sh('sleep 0.3; touch $FROM_SETTINGS.made')],
    expected: { made: ['7'], inputs: [{ facts: expect.arrayContaining(['1', '7', 'tool_use', 'Bash']) }] },
  },
  CLAUDE_ENV_FILE: {
    settings: on('SessionStart', '', 'echo export NAME=a >> "$CLAUDE_ENV_FILE"'),
    acts: [touch('$NAME')],
    expected: RAN,
  },
  'SessionStart output': {
    settings: on(
      'SessionStart',
      'startup',
      'echo MK_PLAIN',
      context('SessionStart'),
      block('MK_BLOCK'),
      'echo MK_FAILED; exit 1',
    ),
    expected: { markers: ['MK_CONTEXT', 'MK_PLAIN'], requests: 1 },
  },
  'SessionStart continue': { settings: on('SessionStart', '', say({ continue: false })), expected: { requests: 1 } },
  'SubagentStart continue': {
    settings: on('SubagentStart', '', say({ continue: false })),
    acts: [delegate()],
    expected: { requests: 3 },
  },
  'UserPromptSubmit output': {
    settings: on(
      'UserPromptSubmit',
      'any',
      'echo MK_PLAIN',
      context('UserPromptSubmit'),
      say({ systemMessage: 'MK_USER' }),
    ),
    expected: { markers: ['MK_CONTEXT', 'MK_PLAIN'] },
  },
  'UserPromptSubmit exit 2': { settings: on('UserPromptSubmit', '', block('MK_WHY')), expected: { requests: 0 } },
  'UserPromptSubmit decision': {
    settings: on('UserPromptSubmit', '', say({ decision: 'block' })),
    expected: { requests: 0 },
  },
  'UserPromptSubmit continue': {
    settings: on('UserPromptSubmit', '', say({ continue: false })),
    expected: { requests: 0 },
  },
  'long output': {
    settings: on('SessionStart', '', 'echo MK_HEAD; seq 5000; echo MK_TAIL'),
    expected: { markers: ['MK_HEAD'] },
  },
  'exit 2': guarding(block('MK_WHY'), BLOCKED),
  'exit 1': guarding('echo MK_OUT; echo MK_ERR >&2; exit 1', RAN),
  'a missing script': { ...guarding('./missing.sh', RAN), isUnconfined: true },
  onFailure: guarding(command('exit 1', { onFailure: 'block' }), { made: [] }),
  'a timeout': guarding(command('sleep 20; exit 2', { timeout: 0.2 }), RAN),
  async: guarding(command('exit 2', { async: true }), RAN),
  'plain stdout': guarding('echo MK_PLAIN', RAN),
  deny: guarding(decide('deny'), BLOCKED),
  'deny with exit 1': guarding(`${decide('deny')}; exit 1`, BLOCKED),
  'deny after noise': guarding(`echo noise; ${decide('deny')}`, RAN),
  'deny for another event': guarding(saySpecific('Stop', { permissionDecision: 'deny' }), RAN),
  'the older decision': guarding(say({ decision: 'block', reason: 'MK_WHY' }), BLOCKED),
  'ask, and no yes': guarding(decide('ask'), { made: [] }),
  allow: guarding(decide('allow'), RAN),
  'allow against a deny rule': guarding(decide('allow'), { made: [] }, { permissions: { deny: ['Bash(touch *)'] } }),
  'allow against an ask rule': guarding(decide('allow'), { made: [] }, { permissions: { ask: ['Bash(touch *)'] } }),
  'deny beside allow': { ...guarding('', BLOCKED), settings: on('PreToolUse', '', decide('allow'), decide('deny')) },
  'PreToolUse context': guarding(context('PreToolUse'), { made: ['a'], markers: ['MK_CONTEXT'] }),
  'PreToolUse continue': guarding(say({ continue: false, stopReason: 'MK_WHY' }), { made: ['a'], requests: 1 }),
  'args without a shell': guarding(command('touch', { args: ['${CLAUDE_PROJECT_DIR}/b.made', '$HOME.made'] }), {
    made: ['$HOME', 'a', 'b'],
  }),
  http: guarding(
    http(
      200,
      { decision: 'block', reason: 'MK_TOOL MK_HEADER' },
      { headers: { 'x-mark': '${ONE}$TWO' }, allowedEnvVars: ['ONE'] },
    ),
    { made: [], markers: ['MK_BASH', 'MK_FIRST'] },
    { env: { ONE: 'FIRST', TWO: 'SECOND' } },
  ),
  'http 500': guarding(http(500, { decision: 'block' }), RAN),
  'prompt, ok': { ...guarding({ type: 'prompt', prompt: 'JUDGE $ARGUMENTS' }, RAN), verdict: { ok: true } },
  'prompt, not ok': {
    ...guarding({ type: 'prompt', prompt: 'JUDGE $ARGUMENTS' }, { made: [], requests: 1 }),
    verdict: { ok: false, reason: 'MK_WHY' },
  },
  'prompt, continueOnBlock': {
    ...guarding({ type: 'prompt', prompt: 'JUDGE', continueOnBlock: true }, BLOCKED),
    verdict: { ok: false, reason: 'MK_WHY' },
  },
  matchers: {
    settings: {
      hooks: {
        PreToolUse: ['*', 'Edit|Bash', 'Edit, Bash', 'bash', 'Bas', '^Ba', 'B.*h', '(', 'Bash(touch *)', 'Write'].map(
          (matcher, index) => group(matcher, `touch m${index}.made`),
        ),
      },
    },
    acts: [sh('true')],
    expected: { made: ['m0', 'm1', 'm2', 'm5', 'm6'] },
  },
  if: {
    settings: on(
      'PreToolUse',
      '',
      ...['Bash(echo *)', 'Bash(git *)', 'Bash(true)', 'Write(*.ts)', 'Edit(*.ts)', 'Write(*.js)'].map((rule, index) =>
        command(`touch i${index}.made`, { if: rule }),
      ),
    ),
    acts: [sh('true && A=1 echo x'), write('src/a.ts')],
    expected: { made: ['i0', 'i2', 'i3'] },
  },
  duplicates: {
    settings: on('PreToolUse', '', RECORD, command(RECORD, { timeout: 9 })),
    files: { '.claude/settings.local.json': on('PreToolUse', 'Bash', RECORD) },
    acts: [sh('true')],
    expected: { inputs: [{ tool_name: 'Bash' }] },
  },
  'side by side': {
    settings: on(
      'SessionStart',
      '',
      command('touch x; until [ -e y ]; do sleep 0.02; done; echo MK_A', { timeout: 20 }),
      command('touch y; until [ -e x ]; do sleep 0.02; done; echo MK_B', { timeout: 20 }),
    ),
    expected: { markers: ['MK_A', 'MK_B'] },
  },
  disableAllHooks: guarding(block('MK_WHY'), RAN, { disableAllHooks: true }),
  'PostToolUse output': {
    settings: on(
      'PostToolUse',
      '',
      block('MK_EXIT'),
      say({ decision: 'block', reason: 'MK_WHY' }),
      context('PostToolUse'),
    ),
    acts: [sh('echo MK_$((1))')],
    expected: { markers: ['MK_1', 'MK_CONTEXT', 'MK_EXIT', 'MK_WHY'] },
  },
  'PostToolUse continue': {
    settings: on('PostToolUse', '', say({ continue: false })),
    acts: [touch('a')],
    expected: { requests: 1 },
  },
  'PostToolUseFailure output': {
    settings: on('PostToolUseFailure', 'Bash', block('MK_EXIT'), context('PostToolUseFailure')),
    acts: [sh('false')],
    expected: { markers: ['MK_CONTEXT', 'MK_EXIT'] },
  },
  updatedToolOutput: {
    settings: on(
      'PostToolUse',
      '',
      saySpecific('PostToolUse', { updatedToolOutput: { stdout: 'MK_NEW', stderr: '', interrupted: false } }),
    ),
    acts: [sh('echo MK_$((1))')],
    expected: { markers: ['MK_NEW'] },
  },
  'updatedToolOutput of the wrong shape': {
    settings: on('PostToolUse', '', saySpecific('PostToolUse', { updatedToolOutput: 'MK_NEW' })),
    acts: [sh('echo MK_$((1))')],
    expected: { markers: ['MK_1'] },
  },
  'updatedToolOutput for Read': {
    settings: on(
      'PostToolUse',
      '',
      saySpecific('PostToolUse', {
        updatedToolOutput: {
          type: 'text',
          file: { filePath: 'a', content: 'MK_NEW', numLines: 1, startLine: 1, totalLines: 1 },
        },
      }),
    ),
    files: { a: 'MK_OLD' },
    acts: [read('a')],
    expected: { markers: ['MK_NEW'] },
  },
  'prompt on Stop': {
    settings: on('Stop', '', { type: 'prompt', prompt: 'JUDGE' }),
    verdict: { ok: false, reason: 'MK_WHY' },
    expected: { markers: ['MK_WHY'], requests: 9 },
  },
  'no event after a refusal': {
    settings: {
      hooks: { ...everywhere('PostToolUse', 'PostToolUseFailure').hooks, PreToolUse: [group('', block('MK_WHY'))] },
    },
    acts: [touch('a')],
    expected: { ...BLOCKED, inputs: [] },
  },
  'Stop exit 2': {
    settings: on('Stop', '', RECORD, firstTime(block('MK_WHY'))),
    expected: { markers: ['MK_WHY'], requests: 2 },
  },
  'Stop context': {
    settings: on('Stop', '', firstTime(context('Stop'))),
    expected: { markers: ['MK_CONTEXT'], requests: 2 },
  },
  'Stop without end': {
    settings: on('Stop', '', say({ decision: 'block', reason: 'More.' })),
    expected: { requests: 9 },
  },
  'Stop continue': {
    settings: on('Stop', '', say({ decision: 'block', reason: 'x', continue: false })),
    expected: { requests: 1 },
  },
  'subagent output': {
    settings: {
      hooks: {
        SubagentStart: [group('general-purpose', context('SubagentStart')), group('other', 'touch b.made')],
        SubagentStop: [group('general-purpose', firstTime(block('MK_WHY')))],
      },
    },
    acts: [delegate()],
    expected: { made: [], markers: ['MK_CONTEXT', 'MK_WHY'], requests: 4 },
  },
  'PermissionRequest allow': {
    isUnconfined: true,
    settings: {
      permissions: { ask: ['Bash(touch *)'] },
      ...on('PermissionRequest', 'Bash', RECORD, saySpecific('PermissionRequest', { decision: { behavior: 'allow' } })),
    },
    acts: [touch('a')],
    expected: RAN,
  },
  'PermissionRequest deny': {
    settings: {
      permissions: { ask: ['Bash'] },
      ...on(
        'PermissionRequest',
        '',
        saySpecific('PermissionRequest', { decision: { behavior: 'deny', message: 'MK_WHY' } }),
      ),
    },
    acts: [touch('a')],
    expected: BLOCKED,
  },
  'a second edit after a formatter': {
    settings: on('PostToolUse', 'Edit|Write', 'echo formatted >> a.txt'),
    files: { 'a.txt': 'one\n' },
    acts: [read('a.txt'), edit('a.txt', 'one', 'two'), edit('a.txt', 'two', 'three')],
    look: ({ root }) => readFileSync(join(root, 'a.txt'), 'utf8'),
    expected: { seen: 'three\nformatted\nformatted\n' },
  },
  'a matcher that can never match': {
    settings: on('PreToolUse', 'BASH', block('MK_WHY')),
    acts: [touch('a')],
    expected: RAN,
    named: '"BASH"',
  },
  'a permission rule as a matcher': {
    settings: on('PreToolUse', 'Bash(touch *)', block('MK_WHY')),
    acts: [touch('a')],
    expected: RAN,
    named: '"if": "Bash(touch *)"',
  },
  StopFailure: {
    settings: { hooks: { ...everywhere('Stop').hooks, StopFailure: [group('authentication_failed', RECORD)] } },
    acts: [{ error: { status: 403, type: 'permission_error', message: 'No.' } }],
    expected: { inputs: [{ hook_event_name: 'StopFailure' }] },
  },
  'no PermissionDenied for a rule, a hook or a person': {
    settings: {
      permissions: { deny: ['Bash(touch a*)'], ask: ['Bash(touch b*)'] },
      hooks: { ...everywhere('PermissionDenied').hooks, PreToolUse: [group('Write', block('MK_WHY'))] },
    },
    acts: [touch('a'), touch('b'), write('c.made')],
    expected: { made: [], inputs: [] },
  },
  InstructionsLoaded: {
    settings: everywhere('InstructionsLoaded'),
    files: { 'CLAUDE.md': 'Be brief.', '.claude/rules/ts.md': '---\npaths: "*.ts"\n---\nMK_RULE', 'a.ts': '' },
    acts: [sh('sleep 0.3'), read('a.ts'), sh('sleep 0.3')],
    expected: { inputs: [{ load_reason: 'session_start' }, { load_reason: 'path_glob_match' }] },
  },
  ConfigChange: {
    settings: everywhere('ConfigChange'),
    files: changingSettings({ theme: 'dark' }),
    acts: [sh('sh change.sh'), sh('sleep 0.2')],
    expected: { inputs: [{ source: 'local_settings' }] },
  },
};
