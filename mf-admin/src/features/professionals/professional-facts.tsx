import {
  CATEGORIES,
  establishmentPath,
  EXPERIENCE_LEVEL_LABELS,
  PROFESSIONAL_STATUS_LABELS,
  WORK_LOCATION_LABELS,
  WORK_SCHEDULE_LABELS,
  WORKPLACE_TYPE_LABELS,
  type AdminProfessional,
  type ProfessionalStatus,
} from '@belle-heure/contracts';
import { formatAddress, formatPhone, formatSiret, plural } from '@belle-heure/locale';
import { Badge } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Facts } from '../list/facts';

const TONES = { verified: 'success', pending: 'warning', suspended: 'danger' } as const;

export function ProfessionalBadge({ status }: { status: ProfessionalStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{PROFESSIONAL_STATUS_LABELS[status]}</Badge>;
}

export function typesOf({ types }: AdminProfessional): string {
  return types.map((type) => CATEGORIES[type].name).join(', ');
}

function publicPageOf({ status, listed, slug }: AdminProfessional): ReactNode {
  if (status === 'suspended') return 'Masquée pendant la suspension';
  return listed && slug ? <Link to={establishmentPath({ slug })}>Voir la page</Link> : 'Hors ligne';
}

export function EstablishmentFacts({ item }: { item: AdminProfessional }): ReactElement {
  const { id, siret, phone, staffAccounts } = item;
  return (
    <Facts
      of={{
        Statut: <ProfessionalBadge status={item.status} />,
        SIRET: siret
          ? formatSiret(siret)
          : 'Non renseigné\u00a0: il est requis pour la vérification',
        Type: typesOf(item),
        Ville: item.city,
        Téléphone: <a href={`tel:${phone}`}>{formatPhone(phone)}</a>,
        'Page publique': publicPageOf(item),
        Équipe:
          staffAccounts === 0 ? (
            'Aucun autre compte'
          ) : (
            <Link to={`?tab=staff&search=${id}`}>{plural(staffAccounts, 'compte')}</Link>
          ),
      }}
    />
  );
}

export function SignUpFacts({ signUp }: Pick<AdminProfessional, 'signUp'>): ReactElement {
  const { experienceLevel, workSchedule, workLocation, workplaceType } = signUp;
  return (
    <Facts
      of={{
        Nom: signUp.name,
        Adresse: formatAddress(signUp.address),
        Email: signUp.email,
        'Site web': signUp.website,
        Expérience: experienceLevel && EXPERIENCE_LEVEL_LABELS[experienceLevel],
        Rythme: workSchedule && WORK_SCHEDULE_LABELS[workSchedule],
        Accueil: workLocation && WORK_LOCATION_LABELS[workLocation],
        'Lieu de travail': workplaceType && WORKPLACE_TYPE_LABELS[workplaceType],
      }}
    />
  );
}
