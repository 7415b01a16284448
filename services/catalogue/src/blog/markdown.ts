import markdownIt from 'markdown-it';

const ALLOWED_LINK = /^(https?:|mailto:|[/#])/i;

// Images are off because the site's security policy would block those of other hosts.
const markdown = markdownIt('commonmark', { html: false }).disable('image');

markdown.validateLink = (address) => ALLOWED_LINK.test(address);

// The page's only h1 is the article's title.
markdown.core.ruler.push('demote_titles', ({ tokens }) => {
  for (const token of tokens) if (token.tag === 'h1') token.tag = 'h2';
});

/** HTML that is safe to insert in a page: markup in the source comes out as text. */
export function renderMarkdown(source: string): string {
  return markdown.render(source);
}
