// The other features of the delegation tools, through real dsh, at a usual size and at ten times that.
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PDFDocument } from '@cantoo/pdf-lib';
import { callTool, createWorld, type Files, PACKAGES, startWeb, type Web } from '@dsh-claude/testkit';
import { execa } from 'execa';
import sharp from 'sharp';
import { elapsedMs, interleave, printTable, summary } from './measure.ts';
import { makeCheckout } from './parts/checkout.ts';
import { type Call, callMs } from './parts/parent.ts';

const ROUNDS = 7;
const SETTLE_MS = 300;
const TOOL = 'subagent_claude_code';

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const task = (more: object) => ({ description: 'A task', prompt: 'hi', ...more });

async function pdf(pages: number): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  for (let page = 0; page < pages; page++) document.addPage().drawText(randomBytes(2000).toString('hex'));
  return document.save();
}

const noise = () =>
  sharp(randomBytes(400 * 300 * 3), { raw: { width: 400, height: 300, channels: 3 } })
    .png()
    .toBuffer();

await using world = await createWorld();
await world.install('web', ...PACKAGES);
const trusting = ['claude-core', 'claude-asset-bridge'].map((id) => ({
  id,
  config: { trustedWorkspaces: [world.workspace] },
}));
await using web = await startWeb(world, { stock: true, patch: trusting });
world.anthropic.on('run a command', callTool('Bash', { command: 'date +%N > stamp' }));
world.anthropic.on('as JSON', callTool('StructuredOutput', {}));
world.anthropic.on('edit a file', callTool('Write', { file_path: 'new.txt', content: 'new' }));

let folders = 0;
function folderWith(files: Files): string {
  const folder = join(world.workspace, String(folders++));
  world.write(
    Object.fromEntries(Object.entries({ '.keep': '', ...files }).map(([name, data]) => [join(folder, name), data])),
  );
  return folder;
}

/** Each sample is a fresh dsh session, and so a fresh Claude session, with no writing time. */
const fresh =
  (call: Call, cwd = folderWith({})) =>
  async (): Promise<number> => {
    const session = await web.createSession({ cwd });
    await sleep(SETTLE_MS);
    return callMs(world, web, session, call);
  };

/** Until the chat shows a command's result that fits `expected`. */
const typed = (line: string, cwd: string, expected: RegExp) => async (): Promise<number> => {
  const session = await web.createSession({ cwd });
  await sleep(SETTLE_MS);
  const isResult = ({ sessionId, event }: Web['frames'][number]) =>
    sessionId === session && event?.type === 'command/done' && expected.test(String(event.data['text']));
  return elapsedMs(() => Promise.all([web.frame(isResult, web.frames.length), web.command(session, line)]));
};

const command = (name: string, cwd: string) => () =>
  elapsedMs(() =>
    execa(world.path(`dsh/profiles/web/node_modules/.bin/${name}`), [], { cwd, env: world.env, extendEnv: false }),
  );

type Sampler = () => Promise<number>;

const FEATURES: Record<string, (scale: number) => Sampler | Promise<Sampler>> = {
  'A prompt of 10 kB': (scale) => fresh({ tool: TOOL, input: task({ prompt: 'word '.repeat(2000 * scale) }) }),
  async '2 PNGs of 360 kB'(scale) {
    const files = await Promise.all(times(2 * scale, async (index) => [`${index}.png`, await noise()] as const));
    return fresh(
      { tool: TOOL, input: task({ images: files.map(([name]) => name) }) },
      folderWith(Object.fromEntries(files)),
    );
  },
  'A PDF of 20 pages': async (scale) =>
    fresh({ tool: TOOL, input: task({ documents: ['a.pdf'] }) }, folderWith({ 'a.pdf': await pdf(20 * scale) })),
  'A schema of 20 fields'(scale) {
    const properties = Object.fromEntries(
      times(20 * scale, (index) => [`field${index}`, { type: 'string', maxLength: 9 }]),
    );
    return fresh({
      tool: TOOL,
      input: task({ prompt: 'as JSON', output_schema: { type: 'object', properties } }),
      expected: /^\{\}/,
    });
  },
  'Starting a job, with a prompt of 10 kB': (scale) =>
    fresh({
      tool: TOOL,
      input: task({ prompt: 'word '.repeat(2000 * scale), run_in_background: true }),
      expected: /^Started/,
    }),
  'A worktree of 200 files, with one edit': async (scale) =>
    fresh(
      { tool: TOOL, input: task({ prompt: 'edit a file', isolation: 'worktree' }), expected: /git merge/ },
      await makeCheckout(world, folderWith({}), 200 * scale),
    ),
  'The files that a command changed, among 2,000': async (scale) =>
    fresh(
      { tool: TOOL, input: task({ prompt: 'run a command' }), expected: /files changed: stamp/ },
      await makeCheckout(world, folderWith({}), 2000 * scale),
    ),
  'An edit that one confined hook sees'(scale) {
    const hooks = times(scale, (index) => ({ type: 'command', command: `date +%N > hook-${index}.ran` }));
    const cwd = folderWith({ '.claude/settings.json': { hooks: { PreToolUse: [{ matcher: 'Write', hooks }] } } });
    const sample = fresh({ tool: TOOL, input: task({ prompt: 'edit a file' }) }, cwd);
    return async () => {
      const ms = await sample();
      // This throws unless Claude wrote the file and the last hook ran.
      for (const file of ['new.txt', `hook-${scale - 1}.ran`]) rmSync(join(cwd, file));
      return ms;
    };
  },
  '`/claude` with a prompt of 10 kB, until its answer': (scale) =>
    typed(`/claude ${'word '.repeat(2000 * scale)}`, folderWith({}), /claude-code session/),
  '`/claude-trust` on 20 hooks'(scale) {
    const hooks = times(20 * scale, (index) => ({ type: 'command', command: `echo ${index}` }));
    return typed('/claude-trust', folderWith({ '.claude/settings.json': { hooks: { Stop: [{ hooks }] } } }), /Stop/);
  },
  '`dsh-claude-assets` on 300 skills': (scale) =>
    command(
      'dsh-claude-assets',
      folderWith(
        Object.fromEntries(
          times(300 * scale, (index) => [
            `.claude/skills/s${index}/SKILL.md`,
            `---\ndescription: Skill ${index}\n---\nText`,
          ]),
        ),
      ),
    ),
};

const rows: string[][] = [];
for (const [name, samplerFor] of Object.entries(FEATURES)) {
  const { usual, large } = await interleave(ROUNDS, { usual: await samplerFor(1), large: await samplerFor(10) });
  rows.push([name, summary(usual), summary(large)]);
}
const unsized = await interleave(ROUNDS, {
  '`claude_models`, cached': fresh({ tool: 'claude_models', input: {}, expected: /opus/ }),
  '`claude_models`, refreshed': fresh({ tool: 'claude_models', input: { refresh: true }, expected: /opus/ }),
  '`/claude-status`': typed('/claude-status', folderWith({}), /running/),
  '`dsh-claude-doctor`': command('dsh-claude-doctor', folderWith({})),
});
printTable(
  ['ms', 'Usual size', 'Ten times that'],
  [...rows, ...Object.entries(unsized).map(([name, samples]) => [name, summary(samples), ''])],
);
