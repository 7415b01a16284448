import { CATEGORIES, establishmentPath, photoUrl, type PublicAgenda } from '@belle-heure/contracts';
import { formatAddress } from '@belle-heure/locale';
import { usePageMeta } from '@belle-heure/remote-kit';
import { Suspense, type ReactElement } from 'react';
import { useAgendaIfAny, type EstablishmentDetail } from './queries';
import { describeEstablishment } from './structured-data';

interface MetaProps {
  establishment: EstablishmentDetail;
}

/** Describes the page at once, then again with the opening hours, for which nothing else waits. */
export function EstablishmentMeta({ establishment }: MetaProps): ReactElement {
  return (
    <Suspense fallback={<Meta establishment={establishment} agenda={null} />}>
      <MetaWithHours establishment={establishment} />
    </Suspense>
  );
}

function MetaWithHours({ establishment }: MetaProps): ReactElement {
  return <Meta establishment={establishment} agenda={useAgendaIfAny(establishment.id)} />;
}

function Meta({ establishment, agenda }: MetaProps & { agenda: PublicAgenda | null }): null {
  const { name, types, address, services, logo } = establishment;
  const trades = types.map((type) => CATEGORIES[type].name).join(', ');
  const photo = services.find(({ image }) => image)?.image ?? logo;
  usePageMeta({
    title: `${name} · ${trades}, ${address.city}`,
    description: `${name}, ${formatAddress(address)}\u00a0: prestations, tarifs, avis clients et horaires. Prenez rendez-vous en ligne.`,
    canonicalPath: establishmentPath(establishment),
    imagePath: photo ? photoUrl(photo, 960) : undefined,
    structuredData: (origin) => describeEstablishment(origin, establishment, agenda),
  });
  return null;
}
