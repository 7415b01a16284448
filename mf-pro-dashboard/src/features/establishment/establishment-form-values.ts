import {
  clearable,
  establishmentFieldsSchema,
  siretSchema,
  type OwnEstablishment,
} from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import type { z } from 'zod';

/** The server places the address itself. A blank SIRET is not sent: one is replaced, never removed. */
export const establishmentFormSchema = establishmentFieldsSchema
  .omit({ position: true })
  .extend({ siret: clearable(siretSchema).transform((siret) => siret ?? undefined) });
export type EstablishmentFormValues = z.input<typeof establishmentFormSchema>;

export function formValuesOf(establishment: OwnEstablishment): EstablishmentFormValues {
  const { name, types, bio, address, phone, email, website, facebook, instagram } = establishment;
  return {
    name,
    types,
    bio: bio ?? '',
    siret: establishment.siret ?? '',
    address,
    privateAddress: establishment.privateAddress,
    phone: formatPhone(phone),
    email,
    website: website ?? '',
    facebook: facebook ?? '',
    instagram: instagram ?? '',
  };
}
