import {
  establishmentPath,
  photoUrl,
  type PublicAgenda,
  type PublicEstablishment,
  type PublicService,
  type Rating,
} from '@belle-heure/contracts';
import { formatEuros, WEEKDAYS } from '@belle-heure/locale';
import type { EstablishmentDetail } from './queries';

// These objects are written as JSON, which leaves out whatever is undefined.

const CONTEXT = { '@context': 'https://schema.org' };

function aggregateRating({ average, count }: Rating): object | undefined {
  if (count === 0) return undefined;
  const scale = { bestRating: 5, worstRating: 1 };
  return { '@type': 'AggregateRating', ratingValue: average, ratingCount: count, ...scale };
}

function salon(origin: string, provider: PublicEstablishment): object {
  const { name, types, address, phone, logo } = provider;
  const url = origin + establishmentPath(provider);
  const cutsHair = types.every((type) => type === 'coiffure' || type === 'barbier');
  return {
    '@type': cutsHair ? 'HairSalon' : 'BeautySalon',
    '@id': url,
    url,
    name,
    telephone: phone,
    logo: logo ? origin + photoUrl(logo, 480) : undefined,
    address: {
      '@type': 'PostalAddress',
      streetAddress: address.street ?? undefined,
      postalCode: address.postcode,
      addressLocality: address.city,
      addressCountry: 'FR',
    },
  };
}

function offer(origin: string, { id, priceCents }: PublicService): object {
  const price = (priceCents / 100).toFixed(2);
  return { '@type': 'Offer', url: `${origin}/services/${id}`, price, priceCurrency: 'EUR' };
}

function openings({ hours }: PublicAgenda): object[] {
  return WEEKDAYS.flatMap((day) =>
    hours[day].map(({ start, end }) => ({
      '@type': 'OpeningHoursSpecification',
      dayOfWeek: day.charAt(0).toUpperCase() + day.slice(1),
      opens: start,
      closes: end,
    })),
  );
}

function priceRange(services: PublicService[]): string | undefined {
  const prices = services.map(({ priceCents }) => priceCents);
  if (prices.length === 0) return undefined;
  return [...new Set([Math.min(...prices), Math.max(...prices)])].map(formatEuros).join(' – ');
}

export function describeService(
  origin: string,
  service: PublicService & { provider: PublicEstablishment },
): object {
  const { title, description, image, rating, provider } = service;
  return {
    ...CONTEXT,
    '@type': 'Service',
    name: title,
    description,
    image: image ? origin + photoUrl(image, 960) : undefined,
    provider: salon(origin, provider),
    offers: offer(origin, service),
    aggregateRating: aggregateRating(rating),
  };
}

export function describeEstablishment(
  origin: string,
  establishment: EstablishmentDetail,
  agenda: PublicAgenda | null,
): object {
  const { bio, address, position, rating, services, website, instagram, facebook } = establishment;
  const photo = services.find(({ image }) => image)?.image ?? establishment.logo;
  return {
    ...CONTEXT,
    ...salon(origin, establishment),
    description: bio ?? undefined,
    image: photo ? origin + photoUrl(photo, 960) : undefined,
    // The position of someone who keeps their street private is only approximate.
    geo: position && address.street ? { '@type': 'GeoCoordinates', ...position } : undefined,
    sameAs: [website, instagram, facebook].filter((link) => link !== null),
    priceRange: priceRange(services),
    aggregateRating: aggregateRating(rating),
    openingHoursSpecification: agenda ? openings(agenda) : undefined,
    makesOffer: services.map((service) => ({
      ...offer(origin, service),
      itemOffered: { '@type': 'Service', name: service.title },
    })),
  };
}
