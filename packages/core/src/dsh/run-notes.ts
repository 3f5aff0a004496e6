import { RUN_NOTES } from '@dsh-claude/internal/messages/run-notes';
import type { Text } from '@dsh-claude/internal/messages/text';
import type { FailedServer } from '../outcome.ts';
import { oneLine } from '../tools.ts';

export const describeFailedServer = ({ name, status }: FailedServer): Text =>
  (status === 'needs-auth' ? RUN_NOTES.serverNeedsLogin : RUN_NOTES.serverFailed)(oneLine(name, 100));
