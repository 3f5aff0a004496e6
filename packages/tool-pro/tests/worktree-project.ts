import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';
import { onTestFinished, vi } from 'vitest';
import { newPlace } from '../src/worktree/checkout.ts';
import { enterNew } from '../src/worktree/enter.ts';

export const VISIT = { label: 'A task', linkedFolders: [] };

/** A repository and a store in a temp folder, for tests that drive the worktree code and real git without dsh. */
export class Project {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-claude-')));
  readonly main = join(this.root, 'main');

  /** Commits those of `files` that are not ignored. */
  constructor(files: Readonly<Record<string, string>> = {}) {
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(this.root, { recursive: true, force: true });
    });
    vi.stubEnv('HOME', this.root);
    vi.stubEnv('XDG_CONFIG_HOME', this.root);
    vi.stubEnv('DSH_HOME', join(this.root, 'dsh'));
    this.write({ '../.gitconfig': '[user]\nname = test\nemail = test@example.invalid\n', 'a.txt': 'base\n', ...files });
    this.run('git init -q -b main; git add .; git commit -qm Start');
  }

  write(files: Readonly<Record<string, string>>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.main, name)), { recursive: true });
      writeFileSync(join(this.main, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    }
  }

  /** Runs a shell script, and throws at its first failure. */
  run(script: string, cwd = this.main): string {
    return execaSync('sh', ['-ec', script], { cwd }).stdout;
  }

  enter(linkedFolders: readonly string[] = []) {
    return enterNew(newPlace(this.main), { ...VISIT, linkedFolders });
  }

  /** Runs the command that a receipt gives, if it gives one. */
  mergeAsTold(receipt: string): void {
    this.run(/git merge dsh-claude\/[\w -]+/.exec(receipt)?.[0] ?? 'true');
  }
}
