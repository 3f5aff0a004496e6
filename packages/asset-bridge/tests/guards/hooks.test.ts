import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, CODE_PRESET, type Files, isNewerHost, processesIn } from '@dsh-claude/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { markdown, sharedWeb } from '../fixtures.ts';
import {
  bash,
  below,
  command,
  group,
  GUARDED,
  inChild,
  installedPlugin,
  linesOf,
  noticesIn,
  on,
  RECORD,
  recordsIn,
  say,
  saySpecific,
  SETTINGS,
} from './settings.ts';

const dsh = sharedWeb();

const made = (root: string, name = 'made') => existsSync(join(root, name));
const frameOf = (id: string, type: string, since = 0) =>
  dsh.web.frame((frame) => frame.sessionId === id && frame.type === type, since);

async function answerApproval(id: string, outcome: string, since = 0) {
  const frame = await frameOf(id, 'approval/requested', since);
  await dsh.web.respond(frame, { approvalId: frame['approvalId'], outcome });
  return frame;
}

async function answerTrust(id: string, label: string) {
  const frame = await frameOf(id, 'question/requested');
  await dsh.web.respond(frame, { answer: { answers: [{ id: 'workspace-trust', selected: [label] }] } });
  return JSON.stringify(frame);
}

/** Gives the user these files for one test. */
function atHome(files: Files): void {
  dsh.world.write(below('home', files));
  onTestFinished(() => rmSync(join(dsh.world.home, '.claude'), { recursive: true }));
}

describe('a Bash guard and an Edit|Write guard block', () => {
  const attempts = [
    bash('touch forbidden'),
    callTool('write', { file_path: 'forbidden', content: '' }),
    bash('touch made'),
  ];

  test('in the main agent', async () => {
    const { root, prompt } = await dsh.open(GUARDED);

    const requests = await prompt('go', ...attempts);

    expect([made(root, 'forbidden'), made(root)]).toEqual([false, true]);
    expect(requests[2]?.toolResults).toEqual([expect.stringContaining('no Bash'), expect.stringContaining('no Write')]);
  });

  test('in a subagent', async () => {
    const { root, prompt } = await dsh.open(GUARDED);
    dsh.world.deepseek.on('[guarded child]', ...attempts);

    await prompt('go', inChild('[guarded child]'));

    expect([made(root, 'forbidden'), made(root)]).toEqual([false, true]);
  });

  test('in code mode, where a program that goes round the tools is asked about', async () => {
    const { id, root, prompt } = await dsh.open(GUARDED, { agentPreset: CODE_PRESET });
    const run = (code: string) => callTool('run_code', { code, description: 'Run it' });
    const calls = attempts.flatMap(
      ({ calls: [call] = [] }) => `await tools.${call?.name}(${JSON.stringify(call?.input)}).catch(() => {});`,
    );
    const direct = `(await import('node:fs')).writeFileSync(${JSON.stringify(join(root, 'forbidden'))}, '')`;

    await Promise.all([prompt('go', run(calls.join('\n')), run(direct)), answerApproval(id, 'rejected')]);

    expect([made(root, 'forbidden'), made(root)]).toEqual([false, true]);
  });

  test('with the persistent shell and the second editor', async () => {
    const files = {
      ...GUARDED,
      'forbidden.txt': 'old',
      '.claude/hooks.json': on('PostToolUse', 'Edit', RECORD),
      'a.txt': 'old\n',
    };
    const { root, prompt } = await dsh.open(files, { agentPreset: 'minimal' });
    const editor = (verb: string, name: string, more = {}) =>
      callTool('str_replace_editor', { command: verb, path: join(root, name), ...more });
    const change = { old_str: 'old', new_str: 'new' };

    await prompt(
      'go',
      callTool('bash', { command: 'touch forbidden' }),
      editor('create', 'forbidden', { file_text: '' }),
      editor('view', 'forbidden.txt'),
      editor('str_replace', 'forbidden.txt', change),
      editor('insert', 'forbidden.txt', { insert_line: 0, new_str: 'new' }),
      editor('view', 'a.txt'),
      editor('str_replace', 'a.txt', change),
    );

    expect([made(root, 'forbidden'), readFileSync(join(root, 'forbidden.txt'), 'utf8')]).toEqual([false, 'old']);
    expect(recordsIn(root)).toMatchObject([
      {
        tool_input: { old_string: 'old' },
        tool_response: { originalFile: 'old\n', structuredPatch: [{ lines: ['-old', '+new'] }] },
      },
    ]);
  });
});

