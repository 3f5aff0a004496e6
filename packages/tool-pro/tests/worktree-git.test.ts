import { existsSync, globSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findTool, lacksTools } from '@dsh-claude/testkit';
import { joinTexts } from '@dsh-claude/internal/messages/text';
import { describe, expect, test, vi } from 'vitest';
import { claimForCall, tryClaim } from '../src/worktree/claim.ts';
import { enterAgain } from '../src/worktree/enter.ts';
import { settle } from '../src/worktree/settle.ts';
import { removeMerged } from '../src/worktree/tidy.ts';
import { Project, VISIT } from './worktree-project.ts';

/** One call, in which Claude runs `script`. */
async function work(project: Project, script: string) {
  const { worktree } = await project.enter();
  project.run(script, worktree.path);
  const receipt = joinTexts(await settle(worktree), '\n').en;
  return { worktree, receipt, path: worktree.path, branch: worktree.branch };
}

const committed = (project: Project, branch: string) => project.run(`git diff --name-only HEAD ${branch}`);
const filesIn = (project: Project, folder: string) =>
  project.run('find . ! -type d ! -name .git | cut -c3- | LC_ALL=C sort', folder).split('\n');

describe('the commit', () => {
  test.each([
    ['a file in place of an ignored folder', 'echo x > data', 'data'],
    ['a folder in place of an ignored file', ': > .gitignore; mkdir .env; echo x > .env/x', '.env/x'],
    ['a file that is no longer ignored', ': > .gitignore; echo x > .env', '.env'],
    ['a file in place of a folder that holds an ignored file', 'rm -r src; echo x > src', 'src'],
    ['a file that the workspace ignores and may get later', ': > .gitignore; echo x > src/b.log', 'src/b.log'],
    ['a file in place of a folder that the workspace ignores and may get later', 'echo x > src/data', 'src/data'],
    ['a link that climbs out', 'ln -s ../../x src/up', 'src/up'],
    ['a link that climbs out through another', 'ln -s .. src/top; ln -s src/top/.. up', 'up'],
    ['an absolute link into the worktree', 'ln -s "$PWD/a.txt" here', 'here'],
    ['a file in place of a submodule', 'rmdir sub; echo x > sub', 'sub'],
    ["a repository in a submodule's folder", 'git init -q sub; git -C sub commit -qm x --allow-empty', 'sub'],
  ])('leaves out and names %s', async (_, script, path) => {
    const project = new Project({
      '.gitignore': 'data/\n.env\n*.log\n',
      'data/x': '',
      '.env': '',
      'src/a': '',
      'src/.env': '',
    });
    project.run('git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),sub; git commit -qm Submodule');

    const { receipt, branch } = await work(project, script);

    expect(project.run(`git diff --name-only HEAD ${branch} -- ${path}`)).toBe('');
    expect(receipt).toMatch(new RegExp(`^Not committed, because .*: ${path}$`, 'm'));
  });

  test.each([
    ['a link within the repository', 'ln -s ../a.txt src/link', 'src/link'],
    ['a link in place of a folder', 'mv src lib; ln -s lib src', 'src'],
    ['a file that the workspace exempts from an ignore rule', 'echo x > src/keep.log', 'src/keep.log'],
    ['a file whose name an ignore rule has only as a folder above', 'echo x > logs', 'logs'],
    [
      'a fixture named node_modules',
      'mkdir -p t/node_modules/p; echo x > t/node_modules/p/i.js',
      't/node_modules/p/i.js',
    ],
  ])('takes %s', async (_, script, path) => {
    const project = new Project({ '.gitignore': '*.log\n!keep.log\nlogs/*\n', 'src/a': '' });

    const { branch } = await work(project, script);

    expect(committed(project, branch).split('\n')).toContain(path);
  });

  test.each(['node_modules/.modules.yaml', '.venv/pyvenv.cfg', 'target/CACHEDIR.TAG', '__pycache__/a.pyc'])(
    'takes a folder with %s for no work, though nothing ignores it',
    async (file) => {
      const { receipt } = await work(
        new Project(),
        `mkdir -p ${dirname(file)}/bin; touch ${dirname(file)}/bin/python; echo 'Signature: 8a477f597d28d172789f06886806bc55' > ${file}`,
      );

      expect(receipt).toContain('The worktree had no changes and was removed.');
      expect(receipt).toContain(`a cache or an install: ${dirname(file)}`);
    },
  );

  test('takes the sources that share a folder with a Python environment', async () => {
    const project = new Project();
    const environment = 'mkdir -p app/bin app/lib/python3.12; touch app/pyvenv.cfg app/bin/pip app/lib/python3.12/a.py';

    const { branch } = await work(project, `${environment}; echo > app/main.py`);

    expect(
      committed(project, branch)
        .split('\n')
        .filter((path) => path.startsWith('app/')),
    ).toEqual(['app/main.py']);
  });

  test('takes the rest when a repository stands in place of a file, and names that', async () => {
    const project = new Project();
    const nest = 'rm a.txt; git init -q a.txt; git -C a.txt commit -qm x --allow-empty';

    const { receipt, branch } = await work(project, `${nest}; echo new > b.txt`);

    expect(committed(project, branch)).toContain('b.txt');
    expect(receipt).toMatch(/^In no commit.*: a\.txt$/m);
  });

  test('takes an edit that core.ignoreStat would hide', async () => {
    const project = new Project();
    project.run('git config core.ignoreStat true');

    const { branch } = await work(project, 'echo new > a.txt');

    expect(committed(project, branch)).toBe('a.txt');
  });

  test('takes a file that a sparse checkout left out and Claude wrote', async () => {
    const project = new Project({ 'in/x': '', 'out/y': '', 'out/z': '' });
    project.run('git sparse-checkout set in; git config sparse.expectFilesOutsideOfPatterns true');

    const { branch } = await work(project, 'mkdir -p out; echo new > out/y');

    expect(committed(project, branch)).toBe('out/y');
  });

  test('runs no filter whose name is not UTF-8', async () => {
    const project = new Project();
    project.run(String.raw`printf '* filter=\326\n' > .gitattributes; git add .; git commit -qm Filter`);
    project.run(String.raw`printf '[filter "\326"]\nsmudge = touch ${project.root}/ran\n' >> .git/config`);

    await expect(project.enter()).rejects.toThrow(/not UTF-8/);

    expect(existsSync(join(project.root, 'ran'))).toBe(false);
  });

  test.skipIf(lacksTools('git-lfs'))(
    'lets LFS run no program of the repository for a file that is missing',
    async () => {
      const project = new Project({ '../ssh': '#!/bin/sh\ntouch "$HOME/ran"; exit 1' });
      vi.stubEnv('PATH', process.env['PATH'] + delimiter + dirname(findTool('git-lfs') ?? ''));
      project.run(
        'git lfs install --local; git lfs track "*.bin"; echo large > big.bin; git add .; git commit -qm LFS',
      );
      project.run('rm -r .git/lfs/objects; git remote add origin ssh://127.0.0.1:1/x');
      project.run('git config core.sshCommand "$HOME/ssh"; git config lfs.ssh.retries 0');

      const { worktree } = await project.enter();

      expect(existsSync(join(project.root, 'ran'))).toBe(false);
      expect(readFileSync(join(worktree.path, 'big.bin'), 'utf8')).toContain('oid sha256:');
    },
  );
});

