import type { StaffMember } from '@belle-heure/contracts';
import { IconButton } from '@belle-heure/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePlanningAction } from '../planning/use-planning-action';
import styles from './team.module.css';

const MOVES = [
  { icon: ArrowUp, verb: 'Monter', by: -1 },
  { icon: ArrowDown, verb: 'Descendre', by: 1 },
];

export function OrderButtons({
  member,
  team,
}: {
  member: StaffMember;
  team: StaffMember[];
}): ReactElement {
  const order = usePlanningAction((api, ids: string[]) =>
    api('PUT /api/booking/pro/staff-order', { body: { ids } }),
  );
  const ids = team.map(({ id }) => id);
  const index = ids.indexOf(member.id);
  return (
    <div className={styles.order}>
      {MOVES.map(({ icon, verb, by }) => {
        const neighbour = ids[index + by];
        return (
          <IconButton
            key={verb}
            icon={icon}
            label={`${verb} ${member.name}`}
            aria-disabled={!neighbour}
            onClick={() =>
              neighbour &&
              !order.busy &&
              order.run(ids.with(index, neighbour).with(index + by, member.id))
            }
          />
        );
      })}
    </div>
  );
}
