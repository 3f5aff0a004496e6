// Gets an answer as data, whose type follows from the schema.
import { createClaude } from '@dsh-claude/core';
import { z } from 'zod';

const Project = z.object({ name: z.string().trim(), languages: z.array(z.string()).min(1) });

const claude = createClaude({ permissionMode: 'dontAsk', settingSources: ['user'], tools: ['Read', 'Glob', 'Grep'] });
const outcome = await claude.run({ prompt: 'Describe this project.', outputSchema: Project }).result;

if (outcome.ok) console.log(`${outcome.structured.name} is written in ${outcome.structured.languages.join(' and ')}`);
else console.error(outcome.error.message);
await claude.close();
