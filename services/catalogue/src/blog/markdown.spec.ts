import fc from 'fast-check';
import { renderMarkdown } from './markdown';

const PIECES = [
  ...[
    '[a](',
    '![a](',
    '[a]: ',
    '[a]',
    ')',
    '<',
    '>',
    '"',
    '`',
    '```',
    '*',
    '# ',
    '1. ',
    '- ',
    '\n',
  ],
  ...['javascript:', 'JaVa&#115;cript:', 'data:', 'https://a.example', '/', ' ', '\\', '\u0000'],
  ...['<script>', '<img src=x onerror=a>', '<!--'],
];
const ALLOWED_TAG =
  /<\/?(p|h[2-6]|em|strong|code|pre|blockquote|[uo]l|li|a)>|<[bh]r \/>|<ol start="\d+">|<code class="[^"<>]*">|<a href="((https?:|mailto:|[/#])[^"<>]*)?"( title="[^"<>]*")?>/gi;

it('renders any text with harmless tags and links only', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 }), (source) => {
      expect(renderMarkdown(source).replace(ALLOWED_TAG, '')).not.toMatch(/[<>]/);
    }),
    { seed: 2027, numRuns: 1000 },
  );
});
