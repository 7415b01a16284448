import { MAX_CLIENT_SEARCH_LENGTH } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Button, ButtonLink, EmptyState, SearchField } from '@belle-heure/ui';
import { ArrowDownUp, Contact, UserPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { useIsOwner } from '../dashboard/use-is-owner';
import { ClientDialog } from './client-dialog';
import { ClientRow } from './client-row';
import styles from './clients.module.css';
import { DuplicatesLink } from './duplicates/duplicates-link';
import { useClients } from './queries';

export function ClientList(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const isOwner = useIsOwner();
  const [creating, setCreating] = useState(false);
  const q = params.get('q')?.slice(0, MAX_CLIENT_SEARCH_LENGTH) || undefined;
  const clients = useClients({ search: q, page: pageIn(params) });
  const total = clients.data?.total;

  return (
    <section>
      <TabHeader title="Clients" count={total ? plural(total, 'client') : undefined}>
        <Button icon={UserPlus} onClick={() => setCreating(true)}>
          Nouveau client
        </Button>
      </TabHeader>
      <div className={styles.tools}>
        <div role="search" aria-label="Clients">
          <SearchField
            searched={q ?? ''}
            placeholder="Nom, téléphone ou email"
            onSearch={(text) => void navigate(tabAddress('clients', { q: text }), { replace: !!q })}
          />
        </div>
        {isOwner && (
          <div className={styles.marks}>
            <DuplicatesLink />
            <ButtonLink variant="secondary" icon={ArrowDownUp} to={tabAddress('imports')}>
              Importer ou exporter
            </ButtonLink>
          </div>
        )}
      </div>
      <PagedList
        label="Clients"
        query={clients}
        hrefFor={(page) => tabAddress('clients', { q, page })}
        errorTitle="Vos clients n’ont pas pu être chargés"
        empty={
          <EmptyState icon={Contact} title="Aucun client" headingLevel={3}>
            {q
              ? 'Aucune fiche ne correspond à cette recherche.'
              : 'Chaque réservation crée la fiche de son client. Vous pouvez aussi en ajouter vous-même.'}
          </EmptyState>
        }
      >
        {(client) => <ClientRow key={client.id} client={client} />}
      </PagedList>
      {creating && <ClientDialog onClose={() => setCreating(false)} />}
    </section>
  );
}
