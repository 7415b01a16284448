export const HTML = 'text/html; charset=utf-8';

export class Markup {
  constructor(readonly source: string) {}
}

type Value = string | number | false | undefined | Markup | Value[];

function write(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(write).join('');
  if (value === false || value === undefined) return '';
  return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, unless they are markup themselves. */
export function html(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(parts.map((part, index) => part + write(values[index])).join(''));
}

/** Plain text, with its web addresses as links. */
export function withLinks(text: string): Markup {
  const link = (url: string): Markup => html`<a href="${url}" target="_blank">${url}</a>`;
  const pieces = text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/);
  return html`${pieces.map((piece, index) => (index % 2 === 1 ? link(piece) : piece))}`;
}
