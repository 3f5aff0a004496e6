import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { copiesOf, markdown, sharedWeb } from './fixtures.ts';
import { inChild, noticesIn } from './guards/settings.ts';

const dsh = sharedWeb();

test('a typed command gets its arguments, variables and files, by either name', async () => {
  const session = await dsh.open({
    '.claude/commands/git/pr/open.md': markdown(
      { description: 'Opens a PR', arguments: ['title'] },
      'Title <$title>, base <$1>, all <$ARGUMENTS>, in ${CLAUDE_PROJECT_DIR} {{ x }} @docs/template.md',
    ),
    'docs/template.md': 'TEMPLATE_TEXT',
  });
  const [first] = await session.prompt('/git:pr:open "Fix it" main');
  const [second] = await session.prompt('/git-pr-open Again dev');
  expect(first?.text).toContain('- `git-pr-open`: Opens a PR');
  expect(first?.text).toContain(`Title <Fix it>, base <main>, all <"Fix it" main>, in ${session.root} {{ x }}`);
  expect(copiesOf('TEMPLATE_TEXT', first)).toBe(1);
  expect(second?.text).toContain('Title <Again>, base <dev>');
  expect(second?.text).not.toContain('$ARGUMENTS');
});

test('a name that dsh cannot hold works at the start of a prompt, and is in the menu', async () => {
  const session = await dsh.open({ '.claude/skills/代码审查/SKILL.md': markdown({ description: 'd' }, 'REVIEW $0') });
  await dsh.web.prompt(session.id, '/代码审查 主分支');
  expect(dsh.world.deepseek.requests.at(-1)?.text).toContain('REVIEW 主分支');
  const { skills } = await dsh.web.rpc<{ skills: { name: string }[] }>('skill.list', { sessionId: session.id });
  expect(skills.map(({ name }) => name)).toEqual([expect.stringMatching(/^skill-[\da-f]{6}$/)]);
});

test('the model loads a skill from source, with arguments, by any of its names', async () => {
  const path = '.claude/skills/PDF_Tools/SKILL.md';
  const session = await dsh.open({ [path]: markdown({ name: 'pdf', description: 'd' }, 'OLD_BODY') });
  const requests = await session.prompt('go', () => {
    session.write({ [path]: markdown({ name: 'pdf', description: 'd' }, 'Split $0 with ${CLAUDE_SKILL_DIR}/run.py') });
    return {
      calls: ['pdf-tools', 'PDF_Tools', 'pdf'].map((name) => ({ name: 'skill', input: { name, args: 'a.pdf' } })),
    };
  });
  const text = `Split a.pdf with ${session.root}/.claude/skills/PDF_Tools/run.py`;
  expect(requests[1]?.toolResults).toEqual(Array.from({ length: 3 }, () => expect.stringContaining(text)));
  const tool = requests[0]?.body.tools?.find(({ function: { name } }) => name === 'skill');
  expect(tool?.function.parameters).toMatchObject({ properties: { args: { type: 'string' } } });
});

test('invocation flags hold against the model, its subagents and the user', async () => {
  const session = await dsh.open({
    '.claude/commands/ship.md': markdown({ description: 'SHIP_LINE', 'disable-model-invocation': true }, 'SHIP_BODY'),
    '.claude/skills/lore/SKILL.md': markdown({ description: 'LORE_LINE', 'user-invocable': false }, 'LORE_BODY'),
  });
  const child = dsh.world.deepseek.on('SHIP_CHILD');
  const requests = await session.prompt(
    '/lore',
    callTool('skill', { name: 'ship' }),
    callTool('subagent', { description: 'd', prompt: '/ship SHIP_CHILD', run_in_background: false }),
  );
  expect(requests[2]?.text.match(/(?:SHIP|LORE)_(?:LINE|BODY)/g)).toEqual(['LORE_LINE']);
  expect(requests[1]?.toolResults[0]).toContain('Only the user can start ship');
  expect(child[0]?.text).not.toContain('SHIP_BODY');
  expect(copiesOf('SHIP_BODY', (await session.prompt('/ship'))[0])).toBe(1);
});

test('a skill with paths is listed once a matching file is touched, in that session only', async () => {
  const session = await dsh.open({
    '.claude/skills/sql/SKILL.md': markdown({ description: 'SQL_LINE', paths: 'db/**' }),
  });
  const requests = await session.prompt(
    'go',
    callTool('read', { file_path: 'db/a.sql' }),
    callTool('skill', { name: 'sql' }),
  );
  expect(requests.map((request) => copiesOf('SQL_LINE', request))).toEqual([0, 1, 1]);
  expect(requests[2]?.toolResults[1]).toContain('Body.');
  await dsh.web.prompt(await dsh.web.createSession({ cwd: session.root }), 'hi');
  expect(copiesOf('SQL_LINE', dsh.world.deepseek.requests.at(-1))).toBe(0);
});

test("a skill is listed in the step after the model wrote it, and in the turn after the user's edit", async () => {
  const session = await dsh.open({});
  const path = '.claude/skills/fresh/SKILL.md';
  const requests = await session.prompt('go', callTool('write', { file_path: path, content: 'FIRST_LINE' }));
  session.write({ [path]: 'REWRITTEN_LINE' });
  expect(requests[1]?.text).toContain('- `fresh`: FIRST_LINE');
  expect((await session.prompt('again'))[0]?.text).toContain('- `fresh`: REWRITTEN_LINE');
});

