// Passes flags of the CLI for which there is no option.
import { createClaude } from '@dsh-claude/core';

const claude = createClaude({
  permissionMode: 'dontAsk',
  settingSources: ['user'],
  extraArgs: ['--system-prompt', 'You answer in one line.', '--allowedTools', 'Bash(node -p process.version)'],
});
const outcome = await claude.run({ prompt: 'Which Node is installed? Run: node -p process.version' }).result;

console.log(outcome.ok ? outcome.text : `${outcome.error.message} ${outcome.error.remedy}`);
await claude.close();