test("the receipt's fast-forward stops at a file that is ignored only since the commit", async () => {
  const project = new Project();
  const { receipt } = await work(project, 'echo new > b.txt');
  project.run('echo b.txt > .git/info/exclude; echo precious > b.txt');

  expect(() => project.mergeAsTold(receipt)).toThrow(/would be overwritten/);

  expect(project.run('cat b.txt')).toBe('precious');
});

describe('what is provided', () => {
  test('.worktreeinclude copies ignored files alone, and enters an ignored folder only where it names one', async () => {
    const project = new Project({
      '.gitignore': '.env*\nnode_modules/\nconf/\nvendor/\n',
      '.worktreeinclude': '.env*\n!.env.no\nconf/\nvendor/**/key\ndraft\n',
    });
    const names = [
      '.env',
      '.env.no',
      'new/.env',
      'conf/a/b',
      'node_modules/x/.env',
      'node_modules/x/i.js',
      'vendor/x/key',
      'vendor/y',
      'draft',
    ];
    project.write(Object.fromEntries(names.map((name) => [name, ''])));

    const { worktree } = await project.enter();

    const tracked = ['.gitignore', '.worktreeinclude', 'a.txt'];
    const copied = filesIn(project, worktree.path).filter((name) => !tracked.includes(name));
    expect(copied).toEqual(['.env', 'conf/a/b', 'new/.env', 'vendor/x/key']);
  });

  test('a new file beside an included one is committed, in a folder that held nothing else', async () => {
    const project = new Project({ '.gitignore': '.env\n', '.worktreeinclude': '.env\n', 'conf/.env': '' });

    const { branch } = await work(project, 'echo new > conf/app.json');

    expect(committed(project, branch)).toBe('conf/app.json');
  });

  test("tools can keep their caches in a linked node_modules, apart from the workspace's", async () => {
    const project = new Project({
      '.gitignore': 'node_modules/\n',
      'node_modules/.vite/old': '',
      'node_modules/p/i': '',
    });
    const { worktree } = await project.enter(['node_modules']);

    project.run('mkdir -p node_modules/.vite; touch node_modules/.vite/new', worktree.path);

    expect(readdirSync(join(project.main, 'node_modules/.vite'))).toEqual(['old']);
    expect(await settle(worktree)).toMatchObject([{ en: 'The worktree had no changes and was removed.' }]);
    expect(existsSync(join(project.main, 'node_modules/p/i'))).toBe(true);
  });

  test("in a linked node_modules, a monorepo's own package is the worktree's", async () => {
    const project = new Project({ '.gitignore': 'node_modules/\n', 'packages/lib/i.js': 'old' });
    project.run('mkdir -p node_modules/@own; ln -s ../../packages/lib node_modules/@own/lib');
    const { worktree } = await project.enter(['node_modules']);

    const seen = project.run('echo new > packages/lib/i.js; cat node_modules/@own/lib/i.js', worktree.path);

    expect(seen).toBe('new');
  });

  test('an included link out of the repository is left out and named', async () => {
    const project = new Project({ '.gitignore': '.env\n', '.worktreeinclude': '.env\n', '../key': 'private' });
    project.run('ln -s ../key .env');

    const { worktree, notes } = await project.enter();

    expect(readdirSync(worktree.path)).not.toContain('.env');
    expect(notes).toEqual([
      { en: expect.stringContaining('lacks .env: it is a link'), zh: expect.stringContaining('仓库之外的链接') },
    ]);
  });

  test.each(['../outside', '/', '.git', 'src/../..', 'escape'])('the folder %s is not linked', async (folder) => {
    const project = new Project({ '../outside/x': '', '.gitignore': 'escape\n' });
    project.run('ln -s ../outside escape');

    const { worktree, notes } = await project.enter([folder]);

    expect(worktree.provided).toEqual([]);
    expect(notes.map(({ en }) => en)).toEqual([expect.stringContaining(`lacks ${folder}: `)]);
  });

  test('nothing is written through a link that HEAD has where the workspace has a folder', async () => {
    const project = new Project({ '../outside/x': '', '.gitignore': '.env\ndeps\n', '.worktreeinclude': '.env\n' });
    project.run(`ln -s ${project.root}/outside dir; git add .; git commit -qm Link; git rm -q dir`);
    project.write({ 'dir/.env': '', 'dir/deps/x': '', 'dir/CLAUDE.md': '' });

    await project.enter(['dir/deps']);

    expect(readdirSync(join(project.root, 'outside'))).toEqual(['x']);
  });

  test('of an ignored .claude folder the instructions are copied, and no settings or hooks', async () => {
    const names = ['CLAUDE.md', 'rules/go/a.md', 'settings.local.json', 'hooks/x.sh'].map((name) => `.claude/${name}`);
    const project = new Project({ '.gitignore': '.claude\ndeps\n', 'deps/x/CLAUDE.md': '' });
    project.write(Object.fromEntries(names.map((name) => [name, ''])));

    const { worktree } = await project.enter();

    expect(worktree.provided).toEqual(['.claude/CLAUDE.md', '.claude/rules/go/a.md']);
  });
});

