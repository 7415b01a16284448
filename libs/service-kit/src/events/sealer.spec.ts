import fc from 'fast-check';
import { newSealingKeys, sealingKeySetting } from '../process';
import { Sealer, unseal } from './sealer';

const { MESSAGING_PRIVATE_KEY: privateKey, MESSAGING_PUBLIC_KEY: publicKey } = newSealingKeys();
const sealer = new Sealer(publicKey);

describe('a sealed secret', () => {
  it('opens as it was, whatever its text', async () => {
    const roundTrip = fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (secret) => {
      expect(await unseal(await sealer.seal(secret), privateKey)).toBe(secret);
    });
    await fc.assert(roundTrip, { seed: 1, numRuns: 50 });
  });

  it('differs each time, so that a short code cannot be found by sealing guesses', async () => {
    expect(await sealer.seal('123456')).not.toBe(await sealer.seal('123456'));
  });

  it('opens with no other key, and not once altered', async () => {
    const sealed = await sealer.seal('123456');
    for (const key of [publicKey, newSealingKeys().MESSAGING_PRIVATE_KEY]) {
      await expect(unseal(sealed, key)).rejects.toThrow('decryption operation failed');
    }
    const altered = sealed.split('.').with(3, 'AAAAAAAA').join('.');
    await expect(unseal(altered, privateKey)).rejects.toThrow('decryption operation failed');
  });
});

it('takes the keys that it makes as settings, and nothing shorter', () => {
  const accepts = (key: string) => sealingKeySetting.safeParse(key).success;
  expect([privateKey, publicKey, publicKey.slice(1)].map(accepts)).toEqual([true, true, false]);
});
