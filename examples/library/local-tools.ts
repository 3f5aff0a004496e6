// Gives Claude two tools that work on this script's own data.
import { createClaude, localTool } from '@dsh-claude/core';
import { z } from 'zod';

const shelf = { bolts: 12, nuts: 2 };

const stock = localTool({ description: 'What is in stock', readOnly: true, run: () => shelf });

const reserve = localTool({
  description: 'Takes articles off the shelf',
  inputSchema: z.object({ article: z.enum(['bolts', 'nuts']), count: z.int().positive() }),
  run({ article, count }) {
    if (count > shelf[article]) throw new Error(`Only ${shelf[article]} are left.`);
    shelf[article] -= count;
    return 'Reserved.';
  },
});

const claude = createClaude({ settingSources: ['user'], tools: [], localTools: { stock, reserve } });
const outcome = await claude.run({ prompt: 'Reserve three of every article.' }).result;

console.log(outcome.ok ? outcome.text : outcome.error.message);
console.log(JSON.stringify(shelf));
await claude.close();
