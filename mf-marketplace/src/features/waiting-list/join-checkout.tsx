import { useState, type ReactElement } from 'react';
import { AddressDialog } from '../home-visit/address-dialog';
import { useHome } from '../home-visit/queries';
import { JoinDialog, type JoinProps } from './join-dialog';

/** As when booking: the address, if one is needed and none will do, then the request. */
export default function JoinCheckout(props: JoinProps): ReactElement | null {
  const { visit, draft, onDraft, onClose } = props;
  const { home, searching, refusal } = useHome(visit, draft);
  const [editing, setEditing] = useState(false);
  if (searching) return null;
  if (visit.homeVisit && (editing || !home || refusal)) {
    return (
      <AddressDialog
        {...{ visit, home, refusal }}
        onAccepted={(accepted) => {
          onDraft({ ...draft, home: accepted });
          setEditing(false);
        }}
        onClose={editing ? () => setEditing(false) : onClose}
      />
    );
  }
  return <JoinDialog {...props} home={home} onChangeHome={() => setEditing(true)} />;
}
