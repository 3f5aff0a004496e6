import { Records } from '@dsh-claude/internal/system';

/** By dsh session and folder: the Claude session that calls continue. */
export const remembered = new Records<{ readonly id?: string }>('remembered', 1);

export const slotOf = (sessionId: string, cwd: string): string => `${sessionId} ${cwd}`;
