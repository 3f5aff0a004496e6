// A process for the tests to kill: `enter`s a new worktree, `recover`s cut-off work, or `remove`s what is merged.
import { newPlace } from '../src/worktree/checkout.ts';
import { enterNew } from '../src/worktree/enter.ts';
import { recoverWorktrees, removeMerged } from '../src/worktree/tidy.ts';

const [chore, repository = ''] = process.argv.slice(2);
if (chore === 'enter') await enterNew(newPlace(repository), { label: 'A task', linkedFolders: [] });
if (chore === 'recover') for (const { text } of await recoverWorktrees()) console.log(text.en);
if (chore === 'remove') await removeMerged(repository);
