import { Button, Loading, Skeleton } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { MenuList } from '../establishment/menu-list';
import { useEstablishment } from '../establishment/queries';
import { LoadBoundary } from '../loading/load-boundary';
import { useProviderServices, type ServiceDetail } from './queries';
import styles from './service-page.module.css';

const SHOWN = 3;

export function OtherServices({ service }: { service: ServiceDetail }): ReactElement {
  const { items, total } = useProviderServices(service.provider.id, SHOWN + 1);
  const [expanded, setExpanded] = useState(false);
  const others = items.filter(({ id }) => id !== service.id).slice(0, SHOWN);
  if (others.length === 0)
    return <p>L’établissement ne propose pas d’autre prestation en ligne.</p>;
  return (
    <div className={styles.others}>
      <MenuList services={others} />
      {total > SHOWN + 1 && (
        <Button
          variant="secondary"
          size="sm"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? 'Voir moins de prestations' : 'Voir plus de prestations'}
        </Button>
      )}
      {expanded && (
        <LoadBoundary
          errorTitle="Impossible de charger les autres prestations"
          skeleton={
            <Loading>
              <Skeleton />
            </Loading>
          }
        >
          <RestOfMenu slug={service.provider.slug} shown={[service, ...others]} />
        </LoadBoundary>
      )}
    </div>
  );
}

function RestOfMenu({ slug, shown }: { slug: string; shown: { id: string }[] }): ReactElement {
  const services = useEstablishment(slug)?.services ?? [];
  return <MenuList services={services.filter(({ id }) => !shown.some((one) => one.id === id))} />;
}