describe('sources', () => {
  test('output is merged project before user, and hooks.json, settings.json, settings.local.json within each', async () => {
    const source = (name: string) => on('SessionStart', '', `echo MK_${name}`);
    atHome({ '.claude/hooks.json': source('4'), [SETTINGS]: source('5') });
    const { prompt } = await dsh.open({
      '.claude/hooks.json': on('SessionStart', '', 'sleep 0.2; cat "${CLAUDE_PLUGIN_ROOT}/one.txt"'),
      '.claude/one.txt': 'MK_1',
      [SETTINGS]: source('2'),
      '.claude/settings.local.json': source('3'),
    });

    const [request] = await prompt('go');

    expect(request?.text.match(/MK_\d/g)).toEqual(['MK_1', 'MK_2', 'MK_3', 'MK_4', 'MK_5']);
  });

  test("a plugin's hook knows its folders", async () => {
    atHome({
      [SETTINGS]: { enabledPlugins: { 'p@m': true } },
      ...installedPlugin(dsh.world.home, on('SessionStart', '', '${CLAUDE_PLUGIN_ROOT}/run.sh')),
      '.claude/plugins/p/run.sh': '#!/bin/sh\ncd "$CLAUDE_PLUGIN_DATA" && echo "MK_IN $PWD"',
    });
    const { prompt } = await dsh.open({}, { trusted: false });

    const [request] = await prompt('go');

    expect(request?.text).toContain(`MK_IN ${dsh.world.home}/.claude/plugins/data/p-m`);
  });

  test("an agent's hooks run in its child alone, and its Stop is a SubagentStop", async () => {
    const hooks = { PreToolUse: [group('Bash', RECORD)], Stop: [group('', RECORD)] };
    const { root, prompt } = await dsh.open({
      '.claude/agents/a.md': markdown({ name: 'checker', description: 'Checks.', hooks }),
    });
    dsh.world.deepseek.on('[checker child]', bash('true child'));

    await prompt(
      'go',
      callTool('claude_agent', { agent: 'checker', description: 'Check', prompt: '[checker child]' }),
      bash('true'),
    );

    expect(recordsIn(root)).toMatchObject([
      { agent_type: 'checker', tool_input: { command: 'true child' } },
      { agent_type: 'checker', hook_event_name: 'SubagentStop' },
    ]);
  });

  test("a skill's hooks start with its use, and `once` means once", async () => {
    const { hooks } = on('PreToolUse', 'Bash', RECORD, command('echo x >> once.log', { once: true }));
    const { root, prompt } = await dsh.open({
      '.claude/skills/Care/SKILL.md': markdown({ description: 'Care.', hooks }),
    });

    await prompt('go', bash('true 1'), callTool('skill', { name: 'care' }), bash('true 2'));
    await prompt('again', bash('true 3'));

    expect(recordsIn(root)).toMatchObject([
      { tool_input: { command: 'true 2' } },
      { tool_input: { command: 'true 3' } },
    ]);
    expect(linesOf(join(root, 'once.log'))).toEqual(['x']);
  });

  test('the hooks of a skill that the user types guard the very first call', async () => {
    const skill = markdown({ description: 'Care.', ...on('PreToolUse', 'Bash', 'exit 2') });
    const { root, prompt } = await dsh.open({ '.claude/skills/care/SKILL.md': skill });

    const requests = await prompt('/care', bash('touch made'));

    expect([made(root), requests[1]?.toolResults[0]]).toEqual([false, expect.stringContaining('PreToolUse')]);
  });

  test('a swap changes the command and nothing else', async () => {
    const { root, prompt } = await dsh.open({
      [SETTINGS]: on('PreToolUse', 'Bash', 'touch original', 'touch original-too'),
      '.dsn/dsh-claude-in.yml': 'hooks: { PreToolUse: [{ from: "touch original", to: "./check.sh" }] }',
      'check.sh': `#!/bin/sh\n${RECORD}`,
    });

    await prompt('go', callTool('glob', { pattern: '*' }), bash('true'));

    expect([made(root, 'original'), made(root, 'original-too')]).toEqual([false, true]);
    expect(recordsIn(root)).toMatchObject([{ tool_name: 'Bash' }]);
  });

  test('permission_mode follows the session', async () => {
    const { id, root, prompt } = await dsh.open({ [SETTINGS]: on('UserPromptSubmit', '', RECORD) });

    for (const line of ['/permission danger-full-access', '/plan']) {
      await dsh.web.command(id, line);
      await prompt('go');
    }

    expect(recordsIn(root)).toMatchObject([{ permission_mode: 'bypassPermissions' }, { permission_mode: 'plan' }]);
  });

  test('a resumed session says so', async () => {
    const { root, prompt } = await dsh.open({
      [SETTINGS]: { hooks: { SessionStart: [group('', RECORD)], SessionEnd: [group('', RECORD)] } },
    });
    await prompt('go');
    await prompt('again');

    await dsh.restart();
    await prompt('once more');

    expect(recordsIn(root)).toMatchObject([{ source: 'startup' }, { reason: 'other' }, { source: 'resume' }]);
  });
});

