import { Button, TextArea } from '@belle-heure/ui';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import styles from './blog.module.css';
import { PostPreview } from './post-preview';
import { useSettled } from './use-settled';

interface ContentFieldProps {
  content: string;
  error: string | undefined;
  onChange: (content: string) => void;
}

export function ContentField({ content, error, onChange }: ContentFieldProps): ReactElement {
  const [previewing, setPreviewing] = useState(false);
  const settled = useSettled(content);
  const isBlank = settled.trim() === '';
  return (
    <>
      <TextArea
        label="Contenu"
        required
        rows={10}
        hint="En Markdown&nbsp;: ## Titre, **gras**, - liste, [texte](adresse). Ni HTML ni image."
        error={error}
        value={content}
        onChange={({ target }) => onChange(target.value)}
      />
      <Button
        variant="secondary"
        size="sm"
        icon={previewing ? EyeOff : Eye}
        aria-expanded={previewing}
        className={styles.toggle}
        onClick={() => setPreviewing(!previewing)}
      >
        Aperçu
      </Button>
      {previewing && isBlank && (
        <p className={styles.note}>Écrivez quelques mots pour les voir ici.</p>
      )}
      {previewing && !isBlank && <PostPreview content={settled} />}
    </>
  );
}
