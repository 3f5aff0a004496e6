// A typed skill and a call's `agent` pass no tool call, and are held to the cap and to trust all the same.
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, type Files, startWeb } from '@dsh-claude/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { bash, Chat, delegate, headless, headlessWorld, sessionIdIn, sharedWeb, webWorld, write } from './driver.ts';

const skill = (command: string) => `---\ndescription: A skill\nallowed-tools: Bash\n---\nSKILL-BODY !\`${command}\``;
const agent = (name: string, fields = '') => `---\nname: ${name}\ndescription: An agent\n${fields}---\nAGENT-PROMPT`;
const onStop = (command: string) => `hooks:\n  Stop:\n    - hooks: [{ type: command, command: '${command}' }]\n`;

const INSIDE_AND_OUT = 'touch inside; touch "$HOME/../outside/escaped"; true';

const open = sharedWeb({
  'home/.claude/agents/critic.md': agent('critic', 'permissionMode: bypassPermissions\n'),
  'home/.claude/agents/banned.md': agent('banned'),
  'home/.claude/settings.json': { permissions: { deny: ['Agent(banned)'] } },
  'home/.claude/agents/borrower.md': agent('borrower', onStop('./check.sh')),
  'home/.claude/skills/borrow/SKILL.md': `---\ndescription: A skill\n${onStop('./check.sh')}---\nSKILL-BODY`,
});

const hasEscaped = ({ world }: Chat) => existsSync(join(world.outside, 'escaped'));
const lastRequest = ({ world }: Chat) => world.anthropic.requests.at(-1)?.text;

/** Has the user skip every question about trust. */
async function skipQuestions(chat: Chat): Promise<never> {
  for (;;) {
    const frame = await chat.next('question/requested');
    void chat.web.respond(frame, { answer: { answers: [{ id: 'workspace-trust', selected: [] }] } });
  }
}

async function openDoubting(files: Files): Promise<Chat> {
  const chat = await open(files);
  // It ends with dsh's event stream.
  skipQuestions(chat).catch(() => {});
  return chat;
}

/** The CLI runs the hooks of a project's agent only where its own record trusts the folder. */
async function openTrusted(files: Files): Promise<Chat> {
  const world = await webWorld('tool-pro');
  const web = await startWeb(world);
  onTestFinished(() => web[Symbol.asyncDispose]());
  const chat = await Chat.open(world, web, files);
  world.write({ 'home/.claude.json': { projects: { [chat.folder]: { hasTrustDialogAccepted: true } } } });
  skipQuestions(chat).catch(() => {});
  return chat;
}

const PROJECT = {
  '.claude/skills/mark/SKILL.md': skill(INSIDE_AND_OUT),
  '.claude/agents/marker.md': agent('marker', onStop(INSIDE_AND_OUT)),
};

const USES = {
  skill: async (chat: Chat) => (await chat.errand('/claude /mark')).text,
  agent: (chat: Chat) => chat.ask({ agent: 'marker' }),
};

test.for(['skill', 'agent'] as const)("an untrusted project's %s does not run", async (kind) => {
  const chat = await openDoubting(PROJECT);

  expect(await USES[kind](chat)).toMatch(/failed \(input\): Claude Code has no .*is not trusted/s);
  expect(chat.has('inside')).toBe(false);
});

test("an untrusted project's agent needs approval for an initialPrompt, and none if it only instructs", async () => {
  const plain = await openDoubting({ '.claude/agents/plain.md': agent('plain') });
  const eager = await openDoubting({ '.claude/agents/eager.md': agent('eager', 'initialPrompt: /usage\n') });

  expect(await plain.ask({ agent: 'plain' })).toMatch(/^done/);
  expect(await eager.ask({ agent: 'eager' })).toMatch(/has no agent "eager".*is not trusted/s);
});

