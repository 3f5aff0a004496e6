import { readdirSync, readFileSync } from 'node:fs';
import { createWorld } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';

test.skipIf(process.platform === 'win32')(
  'a write that the disk cuts short fails, and leaves the old file whole',
  async () => {
    await using world = await createWorld({ 'outside/record': 'old' });
    const script = `import { writePrivateFile } from ${JSON.stringify(import.meta.resolve('../../src/system/store.ts'))};
    writePrivateFile(process.argv[1], 'x'.repeat(100_000));`;
    const node = [process.execPath, '--input-type=module', '-e', script, world.path('outside/record')];

    // Like a nearly full disk, this limit lets a write store a part and report no error.
    const { stderr } = await execa('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...node], { reject: false });

    expect(stderr).toContain('EFBIG');
    expect(readFileSync(world.path('outside/record'), 'utf8')).toBe('old');
    expect(readdirSync(world.outside)).toEqual(['record']);
  },
);
