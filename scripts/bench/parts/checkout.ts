import { join } from 'node:path';
import type { World } from '@dsh-claude/testkit';
import { execa } from 'execa';

/** Makes `folder` a repository with one commit of that many small files, and returns it. */
export async function makeCheckout(world: World, folder: string, fileCount: number): Promise<string> {
  const files = Array.from({ length: fileCount }, (_, index) => [
    join(folder, `src/${index % 20}/${index}.txt`),
    `${index}\n`,
  ]);
  world.write(Object.fromEntries(files));
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
    await execa('git', [...identity, ...args], { cwd: folder });
  return folder;
}
