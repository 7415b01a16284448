import { popup as createPopup, type Map } from 'leaflet';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Selection } from './clustered-markers';
import styles from './popup.module.css';

interface MapPopupProps {
  map: Map;
  selection: Selection;
  children: ReactNode;
}

function createContent(): HTMLElement {
  const content = document.createElement('div');
  content.tabIndex = -1;
  content.setAttribute('role', 'dialog');
  content.setAttribute('aria-label', 'Prestations à cette adresse');
  return content;
}

/** A Leaflet popup whose content React draws, so that what professionals wrote stays text. */
export function MapPopup({ map, selection, children }: MapPopupProps): ReactElement {
  const [content] = useState(createContent);

  useEffect(() => {
    const { marker } = selection;
    const popup = createPopup({
      minWidth: 50,
      maxWidth: 300,
      offset: [0, -24],
      // Clear of the zoom buttons, which lie above popups.
      autoPanPaddingTopLeft: [8, 108],
      className: styles.popup,
    })
      .setLatLng(marker.getLatLng())
      .setContent(content)
      .openOn(map);
    const frame = popup.getElement();
    frame?.querySelector('.leaflet-popup-close-button')?.setAttribute('aria-label', 'Fermer');
    frame?.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape') return;
      popup.close();
      marker.getElement()?.focus({ preventScroll: true });
    });

    // Leaflet measures the content by putting it back in place, which drops the focus.
    const resizes = new ResizeObserver(() => {
      if (!popup.isOpen()) return;
      popup.update();
      content.focus({ preventScroll: true });
    });
    resizes.observe(content);
    return () => {
      resizes.disconnect();
      popup.close();
    };
  }, [map, selection, content]);

  return createPortal(children, content);
}
