import { CATEGORIES, type AdminService } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { Dialog, ServiceStatusBadge } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Facts } from '../list/facts';
import type { DetailProps } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { ServiceActions } from './service-actions';

function publicPage({ id, status, provider }: AdminService): ReactNode {
  if (status !== 'published') return 'Aucune\u00a0: le service n’est pas publié';
  if (!provider?.listed) return 'Aucune\u00a0: l’établissement n’est pas en ligne';
  return <Link to={`/services/${id}`}>Voir sur le site</Link>;
}

export function ServiceDetail(props: DetailProps<AdminService>): ReactElement {
  const { item, onClose } = props;
  return (
    <Dialog title={item.title} footer={<ServiceActions {...props} />} onClose={onClose}>
      <Facts
        of={{
          Établissement: item.provider?.name,
          Statut: <ServiceStatusBadge status={item.status} />,
          Catégorie: item.category && CATEGORIES[item.category].name,
          Prix: formatEuros(item.priceCents),
          Durée: formatDuration(item.durationMinutes),
          Description: item.description,
          'Déjà réservé': item.booked ? 'Oui' : 'Non',
          Avis: item.reviewCount,
          'Créé le': momentOf(item.createdAt),
          'Page publique': publicPage(item),
        }}
      />
    </Dialog>
  );
}
