import { messageOf } from '@dsh-claude/internal/system';
import { ClaudeError } from './errors.ts';
import { type CompiledSchema, compileSchema, type Schema } from './schema.ts';

export async function compileOutputSchema(given: Schema): Promise<CompiledSchema> {
  return compileSchema(given).catch((cause: unknown) => {
    throw new ClaudeError('schema', `The output schema is not valid: ${messageOf(cause).slice(0, 500)}.`, { cause });
  });
}
