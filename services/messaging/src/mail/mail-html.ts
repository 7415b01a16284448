import { BRAND, factsOf, linesOf, oneLine, type Mail, type MailLink } from './mail';

// Mail readers know neither variables nor web fonts, and some lay out nothing but tables.
const GROUND = '#faf7f2';
const INK = '#211a1d';
const MUTED = '#665b5f';
const LINE = '#e7dfd4';
const ACCENT = '#7a2e4d';
const SERIF = 'font-family:Georgia,serif;font-weight:normal';
const SANS = 'font-family:Helvetica,Arial,sans-serif';
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';

function text(plain: string): string {
  return oneLine(plain).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function paragraph(plain: string): string {
  return `<p style="margin:0 0 16px">${text(plain)}</p>`;
}

function factTable(facts: [string, string][]): string {
  const cell = `padding:10px 0;border-top:1px solid ${LINE};vertical-align:top;line-height:22px`;
  const rows = facts.map(
    ([label, value], index) => `<tr>
<td width="92" style="${cell};color:${MUTED};font-size:14px">${text(label)}</td>
<td style="${cell};font-size:15px;font-weight:${index === 0 ? 'bold' : 'normal'}">${text(value)}</td>
</tr>`,
  );
  return `<table ${TABLE} width="100%" style="margin:8px 0 24px;border-bottom:1px solid ${LINE};table-layout:fixed">${rows.join('')}</table>`;
}

function quotation(quote: string): string {
  const lines = linesOf(quote).map(text).join('<br>');
  return `<blockquote style="margin:0 0 24px;padding:14px 16px;background:${GROUND};border-left:3px solid ${ACCENT}">${lines}</blockquote>`;
}

function button({ label, url }: MailLink): string {
  return `<table ${TABLE} style="margin:8px 0 0"><tr><td bgcolor="${ACCENT}" style="border-radius:999px">
<a href="${text(url)}" style="display:inline-block;padding:13px 26px;color:#ffffff;font-weight:bold;text-decoration:none">${text(label)}</a>
</td></tr></table>`;
}

function card(mail: Mail): string {
  const { heading, paragraphs, quote, action, note } = mail;
  const facts = factsOf(mail);
  return [
    `<h1 style="margin:0 0 16px;${SERIF};font-size:26px;line-height:32px">${text(heading)}</h1>`,
    ...paragraphs.map(paragraph),
    facts.length > 0 && factTable(facts),
    quote && quotation(quote),
    action && button(action),
    note &&
      `<p style="margin:24px 0 0;color:${MUTED};font-size:14px;line-height:20px">${text(note)}</p>`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function mailHtml(mail: Mail): string {
  const { subject, footer } = mail;
  const footerLink = footer
    ? `<br><a href="${text(footer.url)}" style="color:${MUTED}">${text(footer.label)}</a>`
    : '';
  return `<!doctype html>
<html lang="fr">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light">
<title>${text(subject)}</title>
</head>
<body style="margin:0;background:${GROUND}">
<table ${TABLE} width="100%" bgcolor="${GROUND}"><tr><td align="center" style="padding:24px 12px">
<table ${TABLE} width="100%" style="max-width:560px;table-layout:fixed;${SANS};color:${INK};overflow-wrap:break-word">
<tr><td align="center" style="padding:4px 0 20px;${SERIF};font-size:26px;color:${ACCENT}">${BRAND}</td></tr>
<tr><td align="left" bgcolor="#ffffff" style="padding:28px 24px;border:1px solid ${LINE};border-radius:16px;font-size:16px;line-height:24px">
${card(mail)}
</td></tr>
<tr><td align="center" style="padding:20px 12px 0;color:${MUTED};font-size:13px;line-height:22px">${BRAND}, vos rendez-vous beauté${footerLink}</td></tr>
</table>
</td></tr></table>
</body>
</html>
`;
}
