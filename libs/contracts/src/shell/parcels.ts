/** Each parcel of the site, and what its host gives it: plain JSON. */
export interface Parcels {
  /** The number of unread messages. While one is mounted, the tab has its live connection. */
  'unread-badge': Record<string, never>;
  /** Opens the conversation with a user or an establishment. For someone who is signed in. */
  'contact-button': {
    receiverId: string;
    label: string;
    variant: 'secondary' | 'ghost';
    /** Sent only if the two have never written to each other. */
    openingMessage?: string;
    /** Its stand-in was pressed while it loaded, so it acts at once. */
    pressed?: boolean;
  };
}
export type ParcelName = keyof Parcels;

/** A parcel that was only late goes from `failed` to `ready`. */
export type ParcelState = 'ready' | 'failed';

export interface ParcelMount<Container, Input> {
  domElement: Container;
  input: Input;
  /** Never called during `mountParcel` itself, nor after unmounting. */
  onState: (state: ParcelState) => void;
}
