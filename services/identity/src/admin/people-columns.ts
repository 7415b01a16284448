import {
  ACCOUNT_STATUS_LABELS,
  ADMIN_TIME_ZONE,
  CATEGORIES,
  EXPERIENCE_LEVEL_LABELS,
  PROFESSIONAL_STATUS_LABELS,
  REFERRAL_SOURCE_LABELS,
  WORK_LOCATION_LABELS,
  WORK_SCHEDULE_LABELS,
  WORKPLACE_TYPE_LABELS,
  type AdminAccount,
  type AdminProfessional,
} from '@belle-heure/contracts';
import { formatAddress, formatPhone, formatSiret } from '@belle-heure/locale';
import { csvInstant, type CsvColumns } from '@belle-heure/service-kit';

const sourceOf = ({ referralSource }: AdminAccount): string | null =>
  referralSource && REFERRAL_SOURCE_LABELS[referralSource];

export const CLIENT_COLUMNS: CsvColumns<AdminAccount> = {
  Prénom: ({ firstName }) => firstName,
  Nom: ({ lastName }) => lastName,
  'Nom d’utilisateur': ({ username }) => username,
  Email: ({ email }) => email,
  'Email confirmé': ({ emailVerified }) => emailVerified,
  Téléphone: ({ phone }) => phone && formatPhone(phone),
  Statut: ({ suspendedAt }) => ACCOUNT_STATUS_LABELS[suspendedAt ? 'suspended' : 'active'],
  Inscription: ({ createdAt }) => csvInstant(createdAt, ADMIN_TIME_ZONE),
  Provenance: sourceOf,
  Identifiant: ({ id }) => id,
};

export const STAFF_COLUMNS: CsvColumns<AdminAccount> = {
  Établissement: ({ establishment }) => establishment?.name,
  ...CLIENT_COLUMNS,
};

export const PROFESSIONAL_COLUMNS: CsvColumns<AdminProfessional> = {
  Établissement: ({ name }) => name,
  Types: ({ types }) => types.map((type) => CATEGORIES[type].name).join(', '),
  Ville: ({ city }) => city,
  Téléphone: ({ phone }) => formatPhone(phone),
  // Spaced, or Excel would round it as a number.
  SIRET: ({ siret }) => siret && formatSiret(siret),
  Statut: ({ status }) => PROFESSIONAL_STATUS_LABELS[status],
  'Visible sur le site': ({ listed }) => listed,
  Titulaire: ({ owner }) => owner.username,
  Email: ({ owner }) => owner.email,
  Inscription: ({ createdAt }) => csvInstant(createdAt, ADMIN_TIME_ZONE),
  'Adresse déclarée': ({ signUp }) => formatAddress(signUp.address),
  Expérience: ({ signUp: { experienceLevel: level } }) => level && EXPERIENCE_LEVEL_LABELS[level],
  Rythme: ({ signUp: { workSchedule } }) => workSchedule && WORK_SCHEDULE_LABELS[workSchedule],
  Accueil: ({ signUp: { workLocation } }) => workLocation && WORK_LOCATION_LABELS[workLocation],
  'Lieu de travail': ({ signUp: { workplaceType: type } }) => type && WORKPLACE_TYPE_LABELS[type],
  Provenance: ({ owner }) => sourceOf(owner),
  Identifiant: ({ id }) => id,
};
