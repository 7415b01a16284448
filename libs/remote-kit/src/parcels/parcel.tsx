import type { ParcelName, Parcels, ParcelState } from '@belle-heure/contracts';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useHost } from '../mounting/host-context';
import styles from './parcel.module.css';

interface ParcelSlotProps<Name extends ParcelName> {
  name: Name;
  input: Parcels[Name];
  /** Holds its place while it loads. */
  placeholder?: ReactNode;
  /** Shown when it is missing, fails or is late. */
  fallback?: ReactNode;
}

/** A piece of another remote, which is downloaded when this is first rendered in the browser. */
export function Parcel<Name extends ParcelName>(props: ParcelSlotProps<Name>): ReactElement {
  return <MountedOnce key={JSON.stringify([props.name, props.input])} {...props} />;
}

function MountedOnce<Name extends ParcelName>(props: ParcelSlotProps<Name>): ReactElement {
  const { shell } = useHost();
  const [{ name, input }] = useState(props);
  const [state, setState] = useState<ParcelState>();
  const slot = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    if (!slot.current) return undefined;
    // At once, so that the parcel and its placeholder are never painted side by side.
    const onState = (next: ParcelState): void => flushSync(() => setState(next));
    return shell.mountParcel(name, { domElement: slot.current, input, onState });
  }, [shell, name, input]);

  return (
    <>
      <span ref={slot} className={styles.slot} />
      {state === undefined && props.placeholder}
      {state === 'failed' && props.fallback}
    </>
  );
}
