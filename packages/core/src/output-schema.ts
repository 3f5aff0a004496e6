import { clip, messageOf } from '@dsh-claude/internal/system';
import { ClaudeError } from './errors.ts';
import type { CompiledSchema, Schema } from './schema.ts';

export async function compileOutputSchema(given: Schema): Promise<CompiledSchema> {
  // On use, since plugins import this file as dsh boots.
  const { compileSchema } = await import('./schema.ts');
  return compileSchema(given).catch((cause: unknown) => {
    throw new ClaudeError('schema', `The output schema is not valid: ${clip(messageOf(cause), 500)}.`, { cause });
  });
}
