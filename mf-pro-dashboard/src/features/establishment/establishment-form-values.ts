import { establishmentFieldsSchema, type OwnEstablishment } from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import type { z } from 'zod';

/** The server places the address itself. */
export const establishmentFormSchema = establishmentFieldsSchema.omit({ position: true });
export type EstablishmentFormValues = z.input<typeof establishmentFormSchema>;

export function formValuesOf(establishment: OwnEstablishment): EstablishmentFormValues {
  const { name, types, bio, address, phone, email, website, facebook, instagram } = establishment;
  return {
    name,
    types,
    bio: bio ?? '',
    address,
    phone: formatPhone(phone),
    email,
    website: website ?? '',
    facebook: facebook ?? '',
    instagram: instagram ?? '',
  };
}
