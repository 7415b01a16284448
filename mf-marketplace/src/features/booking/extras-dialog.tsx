import { MAX_SERVICES_PER_VISIT, type PublicService } from '@belle-heure/contracts';
import { formatDuration, formatEuros, plural } from '@belle-heure/locale';
import { Button, Checkbox, Dialog, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import styles from './extras-dialog.module.css';
import { useAgenda, useMenu } from './queries';
import { performersOf, totalOf, type Visit } from './visit';
import type { VisitChoice } from './visit-address';

interface ExtrasDialogProps {
  visit: Visit;
  onChoose: (changes: Partial<VisitChoice>) => void;
  onClose: () => void;
}

export default function ExtrasDialog({
  visit,
  onChoose,
  onClose,
}: ExtrasDialogProps): ReactElement {
  const [first, ...added] = visit.services;
  const [extras, setExtras] = useState(added);
  const menu = useMenu(visit.provider.slug, true);
  const team = useAgenda(visit.provider.id).data?.staff;
  const services = [first, ...extras];
  const offered = menu.data?.filter(({ id, atHome }) => id !== first.id && atHome === first.atHome);
  const staffLeaves = visit.staff && performersOf(services, [visit.staff]).length === 0;

  function obstacleTo(service: PublicService): string | undefined {
    if (services.length >= MAX_SERVICES_PER_VISIT) return 'Ce rendez-vous est complet';
    if (team && performersOf([...services, service], team).length === 0)
      return 'À réserver à part, avec une autre personne';
    return undefined;
  }

  function row(service: PublicService): ReactElement {
    const others = extras.filter(({ id }) => id !== service.id);
    const checked = others.length < extras.length;
    const obstacle = checked ? undefined : obstacleTo(service);
    return (
      <Checkbox
        key={service.id}
        checked={checked}
        disabled={obstacle !== undefined}
        onChange={() => setExtras(checked ? others : [...extras, service])}
        className={styles.row}
        label={
          <>
            <span className={styles.name}>
              {service.title} <small>{obstacle ?? formatDuration(service.durationMinutes)}</small>
            </span>{' '}
            <strong>{formatEuros(service.priceCents)}</strong>
          </>
        }
      />
    );
  }

  function save(): void {
    onChoose({ extraIds: extras.map(({ id }) => id), ...(staffLeaves && { staffId: undefined }) });
    onClose();
  }

  const footer = (
    <>
      <p role="status" className={styles.total}>
        <strong>{formatEuros(totalOf(services, 'priceCents'))}</strong>{' '}
        {plural(services.length, 'prestation')} ·{' '}
        {formatDuration(totalOf(services, 'durationMinutes'))}
        {staffLeaves && `, avec une autre personne que ${visit.staff?.name}`}
      </p>
      <Button onClick={save}>Valider</Button>
    </>
  );
  return (
    <Dialog title="Ajouter une prestation" onClose={onClose} footer={footer}>
      <p className={styles.lead}>
        {offered?.length === 0
          ? 'Aucune autre prestation ne peut s’ajouter à ce rendez-vous.'
          : `À la suite de «\u00a0${first.title}\u00a0», dans le même rendez-vous.`}
      </p>
      {offered?.map(row)}
      {!offered && menu.isError && (
        <ErrorState
          title="Impossible de charger les prestations"
          headingLevel={3}
          onRetry={() => void menu.refetch()}
        />
      )}
      {!offered && !menu.isError && (
        <Loading>
          <Skeleton className={styles.skeleton} />
        </Loading>
      )}
    </Dialog>
  );
}