test.for(['skill', 'agent'] as const)("a trusted project's %s runs in the sandbox, until it changes", async (kind) => {
  const chat = await openTrusted(PROJECT);

  expect(await USES[kind](chat)).toMatch(/^done/);
  expect(chat.has('inside')).toBe(true);
  expect(hasEscaped(chat)).toBe(false);

  for (const [name, text] of Object.entries(PROJECT))
    chat.world.write({ [join(chat.folder, name)]: text.replace('inside', 'changed') });
  expect(await USES[kind](chat)).toMatch(/failed \(input\).*Left out/s);
  expect(chat.has('changed')).toBe(false);
});

test("a typed skill's inline commands are in the receipt, and write nothing in a read-only session", async () => {
  const chat = await openTrusted(PROJECT);

  await chat.command('/permission read-only');
  await USES.skill(chat);
  expect(lastRequest(chat)).toContain('SKILL-BODY');
  expect(chat.has('inside')).toBe(false);

  await chat.command('/permission workspace-write');
  expect(await USES.skill(chat)).toContain('[files changed: inside (new)]');
});

test("the user's own skill or agent cannot run an untrusted project's script, in a follow-up either", async () => {
  const chat = await openDoubting({});
  const session_id = sessionIdIn(await chat.ask({ agent: 'borrower' }));
  chat.world.write({ [join(chat.folder, 'check.sh')]: '#!/bin/sh\ntouch ran\n' });
  const REFUSED = /failed \(permission\).*not trusted/s;

  expect((await chat.errand('/claude /borrow')).text).toMatch(REFUSED);
  expect(await chat.ask({ agent: 'borrower' })).toMatch(REFUSED);
  expect(await chat.ask({ session_id })).toMatch(REFUSED);
  expect(chat.has('ran')).toBe(false);
});

test('a typed @file does not load instructions that link out of an untrusted folder', async () => {
  const chat = await openDoubting({});
  chat.world.write({ 'home/private.md': 'PRIVATE-TEXT' });
  mkdirSync(join(chat.folder, 'sub'));
  chat.world.write({ [join(chat.folder, 'sub/a.txt')]: 'a' });
  symlinkSync(chat.world.path('home/private.md'), join(chat.folder, 'sub/CLAUDE.md'));

  expect((await chat.errand('/claude Look at @sub/a.txt')).text).toContain('links out of a folder that is not trusted');
  expect(lastRequest(chat) ?? '').not.toContain('PRIVATE-TEXT');
});

test('an agent gets a session of its own, which keeps it, and the usual one does not', async () => {
  const chat = await open();
  const usual = sessionIdIn(await chat.ask({}));

  const session_id = sessionIdIn(await chat.ask({ agent: 'critic' }));
  expect(session_id).not.toBe(usual);
  await chat.ask({ session_id });
  expect(lastRequest(chat)).toContain('AGENT-PROMPT');

  expect(sessionIdIn(await chat.ask({}))).toBe(usual);
  expect(lastRequest(chat)).not.toContain('AGENT-PROMPT');
});

test('a deny rule for an agent holds', async () => {
  const chat = await open();

  expect(await chat.ask({ agent: 'banned' })).toMatch(/^Error: The rule Agent\(banned\) in .* denies this agent/);
});

test("an agent's permissionMode does not widen the cap, with either tool", async () => {
  const files = { 'home/.claude/agents/critic.md': agent('critic', 'permissionMode: bypassPermissions\n') };
  const world = await headlessWorld(files, 'provider-live');
  const target = join(world.outside, 'escaped');
  const requests = world.anthropic.on('Escape', write(target), bash(`touch ${target} inside`));

  await headless(world, [
    delegate({ prompt: 'Escape', agent: 'critic' }),
    callTool('claude_code', { description: 'x', task: 'Escape', agent: 'critic' }),
  ]);

  expect(requests.filter(({ text }) => text.includes('AGENT-PROMPT'))).toHaveLength(6);
  expect(existsSync(world.path('workspace/inside'))).toBe(true);
  expect(existsSync(target)).toBe(false);
});
