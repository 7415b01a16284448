import fc from 'fast-check';

const FIRST_NAMES = 'Zoé Léa Anaïs Chloé Maëlle Hélène François Noé Jean-Luc Aïcha Gaëlle Éloïse';
const NAME_STARTS = 'Lœuil Béran Châte Dufré Gré Mont Pré Roche Vallé Cœur Fau Bré Ché Lé Tré';
const NAME_ENDS = 'let mont val court chet noy lard zac pin fort';
/** Every stylist is booked at these hours, on every day that the agenda fills. */
const HOURS = [9, 10, 11, 14, 15, 16];

export const STYLISTS = ['Sophie', 'Camille', 'Inès'];

export const MENU = [
  { title: 'Coupe femme', euros: 42.5, duration: '1h' },
  { title: 'Coupe homme', euros: 24, duration: '30 min' },
  { title: 'Brushing', euros: 28, duration: '45' },
  { title: 'Balayage éclat', euros: 89, duration: '1 h 30' },
  { title: 'Soin kératine', euros: 35.9, duration: '0:45' },
];

export interface GeneratedClient {
  firstName: string;
  lastName: string;
  /** National, in a range that is set aside for fiction. */
  phone: string;
  email: string;
}

export interface GeneratedVisit {
  /** As in `09/03/2027`. */
  day: string;
  hour: number;
  client: GeneratedClient;
  service: string;
  stylist: string;
}

/** 1,800 people, all with different names. */
export const CLIENTS: GeneratedClient[] = NAME_STARTS.split(' ')
  .flatMap((start) => NAME_ENDS.split(' ').map((end) => start + end))
  .flatMap((lastName) => FIRST_NAMES.split(' ').map((firstName) => ({ firstName, lastName })))
  .map((name, i) => ({ ...name, phone: `063998${5000 + i}`, email: `cliente${i}@ancien.example` }));

function* chairs(): Generator<Omit<GeneratedVisit, 'client' | 'service'>> {
  for (let date = 3; date <= 31; date++) {
    if (new Date(Date.UTC(2027, 2, date)).getUTCDay() < 2) continue;
    const day = `${String(date).padStart(2, '0')}/03/2027`;
    for (const hour of HOURS) for (const stylist of STYLISTS) yield { day, hour, stylist };
  }
}

const [regulars = []] = fc.sample(
  fc.shuffledSubarray(CLIENTS, { minLength: 300, maxLength: 300 }),
  {
    seed: 1800,
    numRuns: 1,
  },
);
const services = fc.sample(fc.constantFrom(...MENU), { seed: 300, numRuns: 300 });

/** 300 appointments of an hour, from Wednesday 3 March 2027. */
export const VISITS: GeneratedVisit[] = [...chairs()]
  .slice(0, 300)
  .map((chair, i) => ({ ...chair, client: regulars[i]!, service: services[i]!.title }));
