// What only dsh 0.2 has. These tests run on it and its imitations alone; see .config/vitest.config.ts.
import { existsSync, globSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, type Files } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { markdown, sharedWeb } from './fixtures.ts';
import { GUARDED, noticesIn, on, RECORD, recordsIn, say, SETTINGS } from './guards/settings.ts';

const dsh = sharedWeb();
let count = 0;

const patch = (...lines: string[]) =>
  callTool('apply_patch', { input: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });
const add = (path: string) => [`*** Add File: ${path}`, '+new'];
const update = (path: string) => [`*** Update File: ${path}`, '@@', '-old', '+new'];

const denying = (...deny: string[]) => ({ [SETTINGS]: { permissions: { deny } } });
const agentFile = (fields: object) => ({
  '.claude/agents/a.md': markdown({ name: 'helper', description: 'Helps', ...fields }, 'AGENT_PROMPT'),
});
const askAgent = (prompt: string) => callTool('claude_agent', { agent: 'helper', description: 'Ask', prompt });
const newTask = () => `[task ${++count}]`;

describe('apply_patch', () => {
  test.each([
    ['adds', add('locked/new.txt')],
    ['changes', update('locked/a.txt')],
    ['deletes', ['*** Delete File: locked/a.txt']],
    ['moves away', ['*** Update File: locked/a.txt', '*** Move to: b.txt', '@@', ' old']],
    ['moves onto', ['*** Update File: free.txt', '*** Move to: locked/a.txt', '@@', '-old', '+new']],
    ['reaches by a detour', update('./sub/../locked/a.txt  ')],
  ])('changes no file if it %s one that a rule covers', async (_, lines) => {
    const { root, prompt } = await dsh.open({
      ...denying('Edit(locked/**)'),
      'locked/a.txt': 'old\n',
      'free.txt': 'old\n',
    });

    const requests = await prompt('go', patch(...add('first.txt'), ...lines));

    expect(requests[1]?.toolResults[0]).toContain('The rule Edit(locked/**)');
    expect(globSync('**/*.txt', { cwd: root }).toSorted()).toEqual(['free.txt', 'locked/a.txt']);
    expect(readFileSync(join(root, 'locked/a.txt'), 'utf8')).toBe('old\n');
  });

  test('is a Write or an Edit for each file to the hooks, which can block it', async () => {
    const files = { ...GUARDED, '.claude/hooks.json': on('PostToolUse', 'Edit|Write', RECORD), 'a.txt': 'old\n' };
    const { root, prompt } = await dsh.open(files);

    const requests = await prompt('go', patch(...add('forbidden')), patch(...add('b.txt'), ...update('a.txt')));

    expect(requests[1]?.toolResults[0]).toContain('no Write');
    expect(existsSync(join(root, 'forbidden'))).toBe(false);
    expect(recordsIn(root)).toMatchObject([
      { tool_name: 'Write', tool_input: { file_path: join(root, 'b.txt'), content: 'new\n' } },
      {
        tool_name: 'Edit',
        tool_input: { file_path: join(root, 'a.txt'), old_string: 'old', new_string: 'new' },
        tool_response: { originalFile: 'old\n' },
      },
    ]);
  });

  test('is refused when its files cannot be told', async () => {
    const { prompt } = await dsh.open(denying('Edit(locked/**)'));

    const requests = await prompt('go', patch('*** Rename File: locked/a.txt'));

    expect(requests[1]?.toolResults[0]).toContain('cannot tell which files');
  });

  test('waits for the rules of its files', async () => {
    const { root, prompt } = await dsh.open({ '.claude/rules/ts.md': markdown({ paths: ['*.ts'] }, 'TS_RULE') });

    const requests = await prompt('go', patch(...add('a.ts')), patch(...add('a.ts')));

    expect(requests[1]?.toolResults[0]).toContain('Nothing was written yet');
    expect(requests[1]?.text).toContain('TS_RULE');
    expect(existsSync(join(root, 'a.ts'))).toBe(true);
  });

  test('adds no file for an agent that may only edit', async () => {
    const { root, prompt } = await dsh.open({ ...agentFile({ tools: 'Edit' }), 'a.txt': 'old\n' });
    const task = newTask();
    dsh.world.deepseek.on(task, patch(...add('b.txt')), patch(...update('a.txt')));

    await prompt('go', askAgent(task));

    expect([existsSync(join(root, 'b.txt')), readFileSync(join(root, 'a.txt'), 'utf8')]).toEqual([false, 'new\n']);
  });
});

