import { MAX_CLIENT_SEARCH_LENGTH } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Card, EmptyState, LoyaltyCardFace, SearchField } from '@belle-heure/ui';
import { Gift } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { clientNameOf } from '../bookings/client-name';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { CardActions } from './card-actions';
import styles from './loyalty.module.css';
import { ProgrammeSection } from './programme-section';
import { useCards } from './queries';

export function LoyaltyTab(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const q = params.get('q')?.slice(0, MAX_CLIENT_SEARCH_LENGTH) || undefined;
  const cards = useCards({ search: q, page: pageIn(params) });
  const total = cards.data?.total;

  return (
    <section>
      <TabHeader title="Fidélité" count={total ? plural(total, 'carte') : undefined} />
      <ProgrammeSection />
      <div className={styles.cardsHead}>
        <h3>Cartes de fidélité</h3>
        {Boolean(q ?? total) && (
          <SearchField
            searched={q ?? ''}
            placeholder="Nom ou téléphone"
            onSearch={(text) =>
              void navigate(tabAddress('loyalty-card', { q: text }), { replace: !!q })
            }
          />
        )}
      </div>
      <div className={styles.cards}>
        <PagedList
          label="Cartes de fidélité"
          query={cards}
          hrefFor={(page) => tabAddress('loyalty-card', { q, page })}
          errorTitle="Les cartes de fidélité n’ont pas pu être chargées"
          empty={
            <EmptyState icon={Gift} title="Aucune carte de fidélité" headingLevel={3}>
              {q
                ? 'Aucune ne correspond à cette recherche.'
                : 'Une fois le programme activé, chaque client reçoit sa carte à son premier rendez-vous terminé.'}
            </EmptyState>
          }
        >
          {(card) => (
            <Card as="li" key={card.id} className={styles.item}>
              <LoyaltyCardFace
                card={card}
                title={
                  <Link to={tabAddress('clients', { client: card.id })}>
                    {clientNameOf(card.holder)}
                  </Link>
                }
              />
              <CardActions card={card} />
            </Card>
          )}
        </PagedList>
      </div>
    </section>
  );
}
