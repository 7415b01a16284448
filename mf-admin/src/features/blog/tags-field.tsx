import { MAX_POST_TAGS, type BlogTopic } from '@belle-heure/contracts';
import { Chip, ChipGroup } from '@belle-heure/ui';
import type { ReactElement } from 'react';

interface TagsFieldProps {
  all: BlogTopic[];
  chosen: string[];
  error: string | undefined;
  onChange: (chosen: string[]) => void;
}

export function TagsField({ all, chosen, error, onChange }: TagsFieldProps): ReactElement | null {
  if (all.length === 0) return null;
  return (
    <ChipGroup legend={`Tags (${MAX_POST_TAGS} au plus)`} error={error}>
      {all.map(({ slug, name }) => (
        <Chip
          key={slug}
          label={name}
          checked={chosen.includes(slug)}
          disabled={!chosen.includes(slug) && chosen.length >= MAX_POST_TAGS}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, slug] : chosen.filter((tag) => tag !== slug))
          }
        />
      ))}
    </ChipGroup>
  );
}
