import { BOOKING_STATUS_LABELS, describeDeposit } from '@belle-heure/contracts';
import { formatAddress, formatEuros, formatPhone } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { servicesOf, spanOf, titleOf } from '../entry-text';
import type { Card } from '../geometry/columns';
import { formatSpan } from '../geometry/wall-minutes';

export function PrintedRow({ card }: { card: Card }): ReactElement {
  const { entry, parts } = card;
  if (entry.kind === 'block') {
    return (
      <tr>
        <td>{spanOf(card)}</td>
        <td colSpan={3}>
          <em>{titleOf(entry)}</em>
        </td>
      </tr>
    );
  }
  const { client, status, homeVisit } = entry;
  const details = [
    ...parts
      .filter(({ kind }) => kind === 'waiting')
      .map((wait) => `Temps de pose\u00a0: ${formatSpan(wait)}`),
    homeVisit && formatAddress(homeVisit.address),
    homeVisit?.accessNotes,
    entry.deposit && describeDeposit(entry.deposit, entry.totalCents),
    entry.notes,
    entry.teamNotes,
  ];
  return (
    <tr>
      <td>
        {spanOf(card)}
        {status !== 'confirmed' && <small>{BOOKING_STATUS_LABELS[status]}</small>}
      </td>
      <td>
        <strong>{titleOf(entry)}</strong>
        {client.phone && <small>{formatPhone(client.phone)}</small>}
      </td>
      <td>
        {servicesOf(entry)}
        {details.map((detail, i) => detail && <small key={i}>{detail}</small>)}
      </td>
      <td>{formatEuros(entry.totalCents)}</td>
    </tr>
  );
}
