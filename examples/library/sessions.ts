// Lists the current folder's ten newest Claude sessions, each with the line that resumes it.
import { createClaude } from '@dsh-claude/core';

for (const { id, title, updatedAt } of await createClaude().sessions({ limit: 10 })) {
  console.log(`${new Date(updatedAt).toLocaleString()}  ${title}\n  claude --resume ${id}`);
}
