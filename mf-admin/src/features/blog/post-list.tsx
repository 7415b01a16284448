import type { BlogTopic } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import type { ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { dayOf } from '../list/paris-time';
import { PostDetail } from './post-detail';
import { POST_STATUS_LABELS, PostStatus } from './post-status';
import { nameOf } from './queries';

export function PostList({ categories }: { categories: BlogTopic[] }): ReactElement {
  const names = Object.fromEntries(categories.map(({ slug, name }) => [slug, name]));
  const list: ListShape<'GET /api/catalogue/admin/blog/posts'> = {
    route: 'GET /api/catalogue/admin/blog/posts',
    noun: ['article', 'articles'],
    emptyTitle: 'Aucun article',
    columns: [
      { heading: 'Titre', cell: ({ title }) => title },
      { heading: 'Catégorie', cell: ({ category }) => nameOf(categories, category) },
      { heading: 'Créé le', cell: ({ createdAt }) => dayOf(createdAt), sort: 'createdAt' },
      { heading: 'Statut', cell: ({ status }) => <PostStatus status={status} /> },
    ],
    defaultSort: 'createdAt',
    filters: [
      { name: 'status', label: 'Statut', options: POST_STATUS_LABELS },
      { name: 'category', label: 'Catégorie', options: names },
    ],
    Detail: PostDetail,
  };
  return <ListView list={list} />;
}
