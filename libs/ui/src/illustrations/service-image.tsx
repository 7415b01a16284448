import { photoSrcSet, photoUrl, type Photo } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import { defaultImageFor, type Illustrated } from './default-image';
import styles from './illustration.module.css';

export interface ServiceImageProps {
  service: Illustrated & { image: Photo | null };
  /** How wide it is shown, from which the browser picks a file. */
  sizes: string;
  /** For a picture on the first screen. */
  priority?: boolean;
  className?: string;
}

/** A service's photo, or else its default illustration, cropped to the box that its class gives. */
export function ServiceImage({
  service,
  sizes,
  priority,
  className,
}: ServiceImageProps): ReactElement {
  const { image } = service;
  return (
    <img
      alt=""
      width={800}
      height={600}
      loading={priority ? 'eager' : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      className={classNames(styles.illustration, className)}
      {...(image && { sizes, srcSet: photoSrcSet(image) })}
      src={image ? photoUrl(image, 960) : defaultImageFor(service)}
    />
  );
}
