import type {
  OwnEstablishment,
  ProviderSummary,
  PublicEstablishment,
} from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import { ratingOf } from '../search/ratings';
import type { Establishment } from './establishment.entity';
import { exactPositionOf, publicAddressOf, publicPositionOf } from './whereabouts';

export function establishmentNotFound(): ApiError {
  return new ApiError(404, 'establishment_not_found', 'Établissement non trouvé');
}

export const SUMMARY_COLUMNS = [
  'id',
  'slug',
  'name',
  'postcode',
  'city',
  'logo',
  'siret',
  'verifiedSiret',
  'ratingSum',
  'ratingCount',
] as const;
export type SummarisedEstablishment = Pick<Establishment, (typeof SUMMARY_COLUMNS)[number]>;

export function toProviderSummary(establishment: SummarisedEstablishment): ProviderSummary {
  const { id, slug, name, postcode, city, logo, siret, verifiedSiret } = establishment;
  const verified = siret !== null && siret === verifiedSiret;
  return { id, slug, name, postcode, city, logo, rating: ratingOf(establishment), verified };
}

export function toPublicEstablishment(establishment: Establishment): PublicEstablishment {
  const { postcode, city, ...summary } = toProviderSummary(establishment);
  const { types, bio, phone, website, facebook, instagram } = establishment;
  return {
    ...summary,
    types,
    bio,
    address: publicAddressOf(establishment),
    position: publicPositionOf(establishment),
    phone,
    website,
    facebook,
    instagram,
  };
}

export function toOwnEstablishment(
  establishment: Establishment,
  suspended: boolean,
): OwnEstablishment {
  const { street, postcode, city, email, siret, timeZone, listed, privateAddress } = establishment;
  return {
    ...toPublicEstablishment(establishment),
    address: { street, postcode, city },
    position: exactPositionOf(establishment),
    privateAddress,
    email,
    siret,
    timeZone,
    listed,
    suspended,
  };
}