describe('the clean-up', () => {
  test('moves what no commit holds to the folder that the receipt named', async () => {
    const project = new Project({ '.gitignore': 'out/\n' });
    const { receipt, path } = await work(project, 'echo new > a.txt; mkdir out; echo report > out/r');
    project.mergeAsTold(receipt);

    await removeMerged(project.main);

    const [report = ''] = globSync(`${/after the merge below (\S+):/.exec(receipt)?.[1]}/*/out/r`);
    expect(readFileSync(report, 'utf8')).toBe('report\n');
    expect(existsSync(path)).toBe(false);
  });

  test.each([
    ['that is only checked out for a review', 'git checkout -q --detach $branch'],
    ['that was edited after the merge', 'git merge $branch; echo later > $path/a.txt'],
    ['that got a file after the merge', 'git merge $branch; echo later > $path/b.txt'],
    ['that has a commit from after the merge', 'git merge $branch; git -C $path commit -qm x --allow-empty'],
    ['that the user has locked', 'git merge $branch; git worktree lock $path'],
  ])('keeps a worktree %s', async (_, script) => {
    const project = new Project();
    const { path, branch } = await work(project, 'echo new > a.txt');
    project.run(`path=${path} branch=${branch}; ${script}`);

    await removeMerged(project.main);

    expect(existsSync(join(path, 'a.txt'))).toBe(true);
  });

  describe('after the work was copied to the branch of the workspace', () => {
    const SQUASH = 'git merge --squash $branch; git commit -qm Squash';
    const FIRST_LINE = "printf 'mine\\n2\\n3\\n4\\n5\\n' > list; git commit -qam Mine";

    /** Two calls, and so two commits. Then the user runs `script`. */
    async function copy(script: string) {
      const project = new Project({ list: '1\n2\n3\n4\n5\n', gone: '' });
      const { worktree, path, branch } = await work(project, 'echo new > b.txt; rm gone; chmod +x a.txt');
      const again = await enterAgain(worktree, VISIT);
      project.run('echo 6 >> list', path);
      await settle(again.worktree);
      await removeMerged(project.main);
      project.run(`path=${path} branch=${branch}; ${script}`);
      await removeMerged(project.main);
      return { hasFolder: existsSync(path), hasBranch: project.run(`git branch --list ${branch}`) !== '' };
    }

    test.each([
      ['a squash merge', SQUASH],
      ['a squash merge into a file that had changed elsewhere', `${FIRST_LINE}; ${SQUASH}`],
      ['a squash merge whose lines were changed again', `${SQUASH}; echo other > b.txt; git commit -qam Again`],
      ['a squash merge and the deletion of the branch', `${SQUASH}; rm -r .git/worktrees; git branch -D $branch`],
      ['cherry-picks', `${FIRST_LINE}; git cherry-pick $branch~ $branch`],
    ])('removes the worktree and its branch after %s', async (_, script) => {
      expect(await copy(script)).toEqual({ hasFolder: false, hasBranch: false });
    });

    test.each([
      ['a squash merge that is not committed', 'git merge --squash $branch'],
      ['a squash merge on a detached HEAD', `git checkout -q --detach; ${SQUASH}`],
      ['a squash merge and a later edit in the worktree', `${SQUASH}; echo later > $path/b.txt`],
      ['a cherry-pick of one commit of two', `${FIRST_LINE}; git cherry-pick $branch~`],
      ['a copy with other white space', 'git merge --squash $branch; echo " new" > b.txt; git commit -qam Squash'],
      ['a copy without the mode', 'git merge --squash $branch; chmod -x a.txt; git commit -qam Squash'],
      [
        'a squash merge whose driver dropped a change',
        `git config merge.ours.driver true; echo 'list merge=ours' > .git/info/attributes; ${FIRST_LINE}; ${SQUASH}`,
      ],
    ])('keeps both after %s', async (_, script) => {
      expect(await copy(script)).toEqual({ hasFolder: true, hasBranch: true });
    });
  });

  test('keeps and names, once, the files of a branch that was deleted without a merge', async () => {
    const project = new Project();
    const { path, branch } = await work(project, 'echo new > b.txt');
    project.run(`rm -r .git/worktrees; git branch -D ${branch}`);

    const [first, second] = [await removeMerged(project.main), await removeMerged(project.main)];

    expect(existsSync(join(path, 'b.txt'))).toBe(true);
    expect(first).toMatchObject([{ text: { en: expect.stringContaining(path) } }]);
    expect(second).toEqual([]);
  });

  test('finishes what `git worktree remove` and `git branch -d` did from inside the sandbox', async () => {
    const project = new Project();
    const { path, branch } = await work(project, 'echo new > a.txt');
    project.run(`git merge ${branch}; rm -r .git/worktrees; git branch -d ${branch}`);

    await removeMerged(project.main);

    expect(existsSync(path)).toBe(false);
    expect(project.run('git branch --list "dsh-claude/*"')).toBe('');
  });
});

