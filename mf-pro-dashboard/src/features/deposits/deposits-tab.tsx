import { TabLinks } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../dashboard/loaded';
import { tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { FormSection } from '../forms/form-section';
import styles from './deposits.module.css';
import { OpenRefunds } from './open-refunds';
import { PolicyForm } from './policy-form';
import { useDepositPolicy } from './queries';
import { receivedAddress, ReceivedDeposits } from './received-deposits';
import { StripeAccountCard } from './stripe-account-card';

const RULES = [
  ['Le client vient', 'Les arrhes sont déduites de ce qu’il règle sur place.'],
  ['Il annule tard, ou ne vient pas', 'Vous les gardez.'],
  ['Il annule à temps, ou vous ne confirmez pas', 'Elles lui sont remboursées automatiquement.'],
  [
    'Vous annulez un rendez-vous confirmé',
    'Elles lui sont remboursées, et la loi vous oblige à lui verser autant en plus.',
  ],
];

function Settings(): ReactElement {
  const policy = useDepositPolicy();
  return (
    <div className={styles.stack}>
      <OpenRefunds />
      <div className={styles.columns}>
        <div className={styles.stack}>
          <StripeAccountCard />
          <FormSection
            title="Vos conditions"
            headingLevel={3}
            description="Elles valent pour les prochaines réservations en ligne, jamais pour celles que vous saisissez."
          >
            <Loaded query={policy} size="tall" errorTitle="Impossible de charger vos conditions">
              {(saved) => <PolicyForm {...saved} />}
            </Loaded>
          </FormSection>
        </div>
        <FormSection title="Ce que deviennent les arrhes" headingLevel={3}>
          <dl className={styles.rules}>
            {RULES.map(([when, then]) => (
              <div key={when}>
                <dt>{when}</dt>
                <dd>{then}</dd>
              </div>
            ))}
          </dl>
        </FormSection>
      </div>
    </div>
  );
}

export function DepositsTab(): ReactElement {
  const received = useSearchParams()[0].get('view') === 'received';
  const views = [
    { to: tabAddress('deposits'), label: 'Réglages', current: !received },
    { to: receivedAddress(), label: 'Arrhes reçues', current: received },
  ];
  return (
    <section>
      <TabHeader title="Arrhes" count="Protégez-vous des rendez-vous manqués." />
      <TabLinks label="Vues des arrhes" tabs={views} className={styles.views} />
      {received ? <ReceivedDeposits /> : <Settings />}
    </section>
  );
}
