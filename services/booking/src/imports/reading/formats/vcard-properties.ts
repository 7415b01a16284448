import type { Text } from './decode-text';

export interface Property {
  /** In capitals, as are the parameters. */
  name: string;
  parameters: string;
  value: string;
}

/** Only a photo is longer, and what is cut from it is never read. */
const MAX_LENGTH = 30_000;
const HEAD = /^(?:[\w-]+\.)?([\w-]+)((?:;(?:"[^"]*"|[^":;])*)*):/;

/** The properties of vCard 2.1, 3 and 4 with their lines unfolded: a batch for each piece of text. */
export function* vcardProperties(text: Text): Generator<Property[]> {
  let open: Property | null = null;
  let softBreak = false;
  let done: Property[] = [];

  function take(line: string): void {
    if (open && (softBreak || /^[ \t]/.test(line))) {
      if (open.value.length < MAX_LENGTH) {
        open.value = softBreak ? open.value.slice(0, -1) + line : open.value + line.slice(1);
      }
    } else {
      const [head, name = '', parameters = ''] = HEAD.exec(line.slice(0, 1000)) ?? [];
      if (!head) return;
      if (open) done.push(open);
      const value = line.slice(head.length);
      open = { name: name.toUpperCase(), parameters: parameters.toUpperCase(), value };
    }
    softBreak = line.endsWith('=') && open.parameters.includes('QUOTED-PRINTABLE');
  }

  let rest = '';
  for (const chunk of text()) {
    const lines = (rest + chunk).split(/[\r\n]+/);
    rest = (lines.pop() ?? '').slice(0, MAX_LENGTH);
    for (const line of lines) if (line !== '') take(line);
    yield done;
    done = [];
  }
  take(rest);
  yield open ? [...done, open] : done;
}
