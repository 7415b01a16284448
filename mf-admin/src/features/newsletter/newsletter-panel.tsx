import type { NewsletterSubscription } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { DeleteButton } from '../actions/action-button';
import { Facts } from '../list/facts';
import type { DetailProps, ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { momentOf } from '../list/paris-time';

function SubscriberDetail({ item, onClose }: DetailProps<NewsletterSubscription>): ReactElement {
  const api = useApi();
  const { id, email, consentedAt, consentWording, unsubscribeUrl } = item;
  const footer = (
    <DeleteButton
      title="Supprimer l’inscription"
      success="L’inscription est supprimée."
      run={(reason) =>
        api('DELETE /api/catalogue/admin/newsletter/subscriptions/:id', {
          params: { id },
          body: { reason },
        })
      }
      onDone={onClose}
    >
      <p>
        L’adresse {email} et la preuve de son accord seront effacées. Retirez-la aussi de votre
        outil d’envoi.
      </p>
    </DeleteButton>
  );
  return (
    <Dialog title="Inscription à la newsletter" onClose={onClose} footer={footer}>
      <Facts
        of={{
          Email: email,
          'Confirmé le': momentOf(consentedAt),
          'Texte accepté': consentWording,
          'Lien de désinscription': unsubscribeUrl,
        }}
      />
    </Dialog>
  );
}

const SUBSCRIBERS: ListShape<'GET /api/catalogue/admin/newsletter/subscriptions'> = {
  route: 'GET /api/catalogue/admin/newsletter/subscriptions',
  exportAs: 'newsletter',
  noun: ['inscription', 'inscriptions'],
  emptyTitle: 'Aucune inscription',
  columns: [
    { heading: 'Email', cell: ({ email }) => email },
    {
      heading: 'Confirmé le',
      cell: ({ consentedAt }) => momentOf(consentedAt),
      sort: 'consentedAt',
    },
  ],
  defaultSort: 'consentedAt',
  Detail: SubscriberDetail,
};

export default function NewsletterPanel(): ReactElement {
  return <ListView list={SUBSCRIBERS} />;
}
