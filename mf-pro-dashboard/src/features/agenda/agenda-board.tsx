import type { AgendaBlock, AgendaDays } from '@belle-heure/contracts';
import { useMemo, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { agendaHref, type AgendaAddress } from './agenda-address';
import { BookingFor } from './booking-for';
import { EditBlockDialog } from './forms/edit-block-dialog';
import { NewBlockDialog } from './forms/new-block-dialog';
import { NewBookingDialog } from './forms/new-booking-dialog';
import { columnsOf } from './geometry/columns';
import { nextFreeSpot, type Spot } from './geometry/spot';
import { Grid } from './grid/grid';
import { DaySheets } from './print/day-sheets';
import { useAwaitedClient } from './queries';
import { BookingSheet } from './sheet/booking-sheet';
import { Toolbar } from './toolbar';
import { useMoveSaving } from './use-move-saving';

interface AgendaBoardProps {
  agenda: AgendaDays;
  address: AgendaAddress;
  /** `agenda` is still that of the previous address. */
  loading: boolean;
}

export function AgendaBoard({ agenda, address: asked, loading }: AgendaBoardProps): ReactElement {
  const navigate = useNavigate();
  const staff = agenda.staff.find(({ id }) => id === asked.staff)?.id;
  const address = { ...asked, staff, booking: undefined };
  const date = address.date ?? agenda.today;
  const columns = useMemo(() => columnsOf(agenda, staff), [agenda, staff]);
  const client = useAwaitedClient(address.client);
  const moves = useMoveSaving(agenda.timeZone);
  const [adding, setAdding] = useState<{ kind: 'booking' | 'block'; spot: Spot }>();
  const [block, setBlock] = useState<AgendaBlock>();

  function added(bookedDate: string): void {
    setAdding(undefined);
    const shown = agenda.days.some((day) => day.date === bookedDate);
    const next = { ...address, client: undefined, date: shown ? address.date : bookedDate };
    void navigate(agendaHref(next), { replace: shown });
  }
  const creation = { agenda, onSaved: added, onClose: () => setAdding(undefined) };

  return (
    <>
      <Toolbar
        agenda={agenda}
        address={address}
        onAdd={(kind) => setAdding({ kind, spot: nextFreeSpot(agenda, columns, date) })}
      />
      {client && (
        <BookingFor client={client} exit={agendaHref({ ...address, client: undefined })} />
      )}
      <Grid
        agenda={agenda}
        columns={columns}
        loading={loading}
        saving={moves.saving}
        dayHref={(day) => agendaHref({ ...address, view: undefined, date: day })}
        onPick={(spot) => setAdding({ kind: 'booking', spot })}
        onDrop={moves.save}
        onOpen={(entry) =>
          entry.kind === 'block'
            ? setBlock(entry)
            : void navigate(agendaHref({ ...address, booking: entry.id }))
        }
      />
      {moves.question}
      {adding?.kind === 'booking' && (
        <NewBookingDialog
          {...creation}
          spot={adding.spot}
          client={client}
          onBlockInstead={() => setAdding({ ...adding, kind: 'block' })}
        />
      )}
      {adding?.kind === 'block' && <NewBlockDialog {...creation} spot={adding.spot} />}
      {block && (
        <EditBlockDialog agenda={agenda} opened={block} onClose={() => setBlock(undefined)} />
      )}
      {asked.booking && (
        <BookingSheet
          key={asked.booking}
          id={asked.booking}
          agenda={agenda}
          onClose={() => void navigate(agendaHref(address), { replace: true })}
        />
      )}
      <DaySheets columns={columns} />
    </>
  );
}