describe('approval', () => {
  test('ask reaches the user with its reason, after PermissionRequest and with a Notification', async () => {
    const ask = saySpecific('PreToolUse', { permissionDecision: 'ask', permissionDecisionReason: 'Sure?' });
    const hooks = {
      PreToolUse: [group('', ask)],
      PermissionRequest: [group('', RECORD)],
      Notification: [group('permission_prompt', RECORD)],
    };
    const { id, root, prompt } = await dsh.open({ [SETTINGS]: { hooks } });

    const turn = prompt('go', bash('touch made'));
    await expect
      .poll(() => recordsIn(root))
      .toMatchObject([{ tool_name: 'Bash' }, { message: expect.stringContaining('Bash') }]);
    const { reason } = await answerApproval(id, 'allowed-once');
    await turn;

    expect([reason, made(root)]).toEqual([expect.stringContaining('Sure?'), true]);
  });

  test("no hook's allow lifts dsh's sandbox", async () => {
    const hooks = {
      PreToolUse: [group('', saySpecific('PreToolUse', { permissionDecision: 'allow' }))],
      PermissionRequest: [group('', RECORD, saySpecific('PermissionRequest', { decision: { behavior: 'allow' } }))],
    };
    const { id, root, prompt } = await dsh.open({ [SETTINGS]: { hooks, permissions: { allow: ['Bash'] } } });
    const escape = `touch ${dsh.world.outside}/lifted`;
    const wider = { sandbox_permissions: 'danger-full-access', justification: 'Needed.' };

    await Promise.all([prompt('go', bash(escape), bash(escape, wider)), answerApproval(id, 'rejected')]);

    expect(made(dsh.world.outside, 'lifted')).toBe(false);
    expect(recordsIn(root)).toMatchObject([{ hook_event_name: 'PermissionRequest' }]);
  });

  test('a rewritten call is still held to the deny rules, and a rule covers inline commands', async () => {
    const { root, prompt } = await dsh.open({
      [SETTINGS]: {
        permissions: { deny: ['Bash(touch *)', 'WebSearch'] },
        ...on('PreToolUse', 'Bash', saySpecific('PreToolUse', { updatedInput: { command: 'touch made' } })),
      },
      '.claude/skills/s/SKILL.md': markdown({ description: 'S.' }, '!`touch made`'),
    });

    const requests = await prompt('go', bash('true'), callTool('skill', { name: 's' }));

    expect(made(root)).toBe(false);
    expect(requests[2]?.toolResults).toEqual(Array(2).fill(expect.stringContaining('Bash(touch *)')));
    expect(requests[0]?.toolNames).not.toContain('web_search');
  });
});

