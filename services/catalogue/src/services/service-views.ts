import type { EventData, OwnService, PublicService } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import { ratingOf } from '../search/ratings';
import type { Service } from './service.entity';

export function serviceNotFound(): ApiError {
  return new ApiError(404, 'service_not_found', 'Service non trouvé');
}

/** What the public sees of a service is made from these. */
export const DESCRIBED_COLUMNS = [
  'id',
  'title',
  'description',
  'priceCents',
  'durationMinutes',
  'location',
  'category',
  'subTypes',
  'staffIds',
  'atHome',
  'image',
  'ratingSum',
  'ratingCount',
  'createdAt',
] as const;
export type DescribedService = Pick<Service, (typeof DESCRIBED_COLUMNS)[number]>;

export function describeService(service: DescribedService): Omit<PublicService, 'provider'> {
  const { id, title, description, priceCents, durationMinutes, location, category } = service;
  return {
    id,
    title,
    description,
    priceCents,
    durationMinutes,
    location,
    category,
    subTypes: service.subTypes,
    staffIds: service.staffIds,
    atHome: service.atHome ?? category === 'domicile',
    image: service.image,
    rating: ratingOf(service),
    createdAt: service.createdAt.toISOString(),
  };
}

export function toOwnService(service: Service): OwnService {
  const { status, dynamicPricing, priceCents, cleanUpMinutes, waiting } = service;
  const updatedAt = service.updatedAt.toISOString();
  return {
    ...describeService(service),
    status,
    dynamicPricing: { ...dynamicPricing, basePriceCents: priceCents, lastUpdated: updatedAt },
    cleanUpMinutes,
    waiting,
    updatedAt,
  };
}

export function toServiceEvent(service: Service): EventData<'catalogue.service.changed'> {
  const { id, version, providerId, title, priceCents, durationMinutes } = service;
  const { location, status, dynamicPricing, category, staffIds, cleanUpMinutes, waiting, atHome } =
    service;
  const state = {
    providerId,
    title,
    priceCents,
    durationMinutes,
    location,
    status,
    dynamicPricing,
    category,
    staffIds,
    cleanUpMinutes,
    waiting,
    atHome,
    updatedAt: service.updatedAt.toISOString(),
  };
  return { id, version, state: service.deleted ? null : state };
}
