import type { PageData } from '@belle-heure/contracts';

export interface Container {
  element: HTMLElement;
  /** To call just before mounting. Gives the server's data if its HTML still fits the address. */
  prepare: () => PageData['serverRendered'];
}

const address = (): string => location.pathname + location.search;

/** Each mount has an element of its own, so a remote that unmounts badly leaves nothing behind. */
export function createContainers(
  outlet: HTMLElement,
  serverRendered: PageData['serverRendered'],
): () => Container {
  const renderedAddress = address();
  let fromServer = serverRendered && outlet.querySelector<HTMLElement>(':scope > div');

  return () => {
    const adopted = fromServer;
    fromServer = null;
    const element = adopted ?? outlet.appendChild(document.createElement('div'));
    return {
      element,
      prepare() {
        if (adopted && address() === renderedAddress) return serverRendered;
        element.replaceChildren();
        return undefined;
      },
    };
  };
}
