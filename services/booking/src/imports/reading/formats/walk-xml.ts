import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';
import { unreadableFile } from '../file-refusals';
import { giveWay } from '../give-way';
import { asRefusal, type Part } from './zip-parts';

const SLICE_BYTES = 16_384;
const MAX_DEPTH = 50;
const MAX_BYTES_BETWEEN_TAGS = 262_144;

/** Names come without their prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string>): void;
  /** With the text that came since the last tag. */
  close?(name: string, text: string): void;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Shows a part to a visitor, and after each slice hands on what the visitor has gathered. */
export async function* walkXml<Item>(
  part: Part,
  visitor: XmlVisitor,
  gathered: Item[] = [],
): AsyncGenerator<Item> {
  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  const decoder = new StringDecoder('utf8');
  let text = '';
  let depth = 0;
  let sinceTag = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw unreadableFile();
    text = '';
    sinceTag = 0;
    visitor.open?.(local(name), attributes);
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    visitor.close?.(local(name), text);
    text = '';
  });
  try {
    for await (const bytes of part.bytes()) {
      for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
        const slice = bytes.subarray(start, start + SLICE_BYTES);
        if ((sinceTag += slice.length) > MAX_BYTES_BETWEEN_TAGS) throw unreadableFile();
        parser.write(decoder.write(slice));
        yield* gathered.splice(0);
        await giveWay();
      }
    }
    parser.close();
  } catch (error) {
    throw asRefusal(error);
  }
}

export async function visitXml(part: Part | undefined, visitor: XmlVisitor): Promise<void> {
  // With nothing gathered, the first step is the whole walk.
  if (part) await walkXml(part, visitor).next();
}
