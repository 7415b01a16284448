import fc from 'fast-check';
import { splitNotes, writeNote } from './notes-cell';

it('reads back any notes that it wrote in one cell', () => {
  const unit = fc.constantFrom('a', ' ', '\n', '[', ']', ' · ', '[03/04/2027 ', '10:00] ', '$&');
  const note = fc.record({
    when: fc.constant('03/04/2027 10:00'),
    author: fc.constantFrom(null, 'Camille', 'A · B ['),
    text: fc.string({ unit }),
  });
  fc.assert(
    fc.property(fc.array(note, { minLength: 1, maxLength: 3 }), (notes) => {
      expect(splitNotes(notes.map(writeNote).join('\n'))).toEqual(notes);
    }),
    { seed: 2027, numRuns: 300 },
  );
});
