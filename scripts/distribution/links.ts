import { posix } from 'node:path';
import { marked } from 'marked';

export interface RelativeLink {
  readonly href: string;
  readonly isImage: boolean;
  /** From the repository's root. */
  readonly path: string;
  readonly anchor: string | undefined;
}

/** The links and images of a Markdown file that lead into the repository. `file` is its path from the root. */
export function relativeLinks(file: string, markdown: string): RelativeLink[] {
  const links: RelativeLink[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => {
    if ((token.type !== 'link' && token.type !== 'image') || URL.canParse(token.href)) return;
    const [target, anchor] = String(token.href).split('#');
    const path = target ? posix.join(posix.dirname(file), target) : file;
    links.push({ href: token.href, isImage: token.type === 'image', path, anchor });
  });
  return links;
}

/** A registry shows a README without the files around it, so its links must name the repository. */
export function withAbsoluteLinks(file: string, markdown: string, repositoryUrl: string, ref: string): string {
  return relativeLinks(file, markdown)
    .filter(({ href }) => !href.startsWith('#'))
    .reduce((text, { href, isImage, path, anchor }) => {
      const url = `${repositoryUrl}/${isImage ? 'raw' : 'blob'}/${ref}/${path}${anchor ? `#${anchor}` : ''}`;
      return text.replaceAll(`](${href})`, () => `](${url})`);
    }, markdown);
}
