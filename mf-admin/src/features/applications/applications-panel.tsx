import type { JobApplication } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { DeleteButton } from '../actions/action-button';
import { Facts } from '../list/facts';
import type { DetailProps, ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { dayOf, momentOf } from '../list/paris-time';
import styles from './applications.module.css';

const offerOf = ({ offerTitle }: JobApplication): string => offerTitle ?? 'Candidature spontanée';

function ApplicationDetail({ item, onClose }: DetailProps<JobApplication>): ReactElement {
  const api = useApi();
  const { id, name, email, link, message, createdAt } = item;
  const footer = (
    <DeleteButton
      title="Supprimer la candidature"
      success="La candidature est supprimée."
      run={(reason) =>
        api('DELETE /api/catalogue/admin/job-applications/:id', {
          params: { id },
          body: { reason },
        })
      }
      onDone={onClose}
    >
      <p>
        La candidature de {name} sera effacée, sans message à son auteur. La copie reçue par email
        restera dans votre boîte.
      </p>
    </DeleteButton>
  );
  return (
    <Dialog title={name} onClose={onClose} footer={footer}>
      <Facts
        of={{
          Poste: offerOf(item),
          'Reçue le': momentOf(createdAt),
          Email: <a href={`mailto:${email}`}>{email}</a>,
          'CV ou profil': link && (
            <a href={link} target="_blank" rel="noreferrer">
              {link}
            </a>
          ),
        }}
      />
      <p className={styles.message}>{message}</p>
    </Dialog>
  );
}

const APPLICATIONS: ListShape<'GET /api/catalogue/admin/job-applications'> = {
  route: 'GET /api/catalogue/admin/job-applications',
  exportAs: 'candidatures',
  noun: ['candidature', 'candidatures'],
  emptyTitle: 'Aucune candidature',
  columns: [
    { heading: 'Nom', cell: ({ name }) => name },
    { heading: 'Poste', cell: offerOf },
    { heading: 'Email', cell: ({ email }) => email },
    { heading: 'Reçue le', cell: ({ createdAt }) => dayOf(createdAt), sort: 'createdAt' },
  ],
  defaultSort: 'createdAt',
  Detail: ApplicationDetail,
};

export default function ApplicationsPanel(): ReactElement {
  return <ListView list={APPLICATIONS} />;
}
