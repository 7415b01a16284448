import { idSchema, type Thread } from '@belle-heure/contracts';
import fc from 'fast-check';
import { attemptFor, withoutSent } from './draft';
import { mergeThreads } from './merge-threads';

function stretch(seqs: number[]): Thread {
  const rest = { conversationId: 'c', mine: false, read: false, content: '', createdAt: '' };
  return { items: seqs.map((seq) => ({ ...rest, id: `m${seq}`, seq })), hasMore: false };
}

describe('a thread', () => {
  it('holds each message once and in order, however they arrive', () => {
    const arrivals = fc.array(fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 }), {
      minLength: 1,
    });
    fc.assert(
      fc.property(arrivals, (stretches) => {
        const merged = stretches.map(stretch).reduce<Thread | undefined>(mergeThreads, undefined)!;
        const seqs = merged.items.map(({ seq }) => seq);
        expect(new Set(seqs)).toEqual(new Set(stretches.flat()));
        expect(seqs.every((seq, i) => i === 0 || seq > seqs[i - 1]!)).toBe(true);
        expect(merged.hasMore).toBe(!seqs.includes(1));
      }),
      { seed: 1 },
    );
  });
});

describe('a draft', () => {
  const attempt = attemptFor({ text: 'Bonjour' });

  it('is sent again under the same id, unless it was rewritten', () => {
    expect(idSchema.parse(attempt.id)).toBe(attempt.id);
    expect(attemptFor({ text: 'Bonjour \n', attempt }).id).toBe(attempt.id);
    expect(attemptFor({ text: 'Bonsoir', attempt }).id).not.toBe(attempt.id);
  });

  it('gives a new id to the same words said twice', () => {
    const after = withoutSent({ text: 'Bonjour', attempt }, attempt.id);
    expect(attemptFor({ ...after, text: 'Bonjour' }).id).not.toBe(attempt.id);
  });

  it.each([
    ['Bonjour', ''],
    ['Bonjour à demain', 'à demain'],
    ['Autre chose', 'Autre chose'],
  ])('keeps what was typed while sending: %j leaves %j', (text, left) => {
    expect(withoutSent({ text, attempt }, attempt.id)).toEqual({ text: left });
  });
});
