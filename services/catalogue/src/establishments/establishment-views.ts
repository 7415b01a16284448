import type { OwnEstablishment, PublicAddress, PublicEstablishment } from '@belle-heure/contracts';
import type { Establishment } from './establishment.entity';

/** The street of someone who only works at clients' homes is their own home, and stays private. */
export function publicAddressOf({ types, street, postcode, city }: Establishment): PublicAddress {
  return { street: types.every((type) => type === 'domicile') ? null : street, postcode, city };
}

export function toPublicEstablishment(establishment: Establishment): PublicEstablishment {
  const { id, name, types, bio, phone, website, facebook, instagram } = establishment;
  const address = publicAddressOf(establishment);
  return { id, name, types, bio, address, phone, website, facebook, instagram };
}

export function toOwnEstablishment(establishment: Establishment): OwnEstablishment {
  const { street, postcode, city, latitude, longitude, email, timeZone, listed } = establishment;
  return {
    ...toPublicEstablishment(establishment),
    address: { street, postcode, city },
    position: latitude === null || longitude === null ? null : { latitude, longitude },
    email,
    timeZone,
    listed,
  };
}
