import { Alert, Button, EmptyState } from '@belle-heure/ui';
import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import payments from '../payments/payments.module.css';
import styles from './featuring.module.css';
import { PlacementRow } from './placement-row';
import { useAudiences, usePlacements } from './queries';

const TITLE = 'Vos mises en avant';

export function PlacementList({ timeZone }: { timeZone: string }): ReactElement {
  const [params] = useSearchParams();
  const placements = usePlacements(pageIn(params));
  const audiences = useAudiences();
  // Catalogue may not have heard yet of a placement that was just paid for.
  const audienceOf = (id: string): { views: number; clicks: number } | undefined =>
    audiences.data && (audiences.data.items.find((a) => a.id === id) ?? { views: 0, clicks: 0 });

  return (
    <div className={styles.history}>
      <h3>{TITLE}</h3>
      {audiences.isError && (
        <Alert tone="warning">
          <div className={payments.withAction}>
            <p>Les vues et les clics n’ont pas pu être chargés.</p>
            <Button variant="secondary" size="sm" onClick={() => void audiences.refetch()}>
              Réessayer
            </Button>
          </div>
        </Alert>
      )}
      <PagedList
        label={TITLE}
        query={placements}
        hrefFor={(page) => tabAddress('mise-en-avant', { page })}
        errorTitle="Vos mises en avant n’ont pas pu être chargées"
        empty={
          <EmptyState icon={Megaphone} title="Aucune mise en avant pour le moment" headingLevel={3}>
            Vous suivrez ici les vues et les clics que chacune vous apporte.
          </EmptyState>
        }
      >
        {(placement) => (
          <PlacementRow
            key={placement.id}
            placement={placement}
            audience={audienceOf(placement.id)}
            timeZone={timeZone}
          />
        )}
      </PagedList>
    </div>
  );
}
