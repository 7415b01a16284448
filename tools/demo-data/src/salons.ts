import {
  bookingProRoutes,
  catalogueRoutes,
  identityRoutes,
  type CategorySlug,
  type OwnService,
  type Position,
} from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { DEMO_PASSWORD, fictitiousPhone, fictitiousSiret, PRO_EMAIL } from './accounts';
import { Caller } from './caller';
import { HOURS } from './content/hours';
import { BIOS, MENUS, type MenuItem } from './content/menus';
import { STAFF_NAMES } from './content/people';
import { PLACES } from './content/places';
import { CRAFTS } from './content/showcase';
import { Dice } from './dice';
import { setZone } from './home-visits';
import { inParallel } from './in-parallel';
import { subscribe } from './subscriptions';
import type { DemoTarget } from './target';

export interface DemoSalon {
  owner: Caller;
  name: string;
  city: string;
  type: CategorySlug;
  position: Position;
  /** The demo professional's salon, which has the fullest menu and agenda. */
  isShowcase: boolean;
  /** The owner comes first. */
  staffIds: string[];
  services: OwnService[];
  dice: Dice;
}

const PRICE_LEVELS: Record<string, number> = { Paris: 1.25, Nice: 1.1, Lyon: 1.05 };
const SERVICES_PER_SALON = 6;

function signUp({ urls, small }: DemoTarget): Promise<DemoSalon[]> {
  const cities = Object.entries(PLACES).slice(0, small ? 1 : undefined);
  const places = cities.flatMap(([city, list]) => list.map((p) => ({ city, p })));
  return inParallel(places, async ({ city, p: place }, index) => {
    const [name, type, street, postcode, latitude, longitude] = place;
    const owner = new Caller(urls);
    const username = foldText(name).replaceAll(' ', '-');
    const isShowcase = index === 0;
    const siret = index % 4 === 0 ? undefined : fictitiousSiret(index);
    owner.session = await owner.call(identityRoutes.signUpProfessional, {
      body: {
        email: isShowcase ? PRO_EMAIL : `${username}@demo.example`,
        password: DEMO_PASSWORD,
        username,
        establishment: {
          name,
          types: [type],
          address: { street, postcode, city },
          phone: fictitiousPhone(1000 + index),
          siret,
          experienceLevel: siret ? 'plus-un-an' : 'en-creation',
          workSchedule: 'temps-plein',
        },
      },
    });
    // A yearly plan spares the load a renewal.
    await subscribe(owner, isShowcase ? 'monthly' : 'annual');
    const position = { latitude, longitude };
    return {
      owner,
      name,
      city,
      type,
      position,
      isShowcase,
      staffIds: [owner.session.user.app_metadata.staff_id ?? ''],
      services: [],
      dice: new Dice(index + 1),
    };
  });
}

async function setUp(salon: DemoSalon): Promise<void> {
  const { owner, name, type, position, isShowcase, staffIds, dice } = salon;
  await owner.call(catalogueRoutes.updateOwnEstablishment, {
    body: { bio: dice.pick(BIOS[type]), position },
  });
  const hours = isShowcase ? HOURS[type][0] : dice.pick(HOURS[type]);
  await owner.call(bookingProRoutes.updateOwnAgenda, { body: { hours } });

  const worksAlone = type === 'domicile' || (!isShowcase && dice.roll(3) === 0);
  const teamSize = worksAlone ? 1 : isShowcase ? 3 : 2 + dice.roll(2);
  const [ownerName, ...colleagues] = dice.shuffle(STAFF_NAMES).slice(0, teamSize);
  await owner.call(bookingProRoutes.updateStaff, {
    params: { id: staffIds[0] ?? '' },
    body: { name: type === 'domicile' ? name.split(' ')[0] : ownerName },
  });
  for (const [rank, colleague] of colleagues.entries()) {
    const ownHours = rank === 1 && hours ? { ...hours, wednesday: [] } : null;
    const body = { name: colleague, hours: ownHours };
    staffIds.push((await owner.call(bookingProRoutes.addStaff, { body })).id);
  }
  if (type === 'domicile') await setZone(salon);
}

async function publish(salon: DemoSalon, item: MenuItem, markUp: number): Promise<void> {
  const [title, euros, durationMinutes, subTypes, description] = item;
  const { chairs, ...craft } = (salon.isShowcase ? CRAFTS[title] : undefined) ?? {};
  const service = await salon.owner.call(catalogueRoutes.createService, {
    body: {
      title,
      description,
      priceCents: Math.round(euros * markUp) * 100,
      durationMinutes,
      category: salon.type,
      subTypes,
      location: salon.type === 'domicile' ? `Chez vous, à ${salon.city}` : null,
      dynamicPricing: { enabled: salon.isShowcase ? !chairs : title.length % 4 === 0 },
      staffIds: chairs && salon.staffIds.filter((_, rank) => chairs.includes(rank)),
      ...craft,
    },
  });
  salon.services.push(service);
}

/** The demo professional's salon comes first. */
export async function openSalons(target: DemoTarget): Promise<DemoSalon[]> {
  // Each owner's return confirms the payment; its six webhooks would only slow the load.
  await target.stripe.misbehave({ dropEvents: true });
  const salons = await signUp(target);
  await target.stripe.misbehave();
  await target.settle();
  await inParallel(salons, setUp);

  const offers = salons.flatMap((salon) => {
    const { dice, type, city, isShowcase } = salon;
    const markUp = (PRICE_LEVELS[city] ?? 1) * (0.92 + dice.roll(17) / 100);
    const [signature, second, ...others] = MENUS[type];
    const menu = [signature, second, ...dice.shuffle(others)].filter((item) => item !== undefined);
    const items = isShowcase ? menu : menu.slice(0, SERVICES_PER_SALON);
    return items.map((item) => ({ salon, item, markUp }));
  });
  // Shuffled, so that a list of the newest services is a mix of places and trades.
  await inParallel(new Dice(0).shuffle(offers), ({ salon, item, markUp }) =>
    publish(salon, item, markUp),
  );
  for (const { services } of salons) services.sort((a, b) => a.title.localeCompare(b.title));
  return salons;
}

export function showcaseOf(salons: DemoSalon[]): DemoSalon {
  const showcase = salons.find(({ isShowcase }) => isShowcase);
  if (!showcase) throw new Error('The demo has no showcase salon.');
  return showcase;
}
