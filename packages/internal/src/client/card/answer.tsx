import { memo } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { cardMessages } from '../../messages/card.ts';
import type { Language } from '../../messages/text.ts';

const isWebAddress = (address = ''): boolean => /^https?:\/\//i.test(address);

const Link: Components['a'] = ({ href, children }) =>
  isWebAddress(href) ? (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );

/**
 * Claude may repeat what a web page or a file told it to write. So HTML stays text, only web addresses are links, and no
 * image is fetched, as dsh's own renderer would: its address could carry something away.
 */
export const Answer = memo(function Answer({ markdown, language }: { markdown: string; language: Language }) {
  const img: Components['img'] = ({ alt, src }) => <span>{cardMessages.image(alt || src || '')[language]}</span>;
  return (
    <div className="answer" tabIndex={0}>
      <Markdown remarkPlugins={[remarkGfm]} components={{ a: Link, img }}>
        {markdown}
      </Markdown>
    </div>
  );
});
