import type { BlogTopic } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { TextArea, TextField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { EditorDialog } from './editor-dialog';
import { slugAfterRenaming } from './proposed-slug';
import { TOPIC_KINDS, type TopicKind } from './topic-kinds';

interface TopicEditorProps {
  kind: TopicKind;
  /** Left out for a new one. */
  topic?: BlogTopic;
  onClose: () => void;
}

export function TopicEditor({ kind, topic, onClose }: TopicEditorProps): ReactElement {
  const api = useApi();
  const [name, setName] = useState(topic?.name ?? '');
  const [slug, setSlug] = useState(topic?.slug ?? '');
  const [description, setDescription] = useState(topic?.description ?? '');
  const { create, edit, saved } = TOPIC_KINDS[kind];

  function save(): Promise<unknown> {
    const body = { name, slug, description };
    if (!topic) return api(`POST /api/catalogue/admin/blog/${kind}`, { body });
    const params = { slug: topic.slug };
    return api(`PUT /api/catalogue/admin/blog/${kind}/:slug`, { params, body });
  }

  return (
    <EditorDialog
      title={topic ? edit : create}
      isNew={!topic}
      save={save}
      success={saved}
      onClose={onClose}
    >
      {(errorOf) => (
        <>
          <TextField
            label="Nom"
            required
            error={errorOf('name')}
            value={name}
            onChange={({ target: { value } }) => {
              setName(value);
              if (!topic) setSlug(slugAfterRenaming(slug, name, value));
            }}
          />
          <TextField
            label="Slug"
            required
            autoCapitalize="none"
            hint={
              topic
                ? 'Le changer casse les liens déjà partagés.'
                : 'Son nom dans les adresses du blog.'
            }
            error={errorOf('slug')}
            value={slug}
            onChange={({ target }) => setSlug(target.value)}
          />
          {kind === 'categories' && (
            <TextArea
              label="Description"
              optional
              rows={3}
              error={errorOf('description')}
              value={description}
              onChange={({ target }) => setDescription(target.value)}
            />
          )}
        </>
      )}
    </EditorDialog>
  );
}
