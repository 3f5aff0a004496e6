import { lazyParser } from '@dsh-claude/internal/system';
import type { Token, Tokens } from 'marked';
import { mentionsIn } from '../workspace/mentions.ts';

const marked = lazyParser<typeof import('marked')>('marked', import.meta.url);

const COMMENT = /<!--[^]*?-->/g;

const isComment = ({ type, raw }: Token): boolean =>
  type === 'html' && raw.trimStart().startsWith('<!--') && raw.includes('-->');

function proseOf(token: Token): string[] {
  if (isComment(token)) return [token.raw.replaceAll(COMMENT, '')];
  const { tokens, items, text } = token as Partial<Tokens.Text & Pick<Tokens.List, 'items'>>;
  return (tokens ?? items)?.flatMap(proseOf) ?? (token.type === 'text' && text ? [text] : []);
}

/** An instruction file as the model gets it, without block comments, and the paths that its prose imports. */
export function readInstructionText(body: string): { text: string; imports: string[] } {
  const hasComment = body.includes('<!--');
  if (!hasComment && !body.includes('@')) return { text: body.trim(), imports: [] };
  const { Lexer } = marked();
  const lexer = new Lexer({ gfm: false });
  // Inline parsing is the slow part, and only text with an `@` needs it.
  const inlineTokens = lexer.inlineTokens.bind(lexer);
  lexer.inlineTokens = (source, tokens) => (source.includes('@') ? inlineTokens(source, tokens) : []);
  const blocks = lexer.lex(body);
  const text = hasComment
    ? blocks.map((block) => (isComment(block) ? block.raw.replaceAll(COMMENT, '') : block.raw)).join('')
    : body;
  const paths = blocks.flatMap(proseOf).flatMap(mentionsIn);
  return { text: text.trim(), imports: paths.filter((path) => /^(?:[\w.-]|~\/|\/.)/.test(path)) };
}
