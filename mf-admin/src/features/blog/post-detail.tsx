import { articlePath, type AdminPost } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Button, Dialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ActionButton, DeleteButton } from '../actions/action-button';
import { Facts } from '../list/facts';
import type { DetailProps } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import styles from './blog.module.css';
import { PostEditor } from './post-editor';
import { PostPreview } from './post-preview';
import { PostStatus } from './post-status';
import { nameOf, useTopics } from './queries';

export function PostDetail({ item: post, onClose }: DetailProps<AdminPost>): ReactElement {
  const api = useApi();
  const { categories = [], tags = [] } = useTopics().data ?? {};
  const [editing, setEditing] = useState(false);
  const { id, title, publishedAt } = post;
  const [params, path] = [{ id }, articlePath(post)];

  if (editing) return <PostEditor post={post} onClose={() => setEditing(false)} />;
  const footer = (
    <>
      <DeleteButton
        title="Supprimer l’article"
        success="L’article est supprimé."
        run={(reason) =>
          api('DELETE /api/catalogue/admin/blog/posts/:id', { params, body: { reason } })
        }
        onDone={onClose}
      >
        <p>
          «&nbsp;{title}&nbsp;» sera effacé
          {publishedAt && ', et son adresse ne mènera plus nulle part'}.
        </p>
      </DeleteButton>
      <Button variant="secondary" size="sm" onClick={() => setEditing(true)}>
        Modifier
      </Button>
      {!publishedAt && (
        <ActionButton
          label="Publier"
          title="Publier l’article"
          success="L’article est en ligne."
          run={(reason) =>
            api('POST /api/catalogue/admin/blog/posts/:id/publish', { params, body: { reason } })
          }
        >
          <p>«&nbsp;{title}&nbsp;» paraîtra aussitôt sur le blog, à la une.</p>
        </ActionButton>
      )}
    </>
  );
  return (
    <Dialog title={title} className={styles.wide} onClose={onClose} footer={footer}>
      <div className={styles.stack}>
        <Facts
          of={{
            Statut: <PostStatus status={post.status} />,
            'Publié le': publishedAt && momentOf(publishedAt),
            Adresse: publishedAt ? <Link to={path}>{path}</Link> : path,
            Catégorie: nameOf(categories, post.category),
            Tags: post.tags.map((slug) => nameOf(tags, slug)).join(', '),
            Auteur: post.author,
            Extrait: post.excerpt,
          }}
        />
        <PostPreview content={post.content} />
      </div>
    </Dialog>
  );
}
