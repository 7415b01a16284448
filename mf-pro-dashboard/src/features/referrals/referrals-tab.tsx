import { EmptyState, Figure } from '@belle-heure/ui';
import { UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../dashboard/loaded';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import figureStyles from '../overview/figures.module.css';
import { useReferrals, useReferralSummary } from './queries';
import { ReferralLink } from './referral-link';
import { ReferralRow } from './referral-row';
import styles from './referrals.module.css';

const FIGURES = [
  ['totalReferrals', 'Filleuls', 'Depuis le début'],
  ['completedReferrals', 'Validés', 'Se sont abonnés'],
  ['pendingReferrals', 'En attente', 'Pas encore abonnés'],
  ['bonusMonths', 'Mois offerts', 'Gagnés en parrainant'],
] as const;

export function ReferralsTab(): ReactElement {
  const [params] = useSearchParams();
  const summary = useReferralSummary();
  const referrals = useReferrals(pageIn(params));

  return (
    <section>
      <TabHeader title="Parrainage" count="Un mois offert pour vous, un mois pour votre filleul" />
      <div className={styles.parts}>
        <Loaded query={summary} errorTitle="Votre lien de parrainage n’a pas pu être chargé">
          {({ code }) => <ReferralLink code={code} />}
        </Loaded>
        <div className={figureStyles.figures}>
          {FIGURES.map(([name, label, note]) => (
            <Figure
              key={name}
              label={label}
              query={summary}
              read={(figures) => [figures[name].toLocaleString('fr-FR'), note]}
            />
          ))}
        </div>
        <h3 className={styles.heading}>Vos filleuls</h3>
        <PagedList
          label="Vos filleuls"
          query={referrals}
          hrefFor={(page) => tabAddress('parrainage', { page })}
          errorTitle="Vos filleuls n’ont pas pu être chargés"
          empty={
            <EmptyState icon={UsersRound} title="Aucun filleul pour le moment" headingLevel={3}>
              Envoyez votre lien aux professionnels que vous connaissez.
            </EmptyState>
          }
        >
          {(referral) => <ReferralRow key={referral.id} referral={referral} />}
        </PagedList>
      </div>
    </section>
  );
}
