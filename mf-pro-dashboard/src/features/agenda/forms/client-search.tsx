import { MAX_CLIENT_SEARCH_LENGTH, type ClientSummary } from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { TextField } from '@belle-heure/ui';
import { UserPlus } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { clientNameOf } from '../../bookings/client-name';
import { useClientMatches } from '../queries';
import styles from './client-fields.module.css';

interface ClientSearchProps {
  text: string;
  error?: string;
  onType: (text: string) => void;
  /** Null for someone who is none of those suggested. */
  onPick: (record: ClientSummary | null) => void;
}

/** Searches the file as it is typed in. Left as it is, its text is a new client's name. */
export function ClientSearch({ text, error, onType, onPick }: ClientSearchProps): ReactElement {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(false);
  const [activeId, setActiveId] = useState<string>();
  const matches = useClientMatches(text);
  const found = matches.data ?? [];
  const ids = [...found.map(({ id }) => id), 'new'];
  const expanded = open && found.length > 0;
  const active = expanded && activeId ? ids.indexOf(activeId) : -1;

  // `autoFocus` comes before the dialog opens, which then takes the focus.
  useEffect(() => input.current?.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      setOpen(true);
      setActiveId(
        ids.at((key === 'ArrowDown' ? active + 1 : Math.max(active, 0) - 1) % ids.length),
      );
    } else if (key === 'Enter') onPick(found[active] ?? null);
    else if (key === 'Escape' && expanded) setOpen(false);
    else return;
    event.preventDefault();
  }

  return (
    <div>
      <TextField
        ref={input}
        label="Client"
        placeholder="Nom ou téléphone"
        role="combobox"
        autoComplete="off"
        autoCapitalize="words"
        enterKeyHint="next"
        spellCheck={false}
        maxLength={MAX_CLIENT_SEARCH_LENGTH}
        aria-autocomplete="list"
        aria-expanded={expanded}
        aria-controls={listId}
        aria-activedescendant={active < 0 ? undefined : `${listId}-${active}`}
        value={text}
        error={error}
        hint={
          matches.isError &&
          'Le fichier clients ne répond pas\u00a0: ce nom sera celui d’un nouveau client.'
        }
        onChange={({ target }) => {
          setOpen(true);
          setActiveId(undefined);
          onType(target.value);
        }}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <ul
        id={listId}
        role="listbox"
        aria-label="Clients du fichier"
        hidden={!expanded}
        className={styles.matches}
        // The input keeps the focus, or the list would close before the click.
        onMouseDown={(event) => event.preventDefault()}
      >
        {[...found, null].map((record, i) => (
          <li
            key={ids[i]}
            id={`${listId}-${i}`}
            role="option"
            aria-selected={i === active}
            onClick={() => onPick(record)}
          >
            {record ? <strong>{clientNameOf(record)}</strong> : 'Nouveau client'}
            {record ? (
              <span>{record.phone && formatPhone(record.phone)}</span>
            ) : (
              <UserPlus size={18} aria-hidden />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