test.each([
  ['present', (path: string) => ({ files: [{ path: 'open.txt' }, { path }] })],
  ['document_convert', (input: string) => ({ input, format: 'pdf' })],
  ['im_send_file', (path: string) => ({ chat: 'team', path })],
])('%s obeys Read rules', async (tool, argumentsFor) => {
  const { prompt } = await dsh.open({ ...denying('Read(.env)'), '.env': 'SECRET', 'open.txt': 'open' });

  const requests = await prompt('go', callTool(tool, argumentsFor('.env')), callTool(tool, argumentsFor('open.txt')));

  expect(requests[2]?.toolResults).toEqual([
    expect.stringContaining('The rule Read(.env)'),
    expect.not.stringContaining('Error'),
  ]);
});

describe('an agent that has finished and is sent a message', () => {
  const step = callTool('glob', { pattern: '*' });

  async function finishedAgent(files: Files) {
    const session = await dsh.open({ ...files, [SETTINGS]: on('SubagentStop', '', RECORD) });
    await session.prompt('go', askAgent(newTask()));
    const id = String(recordsIn(session.root)[0]?.['agent_id']);
    const isEnd = ({ sessionId, event }: (typeof dsh.web.frames)[number]) =>
      sessionId === id && event?.type === 'turn/end';
    async function send(message: string) {
      const ending = dsh.web.frame(isEnd, dsh.web.frames.length);
      await session.prompt('again', callTool('send_message', { agent: id, message }));
      return JSON.stringify((await ending).event?.data);
    }
    return { session, send };
  }

  test('keeps its prompt, tools and turns, after a restart and an edit of its file too', async () => {
    const { session, send } = await finishedAgent(agentFile({ tools: 'Glob', maxTurns: 2 }));
    session.write(agentFile({}));
    await dsh.restart();
    const message = newTask();
    const child = dsh.world.deepseek.on(message, callTool('write', { file_path: 'x', content: 'x' }), step, step);

    const ending = await send(message);

    expect(child[0]?.toolNames).toEqual(['glob']);
    expect(child[0]?.turns[0]?.text).toContain('AGENT_PROMPT');
    expect(child[1]?.toolResults.at(-1)).toContain('may not make this write call');
    expect(ending).toContain('used up its 2 turns');
  });

  test('takes no step once the record of its limits is lost', async () => {
    const { send } = await finishedAgent(agentFile({ tools: 'Glob' }));
    rmSync(dsh.world.path('dsh/dsh-claude/agents'), { recursive: true });
    const message = newTask();
    const child = dsh.world.deepseek.on(message, step);

    expect(await send(message)).toContain('cannot be continued without the record of its limits');
    expect(child).toEqual([]);
  });
});

test('a child that a hook halts does not keep its caller waiting', async () => {
  const halt = say({
    continue: false,
    stopReason: 'Enough.',
    hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: 'More.' },
  });
  const { prompt } = await dsh.open({ ...agentFile({}), [SETTINGS]: on('PostToolUse', 'Glob', halt) });
  const task = newTask();
  const child = dsh.world.deepseek.on(task, callTool('glob', { pattern: '*' }));

  const parent = await prompt('go', askAgent(task));

  expect(child).toHaveLength(1);
  expect(parent[1]?.toolResults[0]).toMatch(/^Error: The subagent/);
});

test("an @file in a child's task loads its rules", async () => {
  const rule = markdown({ paths: ['*.ts'] }, 'TS_RULE');
  const { prompt } = await dsh.open({ ...agentFile({}), '.claude/rules/ts.md': rule, 'a.ts': '' });
  const task = newTask();
  const child = dsh.world.deepseek.on(task);

  await prompt('go', askAgent(`${task} Look at @a.ts`));

  expect(child[0]?.text).toContain('TS_RULE');
});

test('hooks hear that a subagent which has only started is launched, and its name', async () => {
  const { root, prompt } = await dsh.open({ [SETTINGS]: on('PostToolUse', 'Agent', RECORD) });

  await prompt('go', callTool('subagent', { description: 'Ask', prompt: newTask(), name: 'scout' }));

  expect(recordsIn(root)).toMatchObject([{ tool_response: { status: 'async_launched', agentId: 'scout' } }]);
});

test('a typed skill that fails says why, and does not fail the next turn', async () => {
  const { id, prompt } = await dsh.open({ '.claude/commands/broken.md': '!`echo no remote >&2; exit 3`' });

  await dsh.web.prompt(id, '/broken');
  const [next] = await prompt('go');

  expect(noticesIn(dsh.web, id)).toMatch(/exit code 3.*no remote.*broken\.md/s);
  expect(next?.text).not.toContain('/broken');
});

test('a tool that a rule bans is hidden from the first step, and the model is told how to pass arguments', async () => {
  const { prompt } = await dsh.open({ ...denying('Write', 'Edit'), '.claude/commands/go.md': 'Go $0' });

  const [first] = await prompt('go');

  expect(first?.toolNames.filter((name) => ['read', 'write', 'edit', 'apply_patch'].includes(name))).toEqual(['read']);
  expect(first?.text).toContain('as the string `args`');
});
