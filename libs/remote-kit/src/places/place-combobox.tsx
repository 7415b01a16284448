import type { Place } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { classNames, VisuallyHidden } from '@belle-heure/ui';
import { Building2, MapPin } from 'lucide-react';
import {
  useId,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import styles from './place-combobox.module.css';
import { usePlaceSuggestions } from './use-place-suggestions';

interface PlaceComboboxProps {
  /** Draws the input, which stays uncontrolled: what is typed before hydration counts. */
  children: (input: ComponentProps<'input'>) => ReactNode;
  onPick?: (input: HTMLInputElement) => void;
  /** Streets or communes alone, for one field of an address. */
  only?: Place['kind'];
  className?: string;
}

/** Suggests places under a text input. They hang from the closest positioned element. */
export function PlaceCombobox(props: PlaceComboboxProps): ReactElement {
  const { children, onPick, only, className } = props;
  const listId = useId();
  const [root, setRoot] = useState<HTMLElement | null>(null);
  /** Empty while the list is closed. */
  const [text, setText] = useState('');
  const [activeLabel, setActiveLabel] = useState<string>();
  const { places, notice } = usePlaceSuggestions(text, only);
  const active = places.findIndex(({ label }) => label === activeLabel);
  const expanded = places.length > 0;

  function suggestFor(typed: string): void {
    setText(typed.trim());
    setActiveLabel(undefined);
  }

  function pick(label: string): void {
    const input = root?.querySelector('input');
    if (!input) return;
    input.value = label;
    suggestFor('');
    onPick?.(input);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const chosen = places[active];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      if (!expanded) return suggestFor(event.currentTarget.value);
      const next = event.key === 'ArrowDown' ? active + 1 : Math.max(active, 0) - 1;
      setActiveLabel(places.at(next % places.length)?.label);
    } else if (event.key === 'Enter' && chosen) {
      event.preventDefault();
      pick(chosen.label);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      // Escape closes the list, and not yet a dialog around it.
      if (expanded && event.key === 'Escape') event.preventDefault();
      suggestFor('');
    }
  }

  return (
    <div ref={setRoot} className={className}>
      {children({
        role: 'combobox',
        autoComplete: 'off',
        spellCheck: false,
        'aria-autocomplete': 'list',
        'aria-expanded': expanded,
        'aria-controls': listId,
        'aria-activedescendant': active < 0 ? undefined : `${listId}-${active}`,
        onChange: (event) => suggestFor(event.currentTarget.value),
        onBlur: () => suggestFor(''),
        onKeyDown,
      })}
      <ul
        id={listId}
        role="listbox"
        aria-label="Lieux suggérés"
        hidden={!expanded}
        // The input keeps the focus, or the list would close before the click.
        onMouseDown={(event) => event.preventDefault()}
        className={styles.panel}
      >
        {places.map(({ kind, label }, index) => (
          <li
            key={label}
            id={`${listId}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => pick(label)}
          >
            {kind === 'commune' ? (
              <Building2 size={18} aria-hidden />
            ) : (
              <MapPin size={18} aria-hidden />
            )}
            {label}
          </li>
        ))}
      </ul>
      <div aria-live="polite">
        {expanded && <VisuallyHidden>{plural(places.length, 'suggestion')}</VisuallyHidden>}
        {notice && <p className={classNames(styles.panel, styles.notice)}>{notice}</p>}
      </div>
    </div>
  );
}