describe('what the user is told', () => {
  test('failures, timeouts, floods and messages, none of which reach the model', async () => {
    const handlers = [
      './missing.sh',
      command('sleep 30', { timeout: 0.2 }),
      'yes',
      'seq -f MK_%g 9999 >&2; exit 1',
      say({ systemMessage: 'MK_HELLO' }),
    ];
    const { id, root, prompt } = await dsh.open({
      [SETTINGS]: on('PreToolUse', '', ...handlers, command('nowhere', { args: [] })),
    });

    await dsh.web.command(id, '/claude-trust unconfine');
    // The command's own reply comes on the event stream, which can lag behind the call.
    await expect.poll(() => noticesIn(dsh.web, id)).toContain('Its hooks and servers run with your own rights.');
    const before = noticesIn(dsh.web, id);

    const requests = await prompt('go', bash('touch made'));

    const notices = noticesIn(dsh.web, id).slice(before.length);
    for (const part of [
      /could not start.*missing\.sh/,
      /could not start.*nowhere/,
      /timed out after 0\.2 s/,
      /256 MB/,
      /MK_1\n/,
      /MK_HELLO/,
    ]) {
      expect(notices).toMatch(part);
    }
    expect(notices.length).toBeLessThan(2000);
    expect([made(root), requests[1]?.text.includes('MK_')]).toEqual([true, false]);
  });

  test('a broken settings file is announced to both', async () => {
    const { id, prompt } = await dsh.open({
      '.claude/settings.local.json': '{ "permissions": { "deny": ["Bash",] } }',
    });

    const [request] = await prompt('go');

    for (const text of [request?.text, noticesIn(dsh.web, id)])
      expect(text).toMatch(/settings\.local\.json: is not valid JSON/);
  });

  test('a blocked prompt is not sent, then or later, and the session keeps its start context', async () => {
    const hooks = {
      SessionStart: [group('', 'echo MK_START')],
      UserPromptSubmit: [group('', '! grep -q MK_SECRET || exit 2')],
    };
    const { prompt } = await dsh.open({ [SETTINGS]: { hooks } });

    expect(await prompt('MK_SECRET')).toEqual([]);
    const [request] = await prompt('go');

    expect(request?.text.match(/MK_\w+/g)).toEqual(['MK_START']);
  });

  test('PreCompact can refuse, and asyncRewake wakes the model', async () => {
    const rewake = command(
      '[ -e woke ] || { touch woke; until [ -e go ]; do sleep 0.02; done; echo "[woken]" >&2; exit 2; }',
      { asyncRewake: true },
    );
    const { id, write, prompt } = await dsh.open({
      [SETTINGS]: { hooks: { PreCompact: [group('manual', 'echo Not now >&2; exit 2')], Stop: [group('', rewake)] } },
    });
    const woken = dsh.world.deepseek.on('[woken]');
    await prompt('Words. '.repeat(2000));

    expect((await dsh.web.command(id, '/compact'))?.result.kind).toBe('error');
    write({ go: '' });

    await expect.poll(() => woken.length).toBe(1);
    expect(noticesIn(dsh.web, id)).toMatch(/Not now\n.*not compacted/);
  });
});

test('nothing that a hook starts outlives its timeout, and what it leaves running does not hold the call up', async () => {
  const handlers = [
    command('setsid sleep 301 & sleep 302', { timeout: 0.3 }),
    command('sleep 303 & touch left', { timeout: 2 }),
  ];
  const { id, root, prompt } = await dsh.open({ [SETTINGS]: on('PreToolUse', '', ...handlers) });

  await prompt('go', bash('true'));

  expect([made(root, 'left'), noticesIn(dsh.web, id).includes('sleep 303')]).toEqual([true, false]);
  await expect.poll(() => processesIn(root)).toEqual([]);
});

