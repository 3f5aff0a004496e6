// Starts a task, and passes each line that you type to Claude while it works.
import { createInterface } from 'node:readline';
import { createClaude } from '@dsh-claude/core';

const claude = createClaude({ permissionMode: 'dontAsk', settingSources: ['user'], tools: ['Read', 'Glob', 'Grep'] });
const run = claude.run({ prompt: process.argv[2] ?? 'Review this project.' });

async function tell(line: string): Promise<void> {
  const delivery = await run.send(line);
  if (!delivery.ok) console.error(`Not heard: ${line} (${delivery.error.message})`);
}

const input = createInterface({ input: process.stdin }).on('line', (line) => void tell(line));

for await (const event of run) {
  if (event.type === 'tool-call') console.log(`· ${event.name}`);
  if (event.type === 'heard') console.log(`> ${event.text}`);
}

const outcome = await run.result;
console.log(outcome.ok ? outcome.text : outcome.error.message);
input.close();
await claude.close();
