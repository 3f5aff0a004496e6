// dsh's `/` menu reads a session's skills once for each page load, and knows them only by dsh's names. This group of the
// menu offers what that misses: a skill that is newer, and one that is sought by Claude's name, such as `git:commit`.
import type { ListedSkill } from './host.ts';

type Skills = Promise<readonly ListedSkill[] | undefined>;

interface Session {
  readonly sessionId: string;
}

/** One list serves the keystrokes of a name. */
const FRESH_MS = 1000;

/** The provider passes Claude's name in the one free field that reaches the page. */
const typedNameOf = ({ name, whenToUse = '' }: ListedSkill): string => /^\/(\S+)$/.exec(whenToUse)?.[1] ?? name;

function missedByDsh(now: readonly ListedSkill[], atLoad: readonly ListedSkill[], query: string) {
  const known = new Set(atLoad.map(({ name }) => name));
  const matches = (name: string) => name.toLowerCase().startsWith(query.toLowerCase());
  return now
    .filter((skill) => matches(skill.name) || matches(typedNameOf(skill)))
    .filter(({ name }) => !known.has(name) || !name.startsWith(query))
    .map((skill) => ({ name: typedNameOf(skill), description: skill.description }));
}

export function menuSource(list: (sessionId: string) => Skills) {
  const atLoad = new Map<string, Skills>();
  let latest: { sessionId: string; at: number; skills: Skills } | undefined;

  function current(sessionId: string): Skills {
    if (latest?.sessionId !== sessionId || Date.now() - latest.at > FRESH_MS)
      latest = { sessionId, at: Date.now(), skills: list(sessionId) };
    return latest.skills;
  }

  /** dsh reads its list at the same moment. */
  function warm({ sessionId }: Session): void {
    if (!atLoad.has(sessionId)) atLoad.set(sessionId, current(sessionId));
  }

  return {
    trigger: '/',
    name: 'Claude',
    order: 3,
    warm,
    async candidates(session: Session, { query }: { query: string }) {
      warm(session);
      const [now, first] = await Promise.all([current(session.sessionId), atLoad.get(session.sessionId)]);
      // After a failed read dsh reads again as the menu opens.
      if (!first) atLoad.set(session.sessionId, Promise.resolve(now));
      return now ? missedByDsh(now, first ?? now, query) : [];
    },
    onPick: ({ candidate }: { candidate: { name: string } }) => ({ text: `/${candidate.name} ` }),
  };
}
