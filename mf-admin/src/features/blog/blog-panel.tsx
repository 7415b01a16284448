import { Button, ErrorState, TabLinks } from '@belle-heure/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Spinner } from '../frame/spinner';
import styles from './blog.module.css';
import { PostEditor } from './post-editor';
import { PostList } from './post-list';
import { useTopics } from './queries';
import { TopicEditor } from './topic-editor';
import { TOPIC_KINDS, type TopicKind } from './topic-kinds';
import { TopicList } from './topic-list';

const KINDS = Object.keys(TOPIC_KINDS) as TopicKind[];

export default function BlogPanel(): ReactElement {
  const tab = useSearchParams()[0].get('tab');
  const shown = KINDS.find((kind) => kind === tab);
  const [creating, setCreating] = useState<'post' | TopicKind>();
  const { data: topics, error, isFetching, refetch } = useTopics();
  const close = (): void => setCreating(undefined);

  if (!topics) {
    if (!error) return <Spinner />;
    return (
      <ErrorState retrying={isFetching} onRetry={() => void refetch()}>
        {error.message}
      </ErrorState>
    );
  }
  const tabs = [
    { to: '/admin/blog', label: 'Articles', current: !shown },
    ...KINDS.map((kind) => ({
      to: `/admin/blog?tab=${kind}`,
      label: TOPIC_KINDS[kind].label,
      current: kind === shown,
    })),
  ];
  return (
    <div className={styles.stack}>
      <div className={styles.buttons}>
        <Button size="sm" icon={Plus} onClick={() => setCreating('post')}>
          Nouvel Article
        </Button>
        {KINDS.map((kind) => (
          <Button
            key={kind}
            variant="secondary"
            size="sm"
            icon={Plus}
            onClick={() => setCreating(kind)}
          >
            {TOPIC_KINDS[kind].create}
          </Button>
        ))}
      </div>
      <TabLinks label="Blog" tabs={tabs} />
      {shown ? (
        <TopicList kind={shown} topics={topics[shown]} />
      ) : (
        <PostList categories={topics.categories} />
      )}
      {creating === 'post' ? (
        <PostEditor onClose={close} />
      ) : (
        creating && <TopicEditor kind={creating} onClose={close} />
      )}
    </div>
  );
}
