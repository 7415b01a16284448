import { understoodSchema } from '@belle-heure/contracts';
import { addDays, formatDay } from '@belle-heure/locale';
import fc from 'fast-check';
import { understand } from './understand';

const MONDAY = '2027-03-01';
const SATURDAY = '2027-03-06';
const read = (text: string, names: string[] = []) => understand(text, MONDAY, names);

it.each([
  ['samedi matin à Lyon', { date: SATURDAY, dayPart: 'morning', location: 'Lyon' }],
  ['SAMEDI MATIN A LYON', { date: SATURDAY, dayPart: 'morning', location: 'Lyon' }],
  ['coiffeur demain après-midi', { search: 'coiffeur', date: '2027-03-02', dayPart: 'afternoon' }],
  ['ce soir', { date: MONDAY, dayPart: 'evening' }],
  ['barbe cet aprem', { search: 'barbe', date: MONDAY, dayPart: 'afternoon' }],
  ['aujourd’hui', { date: MONDAY }],
  ['après-demain en soirée', { date: '2027-03-03', dayPart: 'evening' }],
  ['coupe le matin', { search: 'coupe', dayPart: 'morning' }],
  ['3 avril', { date: '2027-04-03' }],
  ['pour le 1er février', { date: '2028-02-01' }],
  ['29 février', { date: '2028-02-29' }],
  ['samedi 3 avril 2027', { date: '2027-04-03' }],
  ['03/04', { date: '2027-04-03' }],
  ['3/4/27', { date: '2027-04-03' }],
  ['lundi', { date: MONDAY }],
  ['lundi prochain', { date: '2027-03-08' }],
  ['samedi 13', { date: '2027-03-13' }],
  ['samedi 13 h', { date: SATURDAY, dayPart: 'afternoon' }],
  ['samedi à 9h30', { date: SATURDAY, dayPart: 'morning' }],
  ['ce week-end', { date: SATURDAY }],
  ['massage 1h30 demain', { search: 'massage 1h30', date: '2027-03-02' }],
  ['maquillage de soirée samedi', { search: 'maquillage de soirée', date: SATURDAY }],
  ['un rendez-vous samedi ?', { date: SATURDAY }],
  ['à Lyon 3 avril', { date: '2027-04-03', location: 'Lyon' }],
  ['à Lyon 3e, samedi', { date: SATURDAY, location: 'Lyon 3e' }],
  ['barbier au Havre', { search: 'barbier', location: 'Le Havre' }],
  ['à st etienne balayage', { search: 'balayage', location: 'Saint-Étienne' }],
  ['coupe à Valence (26)', { search: 'coupe', location: 'Valence (26)' }],
  ['coiffure à domicile à Nantes', { search: 'coiffure à domicile', location: 'Nantes' }],
])('reads « %s »', (text, filters) => {
  expect(read(text)).toEqual({ search: '', ...filters });
});

it.each([
  'coupe',
  'mèches 1/2 tête',
  'chignon soirée',
  'épilation à la cire',
  'massage aux pierres chaudes',
  'pose sur ongles',
  '31 février',
  '"samedi matin"',
  '« Demain »',
])('leaves « %s » as it is', (text) => {
  expect(read(text)).toBeNull();
});

it('leaves in the text the words that belong to a name', () => {
  const names = ['Le Petit Matin', 'Salon du Dimanche Soir', 'Samedi Beauté', 'Un Jour à Paris'];
  for (const name of names) expect(read(name, names)).toBeNull();
  expect(read('petit matin demain', names)).toEqual({ search: 'petit matin', date: '2027-03-02' });
  expect(read('coupe samedi', names)).toEqual({ search: 'coupe', date: SATURDAY });
});

it('reads back any day of the coming year as the site writes it', () => {
  const styles = fc.constantFrom('long', 'full', 'dated');
  fc.assert(
    fc.property(fc.nat(3000), fc.nat(364), styles, (start, ahead, style) => {
      const today = addDays(MONDAY, start);
      const date = addDays(today, ahead);
      const text = `coupe ${formatDay(date, style)}`;
      expect(understand(text, today, [])).toEqual({ search: 'coupe', date });
    }),
    { seed: 5 },
  );
});

it('gives valid filters or none, whatever is typed', () => {
  const pieces = ['samedi', 'ce', 'soir', 'à', 'Lyon', '31', '0', '/', 'mai', 'h', ')', 'İ', '💇'];
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 3 })));
  fc.assert(
    fc.property(texts, fc.constantFrom(' ', '-', ''), (words, gap) => {
      const understood = understoodSchema.nullable().parse(read(words.join(gap)));
      expect(understood?.search.isWellFormed() ?? true).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});
