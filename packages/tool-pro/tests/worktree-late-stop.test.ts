import { existsSync } from 'node:fs';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { sharedWeb, write } from './driver.ts';

const GIT_CONFIG = `[user]
name = test
email = test@example.invalid
[filter "slow"]
clean = "touch ~/committing; sleep 1; cat"
`;

const open = sharedWeb({ 'home/.gitconfig': GIT_CONFIG });

test('a Stop that comes while the work is being committed does not cost the receipt', async () => {
  const chat = await open({ '.gitattributes': 'new.txt filter=slow\n' });
  const { world, web, folder, id } = chat;
  execaSync('sh', ['-ec', 'git init -q; git add .; git commit -qm Start'], {
    cwd: folder,
    env: world.env,
    extendEnv: false,
  });
  const turn = chat.ask({ isolation: 'worktree' }, write('new.txt'), 'Written.');
  await expect.poll(() => existsSync(world.path('home/committing'))).toBe(true);

  await web.rpc('session.cancel', { sessionId: id });
  await turn;

  const result = await web.frame((frame) => frame.sessionId === id && frame.event?.type === 'tool/result');
  expect(JSON.stringify(result)).toMatch(/Written\..*git merge dsh-claude\//);
});
