import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, classNames, Container, EmptyState, PageHeader } from '@belle-heure/ui';
import { Bell, MessagesSquare } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ThreadPane } from '../thread/thread-pane';
import { ConversationList } from './conversation-list';
import { ConversationSearch } from './conversation-search';
import { messagesAddress } from './messages-address';
import styles from './messages-page.module.css';
import { useConversations, useLiveConversations } from './queries';

export default function MessagesPage(): ReactElement {
  const [params] = useSearchParams();
  const selected = params.get('conversation') || null;
  const search = params.get('search') ?? '';
  const conversations = useConversations(search);
  const { down } = useLiveConversations();
  usePageMeta({ title: 'Messages', noIndex: true });

  // A thread that closes takes the focus with it: it returns to that conversation's row.
  const list = useRef<HTMLElement>(null);
  const lastSelected = useRef(selected);
  useEffect(() => {
    const rows = [...(list.current?.querySelectorAll('a') ?? [])];
    if (!selected) rows.find(({ dataset }) => dataset.id === lastSelected.current)?.focus();
    lastSelected.current = selected;
  }, [selected]);

  const nothingYet =
    !search && conversations.data?.length === 0 && !conversations.isPlaceholderData;
  const listAlone = !selected && (nothingYet || (conversations.isError && !conversations.data));
  return (
    <Container className={classNames(styles.page, selected !== null && styles.reading)}>
      <PageHeader
        title="Messages"
        className={styles.header}
        actions={
          <ButtonLink to="/notifications" variant="secondary" size="sm" icon={Bell}>
            Mes notifications
          </ButtonLink>
        }
      />
      <div className={classNames(styles.panes, listAlone && styles.listAlone)}>
        <section ref={list} aria-label="Conversations" className={styles.list}>
          {(!listAlone || search) && <ConversationSearch search={search} />}
          <ConversationList conversations={conversations} search={search} selected={selected} />
        </section>
        {selected && (
          <ThreadPane
            key={selected}
            id={selected}
            backTo={messagesAddress({ search })}
            down={down}
          />
        )}
        {!selected && !listAlone && (
          <EmptyState
            icon={MessagesSquare}
            title="Sélectionnez une conversation"
            className={styles.invitation}
          >
            Vos échanges s’affichent ici, en direct.
          </EmptyState>
        )}
      </div>
    </Container>
  );
}
