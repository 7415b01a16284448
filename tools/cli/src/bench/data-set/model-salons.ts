import {
  bookingProRoutes,
  catalogueRoutes,
  identityRoutes,
  type CategorySlug,
} from '@belle-heure/contracts';
import {
  BIOS,
  Caller,
  DEMO_PASSWORD,
  Dice,
  fictitiousPhone,
  HOURS,
  inParallel,
  MENUS,
  STAFF_NAMES,
  subscribe,
} from '@belle-heure/demo-data';
import { foldText } from '@belle-heure/locale';
import type { Stack } from '@belle-heure/stack';
import { MARK, MODEL_TOWN } from './model';

export interface ModelSalon {
  owner: Caller;
  type: CategorySlug;
  serviceIds: string[];
  dice: Dice;
}

const SALONS: [name: string, type: CategorySlug][] = [
  ['Atelier Mar', 'coiffure'],
  ['Maison Del', 'coiffure'],
  ['Studio Val', 'coiffure'],
  ['Salon Ber', 'coiffure'],
  ['Les Ciseaux de Cor', 'coiffure'],
  ['Institut Sol', 'institut'],
  ['Spa Lum', 'institut'],
  ['La Parenthèse Fer', 'institut'],
  ['Barbier Gar', 'barbier'],
  ['Le Rasoir de Tal', 'barbier'],
];
const SERVICES_PER_SALON = 10;
const COLLEAGUES = 2;

async function signUp(stack: Stack, name: string, type: CategorySlug, rank: number) {
  const owner = new Caller(stack.urls);
  const username = foldText(name + MARK).replaceAll(' ', '-');
  const { name: city, postcode } = MODEL_TOWN;
  owner.session = await owner.call(identityRoutes.signUpProfessional, {
    body: {
      email: `${username}@bench.example`,
      password: DEMO_PASSWORD,
      username,
      establishment: {
        name: name + MARK,
        types: [type],
        address: { street: `${rank + 1} rue Fictive`, postcode, city },
        phone: fictitiousPhone(1000 + rank),
        experienceLevel: 'en-creation',
        workSchedule: 'temps-plein',
      },
    },
  });
  await subscribe(owner, 'annual');
  return { owner, type, serviceIds: [], dice: new Dice(rank + 1) };
}

async function setUp({ owner, type, dice }: ModelSalon): Promise<void> {
  const near = (degrees: number): number => degrees + (dice.roll(200) - 100) / 10_000;
  const { latitude, longitude } = MODEL_TOWN.position;
  const position = { latitude: near(latitude), longitude: near(longitude) };
  await owner.call(catalogueRoutes.updateOwnEstablishment, {
    body: { bio: dice.pick(BIOS[type]), position },
  });
  await owner.call(bookingProRoutes.updateOwnAgenda, {
    body: { hours: dice.pick(HOURS[type]), policy: { instantConfirmation: true } },
  });
  for (const name of dice.shuffle(STAFF_NAMES).slice(0, COLLEAGUES)) {
    await owner.call(bookingProRoutes.addStaff, { body: { name } });
  }
}

async function publishMenu({ owner, type, serviceIds, dice }: ModelSalon): Promise<void> {
  const menu = [...MENUS[type], ...MENUS[type]].slice(0, SERVICES_PER_SALON);
  for (const [rank, [title, euros, durationMinutes, subTypes, description]] of menu.entries()) {
    const { id } = await owner.call(catalogueRoutes.createService, {
      body: {
        title: rank < MENUS[type].length ? title : `${title}, formule prestige`,
        description,
        priceCents: (euros + dice.roll(9)) * 100,
        durationMinutes,
        category: type,
        subTypes,
        dynamicPricing: { enabled: rank % 4 === 0 },
      },
    });
    serviceIds.push(id);
  }
}

/** Ten subscribed salons, each with three staff and ten services. */
export async function openModelSalons(stack: Stack): Promise<ModelSalon[]> {
  const salons: ModelSalon[] = await inParallel(SALONS, ([name, type], rank) =>
    signUp(stack, name, type, rank),
  );
  await stack.settle();
  await inParallel(salons, async (salon) => {
    await setUp(salon);
    await publishMenu(salon);
  });
  return salons;
}
