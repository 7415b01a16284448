import type { OwnService } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { ButtonLink, EmptyState } from '@belle-heure/ui';
import { Plus, Scissors } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { useOwnEstablishment } from '../dashboard/queries';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { DeleteServiceDialog } from './delete-service-dialog';
import { useOwnServices } from './queries';
import { ServiceRow } from './service-row';
import styles from './services-tab.module.css';

export function ServicesTab(): ReactElement {
  const [params] = useSearchParams();
  const services = useOwnServices(pageIn(params));
  const listed = useOwnEstablishment().data?.listed !== false;
  const [toDelete, setToDelete] = useState<OwnService | null>(null);
  const total = services.data?.total;

  return (
    <section>
      <TabHeader title="Mes services" count={total ? plural(total, 'service') : undefined}>
        <div className={styles.actions}>
          <ButtonLink to="/pro/quiet-periods" variant="secondary">
            Heures creuses
          </ButtonLink>
          <ButtonLink to="/create-service" icon={Plus}>
            Créer un service
          </ButtonLink>
        </div>
      </TabHeader>
      <PagedList
        label="Services"
        query={services}
        hrefFor={(page) => tabAddress('services', { page })}
        errorTitle="Vos services n’ont pas pu être chargés"
        empty={
          <EmptyState icon={Scissors} title="Aucun service pour le moment" headingLevel={3}>
            Créez votre premier service&nbsp;: les clients pourront le réserver dès sa publication.
          </EmptyState>
        }
      >
        {(service) => (
          <ServiceRow
            key={service.id}
            service={service}
            online={listed && service.status === 'published'}
            onDelete={() => setToDelete(service)}
          />
        )}
      </PagedList>
      {toDelete && <DeleteServiceDialog service={toDelete} onClose={() => setToDelete(null)} />}
    </section>
  );
}
