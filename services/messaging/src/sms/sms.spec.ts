import { wallTimeIn } from '@belle-heure/locale';
import fc from 'fast-check';
import { fitSms, SMS_LENGTH, toGsm } from './gsm-text';
import { endOfNight } from './night';

it('keeps the accents that an SMS can carry, and spells the others plainly', () => {
  expect(toGsm('L’Œil & Sœurs,\nfaçon Noël à 9\u00a0h 💇 — août, été')).toBe(
    "L'OEil & Soeurs, facon Noel à 9 h - aout, été",
  );
});

it('fits any name in one SMS, without cutting the rest', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', size: 'large' }), (name) => {
    const text = fitSms(`Salon ${name}`, (short) => `Avec ${short}. Tél. 01 99 00 12 34`);
    expect(text.length).toBeLessThanOrEqual(SMS_LENGTH);
    expect(text).toMatch(/^Avec Salon[ -Z_a-z£¥èéùìòÇØøÅåÆæßÉ¤¡ÄÖÑÜ§¿äöñüà]* 01 99 00 12 34$/);
  });
  fc.assert(property, { seed: 4, examples: [['œ'.repeat(200)]] });
});

it('ends a night at the next 8:00 on the wall, when clocks change too', () => {
  const instants = fc.date({
    min: new Date('2027-03-26'),
    max: new Date('2027-03-30'),
    noInvalidDate: true,
  });
  const zones = fc.constantFrom('Europe/Paris', 'America/Martinique', 'Indian/Reunion');
  const property = fc.property(instants, zones, (now, zone) => {
    const { time } = wallTimeIn(now, zone);
    const morning = endOfNight(now, zone);
    expect(morning === null).toBe(time >= '08:00' && time < '21:00');
    if (!morning) return;
    expect(wallTimeIn(morning, zone).time).toBe('08:00');
    expect(Math.ceil((morning.getTime() - now.getTime()) / (11 * 3_600_000))).toBe(1);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
