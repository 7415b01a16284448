import { Button } from '@belle-heure/ui';
import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';

/** It answers in place, since a toast would be behind the dialog that holds it. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [outcome, setOutcome] = useState<'Copié' | 'Copie impossible'>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copié');
    } catch {
      setOutcome('Copie impossible');
    }
  }
  return (
    <Button
      variant="secondary"
      icon={outcome === 'Copié' ? Check : Copy}
      aria-live="polite"
      onClick={() => void copy()}
    >
      {outcome ?? label}
    </Button>
  );
}