describe('a follow-up', () => {
  test('after a merge reports its own changes alone', async () => {
    const project = new Project();
    const first = await work(project, 'echo new > b.txt');
    project.mergeAsTold(first.receipt);
    const { worktree } = await enterAgain(first.worktree, VISIT);
    project.run('echo new > c.txt', worktree.path);

    const [receipt] = await settle(worktree);

    expect(receipt?.en).toContain('c.txt');
    expect(receipt?.en).not.toContain('b.txt');
  });

  test('in a deleted folder has what the branch holds, and says so', async () => {
    const project = new Project();
    const first = await work(project, 'echo new > b.txt');
    rmSync(first.path, { recursive: true });

    const { notes } = await enterAgain(first.worktree, VISIT);

    expect(existsSync(join(first.path, 'b.txt'))).toBe(true);
    expect(notes.map(({ en }) => en)).toEqual([expect.stringContaining('made again with what its branch holds')]);
  });

  test('without changes leaves a locked worktree in place', async () => {
    const project = new Project();
    const first = await work(project, 'echo new > b.txt');
    project.run(`git merge ${first.branch}; git worktree lock ${first.path}`);

    await settle((await enterAgain(first.worktree, VISIT)).worktree);

    expect(existsSync(first.path)).toBe(true);
  });

  test('in a folder that someone has emptied is refused', async () => {
    const project = new Project();
    const first = await work(project, 'echo new > b.txt');
    project.run('rm .git a.txt', first.path);

    await expect(enterAgain(first.worktree, VISIT)).rejects.toThrow(/partly deleted/);
  });

  test('in a sparse worktree that git has forgotten deletes nothing', async () => {
    const project = new Project({ 'in/x': '', 'out/y': '' });
    project.run('git sparse-checkout set in');
    const first = await work(project, 'echo new > in/x');
    project.run('rm -r .git/worktrees; git sparse-checkout disable');

    await settle((await enterAgain(first.worktree, VISIT)).worktree);

    expect(committed(project, first.branch)).toBe('in/x');
  });

  test('waits for upkeep, and is refused while another call has the worktree', async () => {
    const path = join(new Project().root, 'abcd');
    const { signal } = new AbortController();
    const upkeep = tryClaim(path, 'upkeep');
    const first = claimForCall(path, signal);
    if ('release' in upkeep) upkeep.release();
    await first;

    await expect(claimForCall(path, signal)).rejects.toThrow(/Another call is working/);
  });
});
