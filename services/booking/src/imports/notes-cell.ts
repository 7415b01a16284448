// A client's notes share one cell, each under a heading: `[03/04/2027 10:00 · Camille] Couleur 6.1`.

const HEADING = /^\[(\d\d\/\d\d\/\d{4} \d\d:\d\d)(?: · ([^\]\n]{1,80}))?\] /;
const LOOKALIKE = String.raw` *\[\d\d/\d\d/\d{4} `;

export interface WrittenNote {
  /** `03/04/2027 10:00` */
  when: string | null;
  author: string | null;
  text: string;
}

/** A line of the text that looks like a heading is indented, which `splitNotes` undoes. */
export function writeNote({ when, author, text }: WrittenNote & { when: string }): string {
  const heading = author ? `${when} · ${author.replaceAll(']', ')')}` : when;
  return `[${heading}] ${text.replace(new RegExp(`\n(?=${LOOKALIKE})`, 'g'), '\n ')}`;
}

/** A cell without headings is one note. */
export function splitNotes(cell: string): WrittenNote[] {
  if (!HEADING.test(cell)) return [{ when: null, author: null, text: cell }];
  return cell.split(/\n(?=\[\d\d\/\d\d\/\d{4} )/).map((written) => {
    const [heading = '', when = null, author = null] = HEADING.exec(written) ?? [];
    const text = written
      .slice(heading.length)
      .replace(new RegExp(`\n (?=${LOOKALIKE})`, 'g'), '\n');
    return { when, author, text };
  });
}
