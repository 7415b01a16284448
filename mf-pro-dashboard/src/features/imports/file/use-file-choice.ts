import {
  IMPORT_KINDS,
  IMPORT_TOO_HEAVY,
  MAX_IMPORT_BYTES,
  type ImportKind,
  type ImportOptions,
} from '@belle-heure/contracts';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { tabAddress } from '../../dashboard/tab-address';
import type { PickedFile } from '../queries';

export type Reading = Omit<ImportOptions, 'kind'>;

export interface FileChoice {
  kind: ImportKind;
  file: (PickedFile & { content: File }) | null;
  error?: string;
  /** What the salon has corrected of the way that the file is read. */
  reading: Reading;
  pick: (file: File) => Promise<void>;
  setReading: (reading: Reading) => void;
  clear: () => void;
}

const UNREADABLE = 'Ce fichier n’a pas pu être ouvert. Choisissez-le de nouveau.';

let picks = 0;

export function useFileChoice(): FileChoice {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const kind = IMPORT_KINDS.find((one) => one === params.get('kind')) ?? 'clients';
  const [picked, setPicked] = useState<Pick<FileChoice, 'file' | 'error'>>({ file: null });
  const [corrected, setCorrected] = useState<Pick<FileChoice, 'kind' | 'reading'>>({
    kind,
    reading: {},
  });

  async function pick(chosen: File): Promise<void> {
    setCorrected({ kind, reading: {} });
    void navigate(tabAddress('imports', { kind }), { replace: true });
    if (chosen.size > MAX_IMPORT_BYTES) return setPicked({ file: null, error: IMPORT_TOO_HEAVY });
    // A copy, since a browser refuses to send a file that was saved again after being picked.
    const bytes = await chosen.arrayBuffer().catch(() => null);
    const file = bytes && { id: ++picks, content: new File([bytes], chosen.name) };
    setPicked(file ? { file } : { file, error: UNREADABLE });
  }

  return {
    kind,
    ...picked,
    reading: corrected.kind === kind ? corrected.reading : {},
    pick,
    setReading: (reading) => setCorrected({ kind, reading }),
    clear: () => setPicked({ file: null }),
  };
}