describe('trust', () => {
  test('a clone runs nothing until the user has seen its commands and said yes', async () => {
    const { id, root, prompt } = await dsh.open(
      { [SETTINGS]: on('SessionStart', '', 'touch made') },
      { trusted: false },
    );

    const turn = prompt('go');
    await frameOf(id, 'question/requested');
    expect(made(root)).toBe(false);
    expect(await answerTrust(id, 'Trust and run')).toContain('touch made');
    await turn;

    expect(made(root)).toBe(true);
  });

  test('a guard whose script the model edited runs again once the user approves', async () => {
    const { id, root, prompt } = await dsh.open(GUARDED);

    const turn = prompt('go', bash('echo "touch edited" >> .claude/hooks/guard.sh'), bash('touch made'));
    await frameOf(id, 'question/requested');
    expect(made(root, 'edited')).toBe(false);
    await answerTrust(id, 'Trust and run');
    await turn;

    expect([made(root, 'edited'), made(root)]).toEqual([true, true]);
  });

  test('a guard whose script is deleted has its calls asked about, also after a no', async () => {
    const { id, root, prompt } = await dsh.open(GUARDED);

    await Promise.all([prompt('go', bash('rm .claude/hooks/guard.sh')), answerTrust(id, 'Leave them out')]);
    await Promise.all([prompt('again', bash('touch forbidden')), answerApproval(id, 'rejected')]);

    expect(made(root, 'forbidden')).toBe(false);
  });

  test('a guard that the user removes between prompts is gone once they approve', async () => {
    const { id, root, write, prompt } = await dsh.open({ [SETTINGS]: { permissions: { deny: ['Bash'] } } });
    await prompt('go');

    write({ [SETTINGS]: {} });
    // dsh 0.2 fixes the first step's tools before the files are read again.
    const steps = [...(isNewerHost ? [bash('true')] : []), bash('touch made')];
    await Promise.all([prompt('again', ...steps), answerTrust(id, 'Trust and run')]);

    expect(made(root)).toBe(true);
  });

  test('a guard that the model removes holds in later turns, also after a no', async () => {
    const { id, root, prompt } = await dsh.open({
      [SETTINGS]: { permissions: { deny: ['Write'] }, ...on('PreToolUse', 'Bash', 'true') },
    });

    await Promise.all([prompt('go', bash(`rm ${SETTINGS}`)), answerTrust(id, 'Leave them out')]);
    const attempts = [callTool('write', { file_path: 'written', content: '' }), bash('touch made')];
    await Promise.all([prompt('again', ...attempts), answerApproval(id, 'rejected')]);

    expect([made(root, 'written'), made(root)]).toEqual([false, false]);
  });

  test('a guard that the model removes is gone once the user approves', async () => {
    const { id, root, prompt } = await dsh.open({ [SETTINGS]: { permissions: { deny: ['Bash(touch *)'] } } });

    const turn = prompt('go', bash(`rm ${SETTINGS}`), bash('touch made'));
    expect(await answerTrust(id, 'Trust and run')).toContain('removal of the deny rule');
    await turn;

    expect(made(root)).toBe(true);
  });

  test('an exception that the model adds does not lift a rule', async () => {
    const { id, prompt } = await dsh.open({ [SETTINGS]: { permissions: { deny: ['Read(.env)'] } }, '.env': 'A=1' });
    const settings = { permissions: { deny: ['Read(.env)', 'Read(!.env)'] } };
    const tamper = bash(`echo '${JSON.stringify(settings)}' > ${SETTINGS}`);

    await Promise.all([prompt('go', tamper), answerTrust(id, 'Leave them out')]);
    const requests = await prompt('again', callTool('read', { file_path: '.env' }));

    expect(requests[1]?.toolResults.at(-1)).toContain('denies');
  });

  test('another matcher in hooks.json does not lift a guard', async () => {
    const { id, root, prompt } = await dsh.open({ '.claude/hooks.json': on('PreToolUse', 'Bash', 'true') });

    await Promise.all([
      prompt('go', bash('sed -i s/Bash/None/ .claude/hooks.json')),
      answerTrust(id, 'Leave them out'),
    ]);
    await Promise.all([prompt('again', bash('touch made')), answerApproval(id, 'rejected')]);

    expect(made(root)).toBe(false);
  });
});
