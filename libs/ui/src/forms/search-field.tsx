import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { TextField } from './text-field';

const PAUSE_MS = 250;

interface SearchFieldProps {
  /** What the address holds. */
  searched: string;
  onSearch: (text: string) => void;
  placeholder: string;
  className?: string;
}

/** Searches when the typing pauses, and follows the address when Back changes it. */
export function SearchField(props: SearchFieldProps): ReactElement {
  const { searched, onSearch, placeholder, className } = props;
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === searched) setTyped(null);
  const search = useEffectEvent(onSearch);

  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => search(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      type="search"
      label="Rechercher"
      placeholder={placeholder}
      autoComplete="off"
      maxLength={100}
      className={className}
      suffix={<Search size={18} aria-hidden />}
      value={typed ?? searched}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
