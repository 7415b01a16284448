import { TextField } from '@belle-heure/ui';
import { Search } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import styles from './conversation-list.module.css';
import { messagesAddress } from './messages-address';

const TYPING_PAUSE_MS = 250;

export function ConversationSearch({ search }: { search: string }): ReactElement {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => () => clearTimeout(timer.current), []);
  // Back and Forward change the search; what is being typed is ahead of the address.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = search;
  }, [search]);

  function searchSoon(text: string): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      const conversation = new URLSearchParams(location.search).get('conversation');
      void navigate(messagesAddress({ conversation, search: text.trim() }), { replace: true });
    }, TYPING_PAUSE_MS);
  }

  return (
    <TextField
      ref={input}
      type="search"
      label="Rechercher une conversation"
      placeholder="Un nom, un salon…"
      autoComplete="off"
      maxLength={100}
      defaultValue={search}
      suffix={<Search size={18} aria-hidden />}
      className={styles.search}
      onChange={({ target }) => searchSoon(target.value)}
    />
  );
}
