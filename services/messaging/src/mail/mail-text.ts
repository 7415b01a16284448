import { BRAND, factsOf, linesOf, oneLine, type Mail, type MailLink } from './mail';

function link({ label, url }: MailLink): string[] {
  return [`${label}\u00a0:`, url];
}

export function mailText(mail: Mail): string {
  const { heading, paragraphs, quote, action, note, footer } = mail;
  const blocks = [
    [heading],
    ...paragraphs.map((paragraph) => [paragraph]),
    factsOf(mail).map(([label, value]) => `${label}\u00a0: ${value}`),
    quote ? linesOf(quote).map((line) => `> ${line}`) : [],
    action ? link(action) : [],
    note ? [note] : [],
    [BRAND, ...(footer ? link(footer) : [])],
  ];
  const filled = blocks.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.map(oneLine).join('\n')).join('\n\n')}\n`;
}
