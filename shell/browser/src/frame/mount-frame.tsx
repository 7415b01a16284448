import { FRAME_PARTS, PAGE_IDS, type ShellApi } from '@belle-heure/contracts';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { nextTask } from '../next-task';
import { pageElement } from '../page-element';
import { createFrame } from './frame';
import type { FrameState } from './frame-context';

export async function mountFrame(shell: ShellApi, state: FrameState): Promise<void> {
  const frame = createFrame(shell, state);
  for (const part of FRAME_PARTS) {
    await nextTask();
    const element = pageElement(PAGE_IDS[part]);
    const tree = <BrowserRouter>{frame[part]}</BrowserRouter>;
    const options = { identifierPrefix: part };
    if (element.hasChildNodes()) startTransition(() => void hydrateRoot(element, tree, options));
    else createRoot(element, options).render(tree);
  }
}
