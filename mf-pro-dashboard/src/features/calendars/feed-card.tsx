import type { MemberCalendars } from '@belle-heure/contracts';
import { Button, ConfirmDialog } from '@belle-heure/ui';
import { Link2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PlanningCard } from '../planning/planning-card';
import planning from '../planning/planning.module.css';
import { usePlanningAction } from '../planning/use-planning-action';
import styles from './calendars.module.css';
import { FeedLink } from './feed-link';

export function FeedCard({ member: { staffId, feed } }: { member: MemberCalendars }): ReactElement {
  const [dialog, setDialog] = useState<'replace' | 'revoke'>();
  const close = (): void => setDialog(undefined);
  const create = usePlanningAction(
    (api) => api('POST /api/booking/pro/calendar-feeds', { body: { staffId } }),
    feed ? 'Nouveau lien créé.' : undefined,
  );
  const revoke = usePlanningAction(
    (api) => api('DELETE /api/booking/pro/calendar-feeds/:id', { params: { id: staffId } }),
    'Lien désactivé.',
  );

  return (
    <PlanningCard
      title="Les rendez-vous dans votre téléphone"
      lead="Un lien secret les affiche dans votre application de calendrier, avec le nom du client, les prestations et le lieu. Les notes, les numéros et les codes d’entrée n’y figurent pas."
    >
      {feed ? (
        <>
          <FeedLink url={feed.url} />
          <div className={styles.footer}>
            <Button variant="ghost" size="sm" onClick={() => setDialog('replace')}>
              Changer de lien
            </Button>
            <Button variant="ghost" size="sm" onClick={() => setDialog('revoke')}>
              Désactiver le lien
            </Button>
          </div>
        </>
      ) : (
        <Button
          icon={Link2}
          className={planning.action}
          loading={create.busy}
          onClick={() => create.run()}
        >
          Créer le lien
        </Button>
      )}
      <ConfirmDialog
        open={dialog === 'replace'}
        title={'Changer de lien\u00a0?'}
        confirmLabel="Changer de lien"
        loading={create.busy}
        onConfirm={() => create.run(undefined, close)}
        onClose={close}
      >
        Le lien actuel ne fonctionnera plus. Il faudra abonner chaque appareil au nouveau.
      </ConfirmDialog>
      <ConfirmDialog
        open={dialog === 'revoke'}
        title={'Désactiver le lien\u00a0?'}
        confirmLabel="Désactiver le lien"
        loading={revoke.busy}
        onConfirm={() => revoke.run(undefined, close)}
        onClose={close}
      >
        Les calendriers abonnés ne recevront plus rien. Ce qu’ils ont déjà lu peut y rester affiché.
      </ConfirmDialog>
    </PlanningCard>
  );
}
