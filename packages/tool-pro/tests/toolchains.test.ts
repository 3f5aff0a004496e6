import { randomUUID } from 'node:crypto';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  callTool,
  type Files,
  installProgram,
  lacksTools,
  provideTool,
  RUNNERS,
  serveRegistry,
  useRunner,
  type World,
} from '@dsh-claude/testkit';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { bash, delegate, headless, headlessWorld, write } from './driver.ts';
import { git, repository } from './worktree-driver.ts';

interface Toolchain {
  /** The programs that it needs on PATH. */
  readonly needs?: string[];
  /** Or the npm package of its one program: name, command and version. */
  readonly from?: [string, string, string];
  readonly files?: Files;
  /** The last line of its output is 42. */
  readonly command: string;
}

const MANIFEST = { 'workspace/package.json': { name: 'app' } };
const USE = `node -p 'require("answer") + ""'`;
const GO_PROGRAM = 'package main\nimport ("fmt"; "example.test/answer")\nfunc main() { fmt.Println(answer.Value) }';

const TOOLCHAINS: Record<string, Toolchain> = {
  npm: { files: MANIFEST, command: `npm install answer && npx --yes second && ${USE}` },
  'yarn 1': { from: ['yarn', 'yarn', '1.22.22'], files: MANIFEST, command: `yarn add answer && ${USE}` },
  'yarn 4': {
    from: ['@yarnpkg/cli-dist', 'yarn', '4.10.3'],
    files: { ...MANIFEST, 'workspace/.yarnrc.yml': '' },
    command: `yarn add answer && yarn ${USE}`,
  },
  pip: { needs: ['python3'], command: 'python3 -m venv env && env/bin/pip install answer && env/bin/answer' },
  uv: {
    needs: ['uv', 'python3'],
    command: 'uv init -q --bare --name app && uv add answer && uv tool run answer && uv run answer',
  },
  cargo: {
    needs: ['cargo'],
    files: {
      'workspace/Cargo.toml': '[package]\nname = "app"\nedition = "2021"\n[dependencies]\nanswer = "1"\n',
      'workspace/src/main.rs': 'fn main() { println!("{}", answer::VALUE); }',
    },
    command: 'cargo run -q',
  },
  go: {
    needs: ['go'],
    files: { 'workspace/main.go': GO_PROGRAM },
    command: 'go mod init app && go get example.test/answer && go run .',
  },
};

/** Has Claude run the commands in one delegation, and gives what it read and what dsh's model read. */
async function work(world: World, env: Record<string, string>, ...commands: string[]) {
  const prompt = `Run ${commands.join()}`;
  const claude = world.anthropic.on(prompt, ...commands.map((command) => bash(command)));
  const [receipt] = await headless(world, [delegate({ prompt })], { env });
  return { outputs: claude.at(-1)?.toolResults ?? [], receipt };
}

describe.runIf(process.platform === 'linux').each(RUNNERS)('in the sandbox of %s', (runner) => {
  const lacksRunner = runner === 'bwrap' && lacksTools('bwrap');

  test.for(Object.entries(TOOLCHAINS))('%s fetches and uses a package', async ([, toolchain], { skip }) => {
    const { needs = [], from, files, command } = toolchain;
    skip(lacksRunner || lacksTools(...needs));
    const world = await headlessWorld(files);
    using registry = await serveRegistry(world);
    useRunner(world, runner);
    for (const name of needs.filter((each) => ['uv', 'go'].includes(each))) provideTool(world, name);
    if (from) provideTool(world, from[1], installProgram(...from));
    const env = { ...registry.env, RUSTUP_HOME: process.env['RUSTUP_HOME'] ?? join(homedir(), '.rustup') };

    const { outputs, receipt } = await work(world, { ...env, GOFLAGS: '-modcacherw' }, command);

    expect(outputs[0]).toMatch(/^(?!Exit code)[^]*42\s*$/);
    expect(outputs[0]).not.toMatch(/warn.*(cache|config)/i);
    expect(receipt).not.toContain('denied');
  });

  test.skipIf(lacksRunner)('an everyday task takes no approval, and one request for each step', async () => {
    const world = await repository({
      'workspace/package.json': { name: 'app', scripts: { test: 'node check.js' } },
      'workspace/check.js': 'assert = require("assert"); assert.equal(require("answer"), 41)',
      'workspace/.gitignore': 'node_modules',
    });
    using registry = await serveRegistry(world);
    useRunner(world, runner);
    const scratch = `/tmp/try-${randomUUID()}.js`;
    const check = world.path('workspace/check.js');
    const claude = world.anthropic.on(
      'everyday',
      bash('npm install answer'),
      write(scratch, 'console.log(require(process.cwd() + "/node_modules/answer"))'),
      bash(`node ${scratch} && rm ${scratch}`),
      callTool('Read', { file_path: check }),
      callTool('Edit', { file_path: check, old_string: '41', new_string: '42' }),
      bash('npm test'),
      bash('git add -A && git -c user.name=Test -c user.email=test@example.test commit -m "Expect 42"'),
    );

    // Headless, whatever needs an approval is denied.
    const [receipt] = await headless(world, [delegate({ prompt: 'everyday' })], { env: registry.env });

    expect(receipt).not.toContain('denied');
    expect(claude).toHaveLength(8);
    expect(claude.at(-1)?.toolResults.filter((result) => /^Exit code|error/i.test(result))).toEqual([]);
    expect(git(world, 'log', '-1', '--format=%s')).toBe('Expect 42');
  });

  describe.skipIf(lacksRunner).each([
    ['the current pnpm', undefined],
    ['pnpm 10', '10.18.3'],
  ])('%s', (_, version) => {
    async function setUp() {
      const world = await headlessWorld(MANIFEST);
      const registry = await serveRegistry(world);
      useRunner(world, runner);
      if (version) provideTool(world, 'pnpm', installProgram('pnpm', 'pnpm', version));
      const env = { ...registry.env, pnpm_config_update_notifier: 'false' };
      const asUser = execa({ cwd: world.workspace, env: { ...world.env, ...env }, extendEnv: false });
      return { ...registry, world, env, asUser };
    }

    test("adds to the user's node_modules, leaves their store alone, and their own pnpm goes on", async () => {
      using project = await setUp();
      const { world, env, asUser } = project;
      await asUser`pnpm add second`;
      const storedFiles = () => globSync('.local/share/pnpm/store/**', { cwd: world.home });
      const before = storedFiles();

      const { outputs } = await work(world, env, 'pnpm add answer', 'pnpm install && pnpm exec answer');

      expect(outputs[1]).toMatch(/^(?!Exit code)[^]*42\s*$/);
      expect([before.length > 0, storedFiles()]).toEqual([true, before]);
      await asUser`pnpm add third`;
      expect(globSync('node_modules/*', { cwd: world.workspace })).toHaveLength(3);
    });

    test("starts a node_modules that the user's own pnpm can add to", async () => {
      using project = await setUp();
      const { world, env, asUser } = project;

      await work(world, env, 'pnpm add answer');
      await asUser`pnpm add third`;

      expect(Object.keys(JSON.parse(readFileSync(world.path('workspace/package.json'), 'utf8')).dependencies)).toEqual([
        'answer',
        'third',
      ]);
      expect(existsSync(world.path('workspace/.pnpm-store'))).toBe(false);
    });
  });
});