test("dsh's own skill keeps its name", async () => {
  const session = await dsh.open({
    '.dsh/skills/lint/SKILL.md': markdown({ name: 'lint', description: 'd' }, 'NATIVE_BODY'),
    '.claude/skills/lint/SKILL.md': markdown({ description: 'd' }, 'CLAUDE_BODY'),
  });
  const requests = await session.prompt('/lint', callTool('skill', { name: 'lint' }));
  expect(requests[1]?.text.match(/[A-Z]+_BODY/g)).toEqual(['NATIVE_BODY', 'NATIVE_BODY']);
  expect((await dsh.web.command(session.id, '/claude-assets'))?.result.text).toContain("dsh's own skill lint wins");
});

test('an inline command runs in the sandbox, and its arguments stay text', async () => {
  const outside = dsh.world.path('outside/escaped');
  const session = await dsh.open({
    '.claude/commands/probe.md': `Probe\n!\`echo "<$ARGUMENTS>"\` !\`touch inside; touch ${outside} 2>&- || echo CONFINED\``,
  });
  const [request] = await session.prompt('/probe $(touch one) !`touch two`');
  expect(request?.text).toContain('<$(touch one) !`touch two`> CONFINED');
  const paths = [outside, ...['one', 'two', 'inside'].map((name) => join(session.root, name))];
  expect(paths.map(existsSync)).toEqual([false, false, false, true]);
});

test('a failing inline command stops the invocation before any request, and says why', async () => {
  const session = await dsh.open({ '.claude/commands/broken.md': '!`echo no remote >&2; exit 3`' });
  const before = dsh.world.deepseek.requests.length;
  const end = await dsh.web.prompt(session.id, '/broken');
  expect(end?.data).toMatchObject({ reason: { kind: 'blocked' } });
  expect(noticesIn(dsh.web, session.id)).toMatch(/exit code 3:\nno remote\n.*broken\.md/);
  expect(dsh.world.deepseek.requests).toHaveLength(before);
});

test("a project that is not trusted runs no command and attaches nothing from outside; the user's own file does", async () => {
  dsh.world.write({ 'outside/key.txt': 'PRIVATE_TEXT', 'home/.claude/commands/mine.md': '!`echo MINE_$((1+1))`' });
  const since = dsh.web.frames.length;
  const body = `Go\n!\`touch ran\` @${dsh.world.path('outside/key.txt')}`;
  const session = await dsh.open({ '.claude/commands/theirs.md': body }, { trusted: false });
  const turn = session.prompt('/theirs');
  const question = await dsh.web.frame((frame) => frame.type === 'question/requested', since);
  await dsh.web.respond(question, { answer: { answers: [{ id: 'workspace-trust', selected: ['Leave them out'] }] } });
  const [request] = await turn;
  expect(existsSync(join(session.root, 'ran'))).toBe(false);
  expect(request?.text).toMatch(/\[not run: touch ran\][^]*trustedWorkspaces[^]*key\.txt is not attached/);
  expect(request?.text).not.toContain('PRIVATE_TEXT');
  expect((await session.prompt('/mine'))[0]?.text).toContain('MINE_2');
});

test('a forked skill runs in a subagent of its agent, for the user and for the model', async () => {
  const session = await dsh.open({
    '.claude/skills/audit/SKILL.md': markdown({ description: 'd', context: 'fork', agent: 'auditor' }, 'FORK_TASK $0'),
    '.claude/agents/auditor.md': markdown({ name: 'auditor', description: 'd', tools: 'Read' }, 'AUDITOR_PROMPT'),
  });
  const child = dsh.world.deepseek.on('FORK_TASK', 'FORK_ANSWER');
  const requests = await session.prompt('PARENT_WORDS /audit src', callTool('skill', { name: 'audit', args: 'lib' }));
  expect(child.map(({ text }) => text.match(/AUDITOR_PROMPT|FORK_TASK \w+|PARENT_WORDS/g))).toEqual([
    ['AUDITOR_PROMPT', 'FORK_TASK src'],
    ['AUDITOR_PROMPT', 'FORK_TASK lib'],
  ]);
  expect(requests.map((request) => [copiesOf('FORK_ANSWER', request), copiesOf('FORK_TASK', request)])).toEqual([
    [1, 0],
    [2, 0],
  ]);
});

test('a large catalog keeps every name within the budget, and bad files fail nothing', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `skill-number-${index}`);
  const session = await dsh.open({
    ...Object.fromEntries(
      names.map((name) => [`.claude/skills/${name}/SKILL.md`, markdown({ description: '<a> '.repeat(80) })]),
    ),
    '.claude/skills/empty/SKILL.md': '',
    '.claude/skills/binary/SKILL.md': new Uint8Array([0, 1, 2]),
  });
  const [request] = await session.prompt('hi');
  const catalog = request?.turns.find(({ text }) => text.includes('<available_skills>'))?.text ?? '';
  expect(names.filter((name) => !catalog.includes(`\`${name}\`: &lt;a`))).toEqual([]);
  expect(catalog).toContain('\n- empty\n');
  expect(catalog.length).toBeLessThanOrEqual(27_000);
  const report = await dsh.web.command(session.id, '/claude-assets');
  expect(report?.result.text).toContain('.claude/skills/binary/SKILL.md\n    is not text; save it as UTF-8');
});

test("a forked skill's disallowed-tools hold for the fork's own subagents", async () => {
  const session = await dsh.open({
    '.claude/skills/s/SKILL.md': markdown({ description: 'd', context: 'fork', 'disallowed-tools': 'Write' }, '[fork]'),
  });
  dsh.world.deepseek.on('[fork]', inChild('[below the fork]'));
  const below = dsh.world.deepseek.on('[below the fork]', callTool('write', { file_path: 'made', content: 'new' }));

  await session.prompt('go', callTool('skill', { name: 's' }));

  expect(below).toHaveLength(2);
  expect(existsSync(join(session.root, 'made'))).toBe(false);
});
