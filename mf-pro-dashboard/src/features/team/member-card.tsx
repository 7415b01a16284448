import type { StaffAccess, StaffMember, WeeklyHours } from '@belle-heure/contracts';
import { useSession } from '@belle-heure/remote-kit';
import { Avatar, Badge, Button, Card } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { ExceptionDialog } from '../planning/exceptions/exception-dialog';
import planning from '../planning/planning.module.css';
import { ActiveToggle } from './active-toggle';
import { MemberAccess } from './member-access';
import { MemberDialog } from './member-dialog';
import { OrderButtons } from './order-buttons';
import styles from './team.module.css';
import { weekSummary } from './week-summary';

interface MemberCardProps {
  member: StaffMember;
  team: StaffMember[];
  usualHours: WeeklyHours;
  /** Undefined until they are known. */
  accesses: StaffAccess[] | undefined;
}

export function MemberCard({ member, team, usualHours, accesses }: MemberCardProps): ReactElement {
  const { id, name, hours, active } = member;
  const session = useSession();
  const isOwner = session.status === 'signed-in' && session.user.staffId === id;
  const [dialog, setDialog] = useState<'edit' | 'time-off'>();
  const close = (): void => setDialog(undefined);
  const othersWork = team.some((other) => other.active && other.id !== id);

  return (
    <Card as="li" className={styles.member}>
      <Avatar name={name} />
      <div className={styles.who}>
        <div className={styles.name}>
          <h3>{name}</h3>
          {isOwner && <Badge tone="accent">Vous</Badge>}
          {!active && <Badge>Hors agenda</Badge>}
        </div>
        {(hours ? weekSummary(hours) : ['Horaires de l’établissement']).map((line) => (
          <p key={line} className={planning.muted}>
            {line}
          </p>
        ))}
      </div>
      {team.length > 1 && <OrderButtons member={member} team={team} />}
      <div className={styles.actions}>
        <Button variant="secondary" size="sm" onClick={() => setDialog('edit')}>
          Modifier
        </Button>
        {active && (
          <Button variant="secondary" size="sm" onClick={() => setDialog('time-off')}>
            Absence
          </Button>
        )}
        {othersWork && <ActiveToggle member={member} isOwner={isOwner} />}
      </div>
      {accesses && active && !isOwner && (
        <MemberAccess member={member} access={accesses.find(({ staffId }) => staffId === id)} />
      )}
      {dialog === 'edit' && (
        <MemberDialog member={member} usualHours={usualHours} onClose={close} />
      )}
      {dialog === 'time-off' && (
        <ExceptionDialog initial={{ staffId: id }} team={team} onClose={close} />
      )}
    </Card>
  );
}
