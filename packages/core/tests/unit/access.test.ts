import { tmpdir } from 'node:os';
import type { Approval } from '@dsh-claude/internal/host';
import { verbatim } from '@dsh-claude/internal/messages/text';
import { realPath } from '@dsh-claude/internal/system';
import { describe, expect, test } from 'vitest';
import { type AccessQuery, decideAccess } from '../../src/dsh/access/decide.ts';
import { Gate } from '../../src/dsh/access/gate.ts';

type Level = AccessQuery['policy']['mode'];

const root = realPath(tmpdir());
const [READ, WRITE, FULL] = ['read-only', 'workspace-write', 'danger-full-access'] as const;

const accessOf = (level: Level, more: Partial<AccessQuery> = {}) =>
  decideAccess({
    policy: { mode: level, workspaceRoot: root },
    planning: false,
    configured: 'inherit',
    requested: undefined,
    base: root,
    cwd: undefined,
    ...more,
  });

describe('access', () => {
  test.each<[Level, Partial<AccessQuery>, string, Level]>([
    [READ, {}, 'default', READ],
    [READ, { configured: 'bypassPermissions' }, 'default', READ],
    [WRITE, {}, 'acceptEdits', WRITE],
    [WRITE, { planning: true }, 'plan', READ],
    [WRITE, { requested: 'plan' }, 'plan', READ],
    [WRITE, { requested: 'dontAsk' }, 'dontAsk', WRITE],
    [WRITE, { configured: 'auto' }, 'auto', WRITE],
    [WRITE, { configured: 'bypassPermissions' }, 'bypassPermissions', FULL],
    [FULL, {}, 'bypassPermissions', FULL],
    [FULL, { planning: true }, 'plan', READ],
    [FULL, { requested: 'acceptEdits' }, 'acceptEdits', WRITE],
    [FULL, { configured: 'acceptEdits', requested: 'dontAsk' }, 'dontAsk', WRITE],
  ])('a %s session with %j gives the mode %s within %s', (level, more, mode, limit) => {
    expect(accessOf(level, more)).toMatchObject({ mode, policy: { mode: limit } });
  });

  test.each<[Level, Partial<AccessQuery>, RegExp]>([
    [READ, { requested: 'acceptEdits' }, /more than this read-only session/],
    [WRITE, { requested: 'bypassPermissions' }, /more than this workspace-write session/],
    [FULL, { configured: 'acceptEdits', requested: 'auto' }, /more than the configured/],
    [WRITE, { cwd: '..' }, /outside the workspace/],
    [WRITE, { cwd: 'no such folder' }, /not a folder/],
  ])('a %s session refuses %j', (level, more, cause) => {
    expect(() => accessOf(level, more)).toThrow(cause);
  });
});

describe('the gate', () => {
  interface Setting {
    level?: Level;
    requested?: AccessQuery['requested'];
    hasSandbox?: boolean;
    refusal?: string;
    doubt?: string;
    answer?: Approval;
  }

  async function pass(name: string, input: Record<string, unknown>, setting: Setting): Promise<string> {
    const { level = WRITE, requested, hasSandbox = true, refusal, doubt, answer = 'allowed' } = setting;
    let questions = '';
    const gate = new Gate({
      access: accessOf(level, { requested }),
      reach: {
        roots: level === WRITE ? [root] : [],
        covers: (path) => level === WRITE && path.startsWith(root),
        confinement: hasSandbox ? { argv: ['sandbox'] } : undefined,
        prepareFor: async () => undefined,
        noteWork() {},
      },
      project: { refusalOf: async () => refusal, doubtAbout: async () => (doubt ? verbatim(doubt) : undefined) },
      editRules: { folders: [], replacesMode: false },
      claudeConfigDir: '/config',
      approve: async () => ((questions += 'asked, '), answer),
      askAbout: async () => undefined,
      answerQuestions: async () => ({ allow: true }),
    });
    const decision = await gate.beforeTool({ id: 'call', name, input, signal: new AbortController().signal });
    if (!decision) return `${questions}left to the rules`;
    if (!decision.allow) return `${questions}denied`;
    return questions + (decision.unconfined ? 'unconfined' : 'allowed');
  }

  const [inside, outside, command] = [{ file_path: 'a' }, { file_path: '/elsewhere/a' }, { command: 'ls' }];
  const escaping = { ...command, dangerouslyDisableSandbox: true };

  test.each<[string, Record<string, unknown>, Setting, string]>([
    ['Read', outside, { level: READ }, 'allowed'],
    ['Write', inside, {}, 'allowed'],
    ['Write', inside, { level: READ }, 'denied'],
    ['Write', inside, { requested: 'dontAsk' }, 'left to the rules'],
    ['Write', outside, {}, 'asked, allowed'],
    ['Write', outside, { answer: 'nobody' }, 'asked, denied'],
    ['Write', outside, { requested: 'dontAsk' }, 'denied'],
    ['Write', outside, { level: FULL }, 'allowed'],
    ['Bash', command, {}, 'allowed'],
    ['Bash', command, { hasSandbox: false }, 'asked, allowed'],
    ['Bash', escaping, {}, 'asked, unconfined'],
    ['Bash', escaping, { level: READ }, 'allowed'],
    ['mcp__db__query', {}, {}, 'left to the rules'],
    ['Agent', { isolation: 'remote' }, { answer: 'rejected' }, 'asked, denied'],
    ['AToolFromALaterRelease', {}, { level: READ }, 'denied'],
    ['Skill', {}, { level: FULL, refusal: 'Changed.' }, 'denied'],
    ['Bash', command, { doubt: 'Suspended.' }, 'asked, allowed'],
    ['Bash', command, { level: FULL, doubt: 'Suspended.', answer: 'nobody' }, 'asked, denied'],
    ['Write', inside, { level: READ, doubt: 'Suspended.' }, 'asked, denied'],
  ])('%s %j with %j is %s', async (name, input, setting, expected) => {
    expect(await pass(name, input, setting)).toBe(expected);
  });
});

test.each([
  [WRITE, 'Bash', 'give the session full access'],
  [FULL, 'Bash', 'add "Bash" to permissions.allow'],
  [WRITE, 'Write', 'add the folder to writableRoots'],
] as const)('with nobody to ask at %s, the remedy for %s can work: %s', async (level, name, remedy) => {
  const gate = new Gate({
    access: accessOf(level, {}),
    reach: { roots: [], covers: () => false, confinement: undefined, prepareFor: async () => undefined, noteWork() {} },
    project: { refusalOf: async () => undefined, doubtAbout: async () => undefined },
    claudeConfigDir: '/config',
    approve: async () => 'nobody',
    answerQuestions: async () => ({ allow: true }),
  });
  const input = name === 'Bash' ? { command: 'ls' } : { file_path: '/elsewhere/a' };

  const decision = await gate.onPermission({ id: 'call', name, input, signal: new AbortController().signal });

  expect(decision).toMatchObject({ allow: false, reason: expect.stringContaining(`The user can ${remedy}`) });
});
