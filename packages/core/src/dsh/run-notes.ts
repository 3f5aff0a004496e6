import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import type { Text } from '@dsh-claude/internal/messages/text';
import type { FailedServer } from '../outcome.ts';
import { oneLine } from '../tools.ts';

export const describeFailedServer = ({ name, status }: FailedServer): Text =>
  (status === 'needs-auth' ? runNotes.serverNeedsLogin : runNotes.serverFailed)(oneLine(name, 100));
