import { PLACEMENT_SCOPES } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../dashboard/loaded';
import { TabHeader } from '../dashboard/tab-header';
import { usePaymentReturn } from '../payments/use-payment-return';
import styles from './featuring.module.css';
import { HoldNotice } from './hold-notice';
import { OfferCard } from './offer-card';
import { PlacementList } from './placement-list';
import { PurchaseNotice } from './purchase-notice';
import { useOffers } from './queries';

export function FeaturingTab(): ReactElement {
  const payment = usePaymentReturn();
  const query = useOffers();
  return (
    <section>
      <TabHeader
        title="Mise en avant"
        count="Un mois en tête des listes, sans renouvellement automatique."
      />
      <div className={styles.stack}>
        <Loaded query={query} errorTitle="Les offres n’ont pas pu être chargées" size="tall">
          {({ offers, justPaid, timeZone }) => (
            <>
              <PurchaseNotice {...{ payment, justPaid, timeZone }} />
              <HoldNotice {...{ payment, offers, timeZone }} />
              <ul aria-label="Offres" className={styles.offers}>
                {PLACEMENT_SCOPES.map((scope) => (
                  <OfferCard
                    key={scope}
                    choices={offers.filter((offer) => offer.scope === scope)}
                    timeZone={timeZone}
                  />
                ))}
              </ul>
              <p className={styles.note}>
                Votre établissement porte la mention «&nbsp;Sponsorisé&nbsp;» et passe en tête à son
                tour. Il ne s’affiche que tant qu’il est en ligne, avec un service publié.{' '}
                <Link to="/classement">Comprendre le classement</Link>
              </p>
              <PlacementList timeZone={timeZone} />
            </>
          )}
        </Loaded>
      </div>
    </section>
  );
}
