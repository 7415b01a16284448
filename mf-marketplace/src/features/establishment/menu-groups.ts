import type { PublicService } from '@belle-heure/contracts';

/** Broader than sub-types, which would give most services a heading of their own. */
const HEADINGS: [title: string, subTypes: string[]][] = [
  ['Coiffure femme', ['femme', 'coiffure femme']],
  ['Coiffure homme', ['homme', 'coiffure homme']],
  ['Enfants et jeunes', ['jeune', 'coiffure jeune']],
  [
    'Barbe et rasage',
    ['taille de barbe', 'soin de barbe', 'rasage homme', 'coloration barbe', 'barbier'],
  ],
  ['Visage et regard', ['skincare', 'cils', 'maquillage']],
  ['Ongles', ['ongle']],
  ['Massages et spa', ['massage', 'spa']],
  ['Épilation', ['epilation']],
];
const OTHERS = 'Autres prestations';

export interface MenuGroup {
  title: string;
  services: PublicService[];
}

function headingOf({ subTypes: [first = ''] }: PublicService): string {
  return HEADINGS.find(([, subTypes]) => subTypes.includes(first))?.[0] ?? OTHERS;
}

/** Each service once, under the heading of its first sub-type, from the cheapest. */
export function groupMenu(services: PublicService[]): MenuGroup[] {
  const byPrice = [...services].sort((a, b) => a.priceCents - b.priceCents);
  return [...HEADINGS.map(([title]) => title), OTHERS]
    .map((title) => ({ title, services: byPrice.filter((one) => headingOf(one) === title) }))
    .filter((group) => group.services.length > 0);
}
