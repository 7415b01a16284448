import type { BlogTopic } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { Button, EmptyState } from '@belle-heure/ui';
import { Tags } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { DeleteButton } from '../actions/action-button';
import styles from './blog.module.css';
import { TopicEditor } from './topic-editor';
import { TOPIC_KINDS, type TopicKind } from './topic-kinds';

function effectOfDeleting(kind: TopicKind, { name, postCount }: BlogTopic): string {
  const [named, posts] = [`«\u00a0${name}\u00a0»`, plural(postCount, 'article')];
  if (postCount === 0) return `Aucun article n’utilise ${named}.`;
  return kind === 'tags'
    ? `${named} sera retiré de ${posts}.`
    : `${named} contient ${posts}, et ne pourra être supprimée qu’une fois vide.`;
}

function TopicRow({ kind, topic }: { kind: TopicKind; topic: BlogTopic }): ReactElement {
  const api = useApi();
  const [editing, setEditing] = useState(false);
  const { name, slug, description, postCount } = topic;
  return (
    <li>
      <div className={styles.topic}>
        <strong>{name}</strong>
        <p className={styles.note}>
          {slug} · {plural(postCount, 'article')}
        </p>
        {description && <p className={styles.note}>{description}</p>}
      </div>
      <Button variant="secondary" size="sm" onClick={() => setEditing(true)}>
        Modifier
      </Button>
      <DeleteButton
        title={TOPIC_KINDS[kind].remove}
        success={TOPIC_KINDS[kind].removed}
        run={(reason) =>
          api(`DELETE /api/catalogue/admin/blog/${kind}/:slug`, {
            params: { slug },
            body: { reason },
          })
        }
      >
        <p>{effectOfDeleting(kind, topic)}</p>
      </DeleteButton>
      {editing && <TopicEditor kind={kind} topic={topic} onClose={() => setEditing(false)} />}
    </li>
  );
}

export function TopicList({
  kind,
  topics,
}: {
  kind: TopicKind;
  topics: BlogTopic[];
}): ReactElement {
  const { label, empty } = TOPIC_KINDS[kind];
  if (topics.length === 0) return <EmptyState icon={Tags} title={empty} />;
  return (
    <ul aria-label={label} className={styles.topics}>
      {topics.map((topic) => (
        <TopicRow key={topic.slug} kind={kind} topic={topic} />
      ))}
    </ul>
  );
}
