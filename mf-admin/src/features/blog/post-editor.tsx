import type { AdminPost, PostFields } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useState, type ReactElement } from 'react';
import styles from './blog.module.css';
import { EditorDialog } from './editor-dialog';
import { PostForm } from './post-form';

const BLANK: PostFields = {
  title: '',
  slug: '',
  excerpt: null,
  content: '',
  category: '',
  tags: [],
  featuredImage: null,
  author: 'La rédaction',
  status: 'draft',
};

/** Without a post, it creates one. */
export function PostEditor({
  post,
  onClose,
}: {
  post?: AdminPost;
  onClose: () => void;
}): ReactElement {
  const api = useApi();
  const [changes, setChanges] = useState<Partial<PostFields>>({});
  const body: PostFields = { ...(post ?? BLANK), ...changes };
  const change = (more: Partial<PostFields>): void => setChanges({ ...changes, ...more });
  const save = (): Promise<AdminPost> =>
    post
      ? api('PUT /api/catalogue/admin/blog/posts/:id', { params: { id: post.id }, body })
      : api('POST /api/catalogue/admin/blog/posts', { body });

  return (
    <EditorDialog
      title={post ? 'Modifier l’article' : 'Nouvel Article'}
      isNew={!post}
      unsaved={body.content !== (post ?? BLANK).content}
      className={styles.wide}
      save={save}
      success={body.status === 'draft' ? 'Le brouillon est enregistré.' : 'L’article est en ligne.'}
      onClose={onClose}
    >
      {(errorOf) => (
        <PostForm
          draft={body}
          isLive={post?.status === 'published'}
          errorOf={errorOf}
          change={change}
        />
      )}
    </EditorDialog>
  );
}
