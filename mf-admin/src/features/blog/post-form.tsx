import { articlePath, type PostFields } from '@belle-heure/contracts';
import { SelectField, TextArea, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './blog.module.css';
import { ContentField } from './content-field';
import type { ErrorOf } from './editor-dialog';
import { ImageField } from './image-field';
import { POST_STATUS_LABELS } from './post-status';
import { slugAfterRenaming } from './proposed-slug';
import { useTopics } from './queries';
import { TagsField } from './tags-field';

interface PostFormProps {
  draft: PostFields;
  /** Its address may have been shared, so it no longer follows the title. */
  isLive: boolean;
  errorOf: ErrorOf;
  change: (changes: Partial<PostFields>) => void;
}

export function PostForm({ draft, isLive, errorOf, change }: PostFormProps): ReactElement {
  const { categories = [], tags = [] } = useTopics().data ?? {};
  const bind = (field: Exclude<keyof PostFields, 'tags'>) => ({
    value: draft[field] ?? '',
    error: errorOf(field),
    onChange: ({ target }: { target: { value: string } }) => change({ [field]: target.value }),
  });
  const rename = (title: string): void =>
    change({
      title,
      slug: isLive ? draft.slug : slugAfterRenaming(draft.slug, draft.title, title),
    });
  const slugHint = isLive
    ? 'Le changer casse les liens déjà partagés.'
    : `Adresse de l’article\u00a0: ${articlePath({ slug: draft.slug || '…' })}`;

  return (
    <>
      <TextField
        label="Titre"
        required
        {...bind('title')}
        onChange={({ target }) => rename(target.value)}
      />
      <TextField label="Slug" required autoCapitalize="none" hint={slugHint} {...bind('slug')} />
      <TextArea label="Extrait" optional rows={2} {...bind('excerpt')} />
      <ContentField
        content={draft.content}
        error={errorOf('content')}
        onChange={(content) => change({ content })}
      />
      <div className={styles.row}>
        <SelectField label="Catégorie" required {...bind('category')}>
          <option value="">Choisir…</option>
          {categories.map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField label="Auteur" required {...bind('author')} />
        <SelectField label="Statut" {...bind('status')}>
          {Object.entries(POST_STATUS_LABELS).map(([status, label]) => (
            <option key={status} value={status}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
      <TagsField
        all={tags}
        chosen={draft.tags}
        error={errorOf('tags')}
        onChange={(chosen) => change({ tags: chosen })}
      />
      <ImageField
        address={draft.featuredImage ?? ''}
        error={errorOf('featuredImage')}
        onChange={(featuredImage) => change({ featuredImage })}
      />
    </>
  );
}
