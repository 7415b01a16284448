import { CATEGORIES } from '@belle-heure/contracts';
import { groupMenu } from './menu-groups';

const service = (priceCents, ...subTypes) => ({ priceCents, subTypes });

it('lists each service once, from the cheapest, with the unclassified ones last', () => {
  const menu = [
    service(10),
    service(70, 'massage'),
    service(58, 'femme', 'homme'),
    service(40, 'spa'),
  ];
  expect(groupMenu(menu)).toEqual([
    { title: 'Coiffure femme', services: [menu[2]] },
    { title: 'Massages et spa', services: [menu[3], menu[1]] },
    { title: 'Autres prestations', services: [menu[0]] },
  ]);
});

it('has a heading for every sub-type', () => {
  const menu = Object.values(CATEGORIES).flatMap(({ subTypes }) =>
    subTypes.map((subType) => service(10, subType)),
  );
  expect(groupMenu(menu).map(({ title }) => title)).not.toContain('Autres prestations');
});
