import { useState, type ReactElement } from 'react';
import { AddressDialog } from '../home-visit/address-dialog';
import { useHome } from '../home-visit/queries';
import { ConfirmationDialog, type CheckoutProps } from './confirmation-dialog';

/** What follows "Réserver": the address, if one is needed and none will do, then the confirmation. */
export default function Checkout(props: CheckoutProps): ReactElement | null {
  const { visit, draft, onDraft, onClose } = props;
  const { home, searching, refusal } = useHome(visit, draft);
  const [editing, setEditing] = useState(false);
  if (searching) return null;
  if (visit.homeVisit && (editing || !home || refusal)) {
    return (
      <AddressDialog
        visit={visit}
        home={home}
        refusal={refusal}
        onAccepted={(accepted) => {
          onDraft({ ...draft, home: accepted });
          setEditing(false);
        }}
        onClose={editing ? () => setEditing(false) : onClose}
      />
    );
  }
  return <ConfirmationDialog {...props} home={home} onChangeHome={() => setEditing(true)} />;
}
